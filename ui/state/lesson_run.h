#pragma once

#include "ui/figures/lesson_figures.h"
#include "ui/state/store.h"

#include <QVariantAnimation>

namespace lab {

/// A lesson being played, on a store of its own so that the user's scene stays as it is.
class LessonRun : public QObject {
    Q_OBJECT

public:
    /// A built-in lesson takes up where it was left.
    explicit LessonRun(Lesson given);

    Store& store() { return stage; }

    const Lesson& lesson() const { return played; }

    std::size_t index() const { return at; }

    const Step& step() const { return played.steps[at]; }

    const Attempt& attempt() const { return tried; }

    /// Whether `next` would reveal, rather than move on.
    bool isOpen() const;

    bool isAtEnd() const { return at + 1 == played.steps.size() && !isOpen(); }

    void next();
    void back();
    void reveal(std::optional<std::size_t> answer = {});
    void goTo(std::size_t index, Attempt attempt = {});

signals:
    void moved();

private:
    void remember() const;

    Lesson played;
    std::size_t at;
    Attempt tried;
    Store stage;
    Scene origin; ///< Of the glide.
    QVariantAnimation glide{this};
};

struct LessonProgress {
    std::size_t step = 0;
    bool finished = false;
};

LessonProgress progressIn(const Lesson& lesson);

} // namespace lab
