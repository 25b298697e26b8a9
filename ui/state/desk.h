#pragma once

#include "ui/render/theme.h"
#include "ui/state/lesson_run.h"

namespace lab {

/// What the window is being used for, and how it looks.
class Desk : public QObject {
    Q_OBJECT

public:
    explicit Desk(Store& own) : sandbox(own) {}

    /// That of the lesson, if one is playing.
    Store& store() const { return run != nullptr ? run->store() : sandbox; }

    LessonRun* lesson() const { return run; }

    void play(Lesson lesson);
    void leaveLesson();

    /// Leaves any lesson, and edits the user's own scene.
    void editOwn(const Store::Edit& edit);

    bool isPresenting() const { return presenting; }

    void setPresenting(bool on);

    /// These two are remembered.
    static const Theme& theme();
    static double textScale();
    void setTheme(const Theme& theme);
    void setTextScale(double scale);

signals:
    /// The window's contents must be made anew.
    void rearranged();

private:
    void replaceLesson(LessonRun* next);

    Store& sandbox;
    LessonRun* run = nullptr;
    bool presenting = false;
};

} // namespace lab
