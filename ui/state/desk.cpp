#include "ui/state/desk.h"

#include <QSettings>

namespace lab {

void Desk::play(Lesson lesson) {
    replaceLesson(new LessonRun(std::move(lesson)));
}

void Desk::leaveLesson() {
    if (run != nullptr) {
        replaceLesson(nullptr);
    }
}

void Desk::replaceLesson(LessonRun* next) {
    LessonRun* old = std::exchange(run, next);
    if (run != nullptr) {
        run->setParent(this);
    }
    emit rearranged();

    // After the widgets that show it.
    if (old != nullptr) {
        old->deleteLater();
    }
}

void Desk::editOwn(const Store::Edit& edit) {
    sandbox.edit(edit);
    leaveLesson();
}

void Desk::setPresenting(bool on) {
    if (std::exchange(presenting, on) != on) {
        emit rearranged();
    }
}

const Theme& Desk::theme() {
    const auto found = std::ranges::find(
        themes(), QSettings().value("theme").toString().toStdString(), &Theme::name);
    return found == themes().end() ? themes().front() : *found;
}

double Desk::textScale() {
    return Interval{1, 2.5}.clamp(QSettings().value("text-scale").toDouble());
}

void Desk::setTheme(const Theme& theme) {
    QSettings().setValue("theme", QString::fromStdString(theme.name));
    emit rearranged();
}

void Desk::setTextScale(double scale) {
    QSettings().setValue("text-scale", scale);
    emit rearranged();
}

} // namespace lab
