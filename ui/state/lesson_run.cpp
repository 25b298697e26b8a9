#include "ui/state/lesson_run.h"

#include "core/lesson/prose.h"
#include "core/scene/motion.h"

#include <QSettings>

namespace lab {
namespace {

QString keyOf(const Lesson& lesson, const char* what) {
    return QString("lessons/%1/%2").arg(QString::fromStdString(lesson.name), what);
}

} // namespace

LessonProgress progressIn(const Lesson& lesson) {
    const QSettings settings;
    return {std::min<std::size_t>(settings.value(keyOf(lesson, "step")).toUInt(),
                                  lesson.steps.size() - 1),
            settings.value(keyOf(lesson, "finished")).toBool()};
}

LessonRun::LessonRun(Lesson given)
    : played(std::move(given)), at(progressIn(played).step), stage(step().scene) {
    glide.setStartValue(0.0);
    glide.setEndValue(1.0);
    glide.setDuration(450);
    glide.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        stage.edit([&](Scene& scene) {
            scene = between(origin, tried.revealed ? step().lastScene() : step().scene,
                            progress.toDouble());
        });
    });
    connect(&glide, &QVariantAnimation::finished, &stage, &Store::endGesture);
}

bool LessonRun::isOpen() const {
    const bool solved =
        !step().task.empty() && stage.analysis() && holds(step().goal, *stage.analysis());
    return step().hasReveal() && !tried.revealed && !solved;
}

void LessonRun::next() {
    if (isOpen()) {
        reveal();
    } else if (!isAtEnd()) {
        goTo(at + 1);
    } else {
        remember();
    }
}

void LessonRun::back() {
    if (tried.revealed || at == 0) {
        goTo(at);
    } else {
        goTo(at - 1, {played.steps[at - 1].hasReveal()});
    }
}

void LessonRun::reveal(std::optional<std::size_t> answer) {
    goTo(at, {true, answer});
}

void LessonRun::goTo(std::size_t index, Attempt attempt) {
    glide.stop();
    at = index;
    tried = attempt;
    origin = stage.scene();
    const Scene& target = tried.revealed ? step().lastScene() : step().scene;

    // Axes hold still only while there is something to watch gliding.
    const Scene first = between(origin, target, 0);
    first == target ? stage.endGesture() : stage.beginGesture();
    stage.edit([&](Scene& scene) { scene = first; });
    if (first != target) {
        glide.start();
    }
    remember();
    emit moved();
}

void LessonRun::remember() const {
    if (!played.name.empty()) {
        QSettings settings;
        settings.setValue(keyOf(played, "step"), isAtEnd() ? 0 : static_cast<int>(at));
        settings.setValue(keyOf(played, "finished"), isAtEnd() || progressIn(played).finished);
    }
}

} // namespace lab
