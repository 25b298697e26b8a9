#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"
#include "ui/pages/style.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>

namespace lab {
namespace {

/// Holds one widget, which is made anew when the lesson moves and `key` changes.
template <class Key>
QWidget* following(LessonRun& run, const Key& key, const std::function<QWidget*()>& make) {
    QWidget* holder = columnOf({make()});
    QObject::connect(&run, &LessonRun::moved, holder, [=, last = key()]() mutable {
        if (std::exchange(last, key()) != key()) {
            QWidget* old = holder->layout()->itemAt(0)->widget();
            if (old->isAncestorOf(holder->window()->focusWidget())) {
                holder->window()->setFocus();
            }
            holder->layout()->removeWidget(old);
            old->hide();
            old->deleteLater();
            holder->layout()->addWidget(make());
        }
    });
    return holder;
}

QWidget* wordsOf(LessonRun& run) {
    const Step& step = run.step();
    auto* text = new FigureWidget(run.store(), needsOf(step),
                                  [&step, attempt = run.attempt()](const Analysis& analysis) {
                                      return stepFigure(step, attempt, analysis);
                                  });
    text->setObjectName("words");
    text->fitHeightToText();

    std::vector<QWidget*> contents{text};
    if (!step.answers.empty() && !run.attempt().revealed) {
        std::vector<QWidget*> buttons{plainLabel("Your prediction:")};
        for (std::size_t k = 0; k < step.answers.size(); ++k) {
            const QString number = QString::number(k + 1);
            QPushButton* button =
                plainButton("answer-" + number, " " + number + " ", [&run, k] { run.reveal(k); });
            bindKeys(button, number);
            QObject::connect(text, &FigureWidget::paragraphClicked, button,
                             [button, number](const Paragraph& paragraph) {
                                 if (paragraph.bullet == number.toStdString()) {
                                     button->click();
                                 }
                             });
            button->setAccessibleName(QString::fromStdString(step.answers[k].text));
            buttons.push_back(button);
        }
        buttons.push_back(nullptr);
        contents.push_back(rowOf(buttons));
    }
    for (const std::string& name : step.controls) {
        contents.push_back(controlFor(run.store(), name));
    }
    contents.push_back(nullptr);
    return columnOf(contents, 12);
}

QWidget* plotsOf(LessonRun& run) {
    std::vector<QWidget*> parts;
    std::vector<Placement> plots;
    std::size_t place = 0;
    for (const std::string& name : run.step().views) {
        if (view(name).form == View::Strip) {
            parts.push_back(figureCard(run.store(), name));
        } else {
            place = parts.size();
            plots.push_back({name, static_cast<int>(plots.size()), 0, 1});
        }
    }
    parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(plots.empty() ? parts.size() : place),
                 plots.empty() ? nullptr
                               : cardGrid(run.store(), plots, std::vector(plots.size(), 1)));
    return columnOf(parts, 8);
}

void finish(Desk& desk) {
    const auto here =
        std::ranges::find(builtInLessons(), desk.lesson()->lesson().name, &Lesson::name);
    if (builtInLessons().end() - here > 1) {
        desk.play(*(here + 1));
    } else {
        desk.leaveLesson();
    }
}

QWidget* navigation(Desk& desk) {
    LessonRun& run = *desk.lesson();
    QPushButton* next = plainButton("next", {}, [&desk, &run] {
        const bool wasAtEnd = run.isAtEnd();
        run.next();
        if (wasAtEnd) {
            finish(desk);
        }
    });
    next->setDefault(true);
    next->setToolTip("Page Down");
    QPushButton* back = plainButton("back", "Back", [&run] { run.back(); });
    back->setToolTip("Page Up");
    QLabel* place = hintLabel({});

    const auto update = [&run, next, back, place] {
        const bool hasSequel =
            !run.lesson().name.empty() && run.lesson().name != builtInLessons().back().name;
        const char* reveal = run.step().task.empty() ? "Reveal" : "Show me";
        const char* last = hasSequel ? "Next lesson" : "Finish";
        next->setText(run.isOpen() ? reveal : (run.isAtEnd() ? last : "Next"));
        back->setEnabled(run.index() > 0 || run.attempt().revealed);
        place->setText(
            QString("Step %1 of %2").arg(run.index() + 1).arg(run.lesson().steps.size()));
    };
    QObject::connect(&run, &LessonRun::moved, next, update);
    QObject::connect(&run.store(), &Store::analysed, next, update);
    update();
    return rowOf({place, nullptr, back, next});
}

} // namespace

QWidget* makeLessonPage(Desk& desk) {
    LessonRun& run = *desk.lesson();
    QWidget* words = scrollerOf(following(
        run, [&run] { return std::pair(run.index(), run.attempt().revealed); },
        [&run] { return wordsOf(run); }));
    words->setObjectName("words-scroller");
    words->setBackgroundRole(QPalette::Base);
    QWidget* side = cardOf({words, navigation(desk)});
    side->layout()->setContentsMargins(QMargins(18, 14, 16, 12) * currentLook().scale);
    side->setFixedWidth(scaled(desk.isPresenting() ? 370 : 420));

    QWidget* plots =
        following(run, [&run] { return run.step().views; }, [&run] { return plotsOf(run); });
    plots->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    return rowOf({side, plots}, 8);
}

} // namespace lab
