#include "ui/state/publishing.h"

#include "core/lesson/prose.h"
#include "core/limits.h"
#include "core/scene/motion.h"
#include "core/text.h"
#include "ui/figures/lesson_figures.h"
#include "ui/render/gif.h"
#include "ui/render/typesetter.h"

#include <QDir>
#include <QFileInfo>
#include <QTextStream>
#include <fmt/core.h>

namespace lab {
namespace {

QString numbered(const QString& path, std::size_t index, std::size_t count) {
    const QFileInfo file(path);
    const int digits = std::max(2, static_cast<int>(std::to_string(count).size()));
    return file.dir().filePath(file.completeBaseName() +
                               QString("-%1.").arg(index + 1, digits, 10, QChar('0')) +
                               file.suffix());
}

void prepareStep(const Step& step) {
    for (const std::string& text : step.texts()) {
        if (text.size() > limits::lessonCharacters) {
            throw InputError(fmt::format("A text is past the limit of {} bytes.",
                                         formatCount(limits::lessonCharacters)));
        }
    }
    needsOf(step);
    for (const std::string& name : step.views) {
        if (view(name).form == View::Several) {
            throw InputError(fmt::format("“{}” is several plots; name them singly.", name));
        }
    }
    for (const std::string& name : step.controls) {
        parameter(name);
    }
    if (!step.goal.empty()) {
        holds(step.goal, {step.scene, {}, nullptr});
    }
    for (const std::string& tex : texOf(step)) {
        typeset(tex);
    }
}

template <class Visit>
void forEachPanel(Sheet& sheet, const Visit& visit) {
    for (std::size_t row = 0; row < sheet.rows.size(); ++row) {
        for (std::size_t column = 0; column < sheet.rows[row].figures.size(); ++column) {
            for (Panel& panel : sheet.rows[row].figures[column].panels) {
                visit(fmt::format("{} {} {} {}", row, column, panel.x.label, panel.y.label), panel);
            }
        }
    }
}

} // namespace

Analysis analyseFully(const Scene& scene, Needs needs, const Report& report, unsigned threads,
                      const Analysis* previous) {
    const auto slice = [threads] {
        return Pace{Pace::Clock::now() + std::chrono::milliseconds(400), threads};
    };
    Scene running = scene;
    running.viewpoint.stopped = false;
    Analysis analysis = analyse(running, needs, previous, slice());
    while (analysis.isUnderWay()) {
        report(static_cast<double>(analysis.experiments.done) /
               static_cast<double>(analysis.experiments.wanted));
        analysis = analyse(running, needs, &analysis, slice());
    }
    return analysis;
}

void prepareLesson(const Lesson& lesson) {
    for (std::size_t k = 0; k < lesson.steps.size(); ++k) {
        try {
            prepareStep(lesson.steps[k]);
        } catch (const InputError& error) {
            refuseStep(k, lesson.steps[k].title, error.what());
        }
    }
}

Lesson readLessonFile(const QString& path) {
    return readWith(path, [](const QByteArray& bytes) {
        Lesson lesson = readLesson(QTextStream(bytes).readAll().toStdString());
        prepareLesson(lesson);
        return lesson;
    });
}

void writeDeck(const Lesson& lesson, const QString& path, const ExportOptions& options,
               const Report& report) {
    const Format format = formatOf(path);
    std::vector<Sheet> pages;
    std::vector<Scene> scenes;
    std::optional<Analysis> analysis;
    for (std::size_t k = 0; k < lesson.steps.size(); ++k) {
        const Step& step = lesson.steps[k];
        const auto progress = [&](double share) {
            report(0.5 * (static_cast<double>(k) + share) /
                   static_cast<double>(lesson.steps.size()));
        };
        for (int phase = 0; phase < (step.hasReveal() ? 2 : 1); ++phase) {
            progress(0);
            scenes.push_back(phase == 0 ? step.scene : step.lastScene());
            analysis = analyseFully(scenes.back(), needsOf(step), progress, 0,
                                    analysis ? &*analysis : nullptr);
            pages.push_back(slideOf(step, {phase == 1}, *analysis));
            pages.back().side->notice =
                fmt::format("{} · {} of {}", lesson.title, k + 1, lesson.steps.size());
        }
    }

    if (format == Format::Pdf) {
        const QByteArray bytes = renderPdf(pages, options);
        report(0.9);
        writeFile(path, bytes);
        return;
    }
    for (std::size_t k = 0; k < pages.size(); ++k) {
        report(0.5 + 0.5 * static_cast<double>(k) / static_cast<double>(pages.size()));
        writeFile(numbered(path, k, pages.size()),
                  renderFile(pages[k], scenes[k], format, options));
    }
}

void writeSweep(const Scene& scene, const View& view, const Sweep& sweep, const QString& path,
                ExportOptions options, const Report& report) {
    const bool isGif = path.endsWith(".gif", Qt::CaseInsensitive);
    if (!isGif && !path.endsWith(".png", Qt::CaseInsensitive) &&
        !path.endsWith(".svg", Qt::CaseInsensitive) &&
        !path.endsWith(".pdf", Qt::CaseInsensitive)) {
        refuseFile("write", path,
                   "It must end in .gif, or for numbered frames in .png, .svg or .pdf");
    }
    options.steady = true;
    options.transparent &= !isGif;
    const std::vector<Scene> scenes =
        sweepOf(scene, *sweep.varied, sweep.from, sweep.to, sweep.frames);

    // Frames are worked out twice, first for their axes, so that none need be kept.
    std::optional<Analysis> analysis;
    const auto sheetOf = [&](std::size_t k, Interval progress) {
        const auto reportHere = [&](double) {
            report(progress.at(static_cast<double>(k) / static_cast<double>(scenes.size())));
        };
        reportHere(0);
        analysis =
            analyseFully(scenes[k], view.needs, reportHere, 0, analysis ? &*analysis : nullptr);
        if (const std::string obstacle = view.obstacleIn(*analysis); !obstacle.empty()) {
            throw InputError(obstacle);
        }
        return view.make(*analysis);
    };
    std::map<std::string, Window> windows;
    for (std::size_t k = 0; k < scenes.size(); ++k) {
        Sheet sheet = sheetOf(k, {0, 0.2});
        forEachPanel(sheet, [&](const std::string& key, const Panel& panel) {
            windows[key] = {windows[key].x.including(panel.x.range),
                            windows[key].y.including(panel.y.range)};
        });
    }

    std::optional<Gif> gif;
    for (std::size_t k = 0; k < scenes.size(); ++k) {
        Sheet sheet = sheetOf(k, {0.2, 1});
        forEachPanel(sheet, [&](const std::string& key, Panel& panel) {
            panel.x.range = windows.at(key).x;
            panel.y.range = windows.at(key).y;
        });
        sheet.rows.push_back(
            {{{.title =
                   fmt::format("{} = {}", sweep.varied->label(scenes[k]),
                               formatShort(std::get<double>(sweep.varied->get(scenes[k])), 3))}},
             false});
        if (isGif) {
            (gif ? *gif : gif.emplace(options.size))
                .add(renderImage(sheet, options),
                     k + 1 == scenes.size()
                         ? 150
                         : std::clamp<int>(400 / static_cast<int>(scenes.size()), 8, 80));
        } else {
            writeFile(numbered(path, k, scenes.size()),
                      renderFile(sheet, scenes[k], formatOf(path), options));
        }
    }
    if (gif) {
        writeFile(path, gif->finish());
    }
}

} // namespace lab
