#pragma once

#include "core/lesson/lesson.h"
#include "core/scene/parameter.h"
#include "ui/figures/views.h"
#include "ui/render/export.h"
#include "ui/state/files.h"

namespace lab {

/// Long jobs that write files. They may run on any thread, and throw InputError.

/// An analysis with its experiments finished, reporting on the way.
Analysis analyseFully(const Scene& scene, Needs needs, const Report& report, unsigned threads = 0,
                      const Analysis* previous = nullptr);

/// Checks all that could fail while a lesson plays, and typesets its formulas.
void prepareLesson(const Lesson& lesson);
Lesson readLessonFile(const QString& path);

/// One PDF, or for a path such as deck.png the images deck-01.png, deck-02.png …
void writeDeck(const Lesson& lesson, const QString& path, const ExportOptions& options,
               const Report& report);

struct Sweep {
    const Parameter* varied = nullptr;
    double from = 0;
    double to = 1;
    int frames = 40;
};

/// A GIF or numbered images, on axes that hold every frame.
void writeSweep(const Scene& scene, const View& view, const Sweep& sweep, const QString& path,
                ExportOptions options, const Report& report);

} // namespace lab
