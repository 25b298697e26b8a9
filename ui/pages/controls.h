#pragma once

#include "core/scene/parameter.h"
#include "ui/render/theme.h"
#include "ui/state/store.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace lab {

/// The control for a parameter, made from its description. It edits the store, follows it, and
/// hides itself where the parameter does not apply. Its object name is the parameter's.
QWidget* controlFor(Store& store, std::string_view name, Qt::Orientation flow = Qt::Vertical);

/// Controls that fold away behind a heading.
QWidget* foldOf(const QString& heading, const std::vector<QWidget*>& contents);

/// Widgets one above the other, with no margins.
QWidget* columnOf(const std::vector<QWidget*>& contents, int spacing = 5);

/// Widgets side by side, with no margins. A null stands for a stretch.
QWidget* rowOf(const std::vector<QWidget*>& contents, int spacing = 6);

/// Widgets one above the other on a card.
QWidget* cardOf(const std::vector<QWidget*>& contents);

/// Never read as markup.
QLabel* plainLabel(const QString& text, TextStyle style = TextStyle::Body);

QToolButton* iconButton(QAction* action);

/// Calls `update` now, and whenever the scene changes while the widget lives.
void follow(Store& store, QWidget* widget, const std::function<void(const Scene&)>& update);

/// A button that edits the scene. With `enabled`, it follows the scene too.
QPushButton* editButton(Store& store, const QString& name, const QString& text,
                        const Store::Edit& edit,
                        const std::function<bool(const Scene&)>& enabled = {});

/// A button with a menu of things to try, each a title and its settings.
QPushButton* presetButton(Store& store, const QString& text,
                          const std::vector<std::pair<QString, Settings>>& presets);

/// A low card of controls side by side, for the top of a page.
QWidget* stripOf(const std::vector<QWidget*>& contents);

/// One line of advice, which gives way where there is no room.
QLabel* hintLabel(const QString& text);

/// A menu of losses to tick, for a parameter that lists them.
QPushButton* lossMenuButton(Store& store, std::string_view name);

/// Buttons of which one is down, for a parameter with choices. `keys` + 1, 2 … press them.
QWidget* tabsFor(Store& store, std::string_view name, const QString& keys);

/// Shows the widget that `which` picks for the scene. Each is made when it is first shown.
QWidget* switchOf(Store& store, const std::function<std::size_t(const Scene&)>& which,
                  const std::vector<std::function<QWidget*(Store&)>>& makers);

/// The widget, visible only where the condition holds.
QWidget* shownIf(Store& store, const std::function<bool(const Scene&)>& condition, QWidget* widget);

/// While it is down and visible, calls `tick`, which returns the milliseconds to the next call or
/// 0 to stop. Its argument is true for the first call.
QPushButton* playButton(const std::function<int(bool)>& tick);

/// Scrolls only when the window is too low for its content.
QWidget* scrollerOf(QWidget* content);

QPushButton* plainButton(const QString& name, const QString& text,
                         const std::function<void()>& act);

/// Keys that click the button at once. Qt's own button shortcuts wait a tenth of a second.
void bindKeys(QPushButton* button, const QString& keys);

} // namespace lab
