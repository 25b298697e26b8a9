#include "ui/pages/controls.h"

#include "ui/pages/style.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lab {
namespace {

QWidget* filled(QWidget* holder, QBoxLayout::Direction direction,
                const std::vector<QWidget*>& contents, int spacing, QMargins margins = {}) {
    auto* layout = new QBoxLayout(direction, holder);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (QWidget* widget : contents) {
        if (widget == nullptr) {
            layout->addStretch(1);
        } else {
            layout->addWidget(widget);
        }
    }
    return holder;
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
    toggle->setIconSize({11, 11});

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
    label->setText(text);
    if (style != TextStyle::Body) {
        label->setFont(fontFor(style));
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
    button->setIconSize({16, 16});
    return button;
}

void follow(Store& store, QWidget* widget, const std::function<void(const Scene&)>& update) {
    QObject::connect(&store, &Store::sceneChanged, widget,
                     [&store, update] { update(store.scene()); });
    update(store.scene());
}

} // namespace lab
