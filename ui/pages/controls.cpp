#include "ui/pages/controls.h"

#include "core/error.h"
#include "ui/pages/style.h"
#include "ui/pages/toast.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QTimer>
#include <QToolButton>

namespace lab {
namespace {

QWidget* filled(QWidget* holder, QBoxLayout::Direction direction,
                const std::vector<QWidget*>& contents, int spacing, QMargins margins = {}) {
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins(margins * currentLook().scale);
    layout->setSpacing(scaled(spacing));
    for (QWidget* widget : contents) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
    return holder;
}

class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) {
            updateGeometry();
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

/// Drops its last clauses until it fits.
class Hint : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override {
        QString shown = text();
        while (!shown.isEmpty() && fontMetrics().horizontalAdvance(shown) > width()) {
            shown = shown.contains(',') ? shown.section(',', 0, -2) + "." : "";
        }
        QPainter(this).drawText(rect(), Qt::AlignVCenter, shown);
    }
};

void editOrExplain(Store& store, QWidget* source, const Store::Edit& edit) {
    try {
        store.edit(edit);
    } catch (const InputError& error) {
        showToast(source, error.what());
    }
}

} // namespace

QWidget* columnOf(const std::vector<QWidget*>& contents, int spacing) {
    return filled(new QWidget, QBoxLayout::TopToBottom, contents, spacing);
}

QWidget* rowOf(const std::vector<QWidget*>& contents, int spacing) {
    return filled(new QWidget, QBoxLayout::LeftToRight, contents, spacing);
}

QWidget* cardOf(const std::vector<QWidget*>& contents) {
    return filled(new Card, QBoxLayout::TopToBottom, contents, 5, {14, 9, 14, 9});
}

QWidget* foldOf(const QString& heading, const std::vector<QWidget*>& contents) {
    QWidget* body = columnOf(contents);
    auto* toggle = new QToolButton;
    toggle->setObjectName(heading);
    toggle->setText(heading);
    toggle->setAutoRaise(true);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    toggle->setIconSize({scaled(11), scaled(11)});

    const auto setOpen = [toggle, body](bool open) {
        toggle->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(open);
    };
    QObject::connect(toggle, &QToolButton::clicked, body, [=] { setOpen(body->isHidden()); });
    setOpen(false);
    return columnOf({rowOf({toggle, nullptr}), body});
}

QLabel* plainLabel(const QString& text, TextStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setIndent(0);
    label->setText(text);
    if (style != TextStyle::Body) {
        label->setFont(scaledFont(style));
    }
    if (style == TextStyle::Small) {
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setWordWrap(true);
    }
    return label;
}

QToolButton* iconButton(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({scaled(16), scaled(16)});
    button->setAccessibleName(action->text());
    return button;
}

void follow(Store& store, QWidget* widget, const std::function<void(const Scene&)>& update) {
    QObject::connect(&store, &Store::sceneChanged, widget,
                     [&store, update] { update(store.scene()); });
    update(store.scene());
}

QPushButton* editButton(Store& store, const QString& name, const QString& text,
                        const Store::Edit& edit, const std::function<bool(const Scene&)>& enabled) {
    QPushButton* button = plainButton(name, text, [&store, edit] { store.edit(edit); });
    if (enabled) {
        follow(store, button,
               [button, enabled](const Scene& scene) { button->setEnabled(enabled(scene)); });
    }
    return button;
}

QPushButton* presetButton(Store& store, const QString& text,
                          const std::vector<std::pair<QString, Settings>>& presets) {
    auto* button = new QPushButton(text);
    button->setObjectName(text.toLower());
    button->setMenu(new QMenu(button));
    for (const auto& [title, settings] : presets) {
        button->menu()->addAction(title, &store, [&store, chosen = settings] {
            store.edit([&](Scene& scene) { applySettings(scene, chosen); });
        });
    }
    return button;
}

QWidget* stripOf(const std::vector<QWidget*>& contents) {
    QWidget* strip = filled(new Card, QBoxLayout::LeftToRight, contents, 10, {14, 4, 6, 4});
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return strip;
}

QLabel* hintLabel(const QString& text) {
    auto* hint = new Hint;
    hint->setText(text);
    hint->setFont(scaledFont(TextStyle::Small));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setMinimumWidth(1);
    return hint;
}

QPushButton* lossMenuButton(Store& store, std::string_view name) {
    const Parameter& list = parameter(name);
    QPushButton* button =
        presetButton(store, QString::fromStdString(list.label(store.scene())), {});
    const auto namesIn = [&list](const Scene& scene) {
        return QString::fromStdString(toText(list.get(scene))).split(',', Qt::SkipEmptyParts);
    };
    for (const FamilyKind* each : everyKind()) {
        const FamilyKind& kind = *each;
        const QString loss = QString::fromStdString(kind.loss);
        QAction* action = button->menu()->addAction(
            QString::fromStdString(kind.lossTitle), button, [&store, &list, button, namesIn, loss] {
                QStringList names = namesIn(store.scene());
                if (names.removeAll(loss) == 0) {
                    names.append(loss);
                }
                editOrExplain(store, button, [&](Scene& scene) {
                    assign(scene, list, names.join(',').toStdString(), list.name);
                });
            });
        action->setCheckable(true);
        QObject::connect(button->menu(), &QMenu::aboutToShow, action,
                         [&store, action, namesIn, loss, each,
                          catalogued = each->make != nullptr && !each->labels] {
                             const Scene& scene = store.scene();
                             action->setVisible(catalogued ||
                                                (scene.viewpoint.page == Page::Repeat &&
                                                 (each == scene.assumed().kind ||
                                                  (each->labels && scene.assumed().kind->labels))));
                             action->setChecked(namesIn(store.scene()).contains(loss));
                         });
    }
    return button;
}

QWidget* tabsFor(Store& store, std::string_view name, const QString& keys) {
    const Parameter& chooser = parameter(name);
    std::vector<QWidget*> tabs;
    for (const Choice& choice : chooser.choices) {
        QPushButton* tab =
            editButton(store, QString::fromStdString(choice.name),
                       QString::fromStdString(choice.title), [&chooser, &choice](Scene& scene) {
                           applySettings(scene, {{chooser.name, choice.name}, {"enlarged", ""}});
                       });
        tab->setCheckable(true);
        tab->setFlat(true);
        bindKeys(tab, keys + QString::number(tabs.size() + 1));
        follow(store, tab, [tab, &chooser, &choice](const Scene& scene) {
            tab->setChecked(chooser.get(scene) == Value(choice.name));
        });
        tabs.push_back(tab);
    }
    return rowOf(tabs, 2);
}

QWidget* switchOf(Store& store, const std::function<std::size_t(const Scene&)>& which,
                  const std::vector<std::function<QWidget*(Store&)>>& makers) {
    QWidget* stack = columnOf({});
    stack->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    follow(store, stack,
           [=, &store,
            made = std::make_shared<std::map<std::size_t, QWidget*>>()](const Scene& scene) {
               const std::size_t shown = which(scene);
               for (const auto& [index, widget] : *made) {
                   if (index != shown) {
                       widget->hide();
                   }
               }
               if (!made->contains(shown)) {
                   stack->layout()->addWidget((*made)[shown] = makers.at(shown)(store));
               }
               made->at(shown)->show();
           });
    return stack;
}

QWidget* shownIf(Store& store, const std::function<bool(const Scene&)>& condition,
                 QWidget* widget) {
    QWidget* holder = columnOf({widget});
    follow(store, holder, [holder, condition](const Scene& scene) {
        if (!condition(scene) || holder->parentWidget() != nullptr) {
            holder->setVisible(condition(scene));
        }
    });
    return holder;
}

QPushButton* playButton(const std::function<int(bool)>& tick) {
    auto* button = new QPushButton("Pause");
    button->setObjectName("play");
    button->setCheckable(true);
    button->setDefault(true);
    button->setFixedWidth(button->sizeHint().width());
    button->setText("Play");

    auto* timer = new QTimer(button);
    QObject::connect(button, &QPushButton::toggled, timer, [button, timer](bool on) {
        button->setText(on ? "Pause" : "Play");
        on ? timer->start(0) : timer->stop();
    });
    QObject::connect(timer, &QTimer::timeout, button, [button, timer, tick] {
        timer->setInterval(button->isVisible() ? tick(timer->interval() == 0) : 0);
        button->setChecked(timer->interval() > 0);
    });
    return button;
}

QWidget* scrollerOf(QWidget* content) {
    return new Scroller(content);
}

QPushButton* plainButton(const QString& name, const QString& text,
                         const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

void bindKeys(QPushButton* button, const QString& keys) {
    QObject::connect(new QShortcut(QKeySequence(keys), button), &QShortcut::activated, button,
                     &QPushButton::click);
    button->setToolTip(button->toolTip().isEmpty() ? keys : button->toolTip() + " (" + keys + ")");
}

} // namespace lab
