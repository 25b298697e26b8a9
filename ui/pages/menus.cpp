#include "ui/pages/menus.h"

#include "core/scene/scene_file.h"
#include "core/sharing/csv.h"
#include "core/sharing/scripts.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/help.h"
#include "ui/pages/lesson_editor.h"
#include "ui/pages/opening.h"
#include "ui/pages/sweep_dialog.h"
#include "ui/pages/task.h"
#include "ui/state/publishing.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace lab {
namespace {

QMenu* menuOf(QWidget* window, const QString& title) {
    auto* menu = new QMenu(title, window);
    window->addAction(menu->menuAction());
    return menu;
}

QAction* add(QMenu* menu, const QString& name, const QString& text, const QStringList& keys,
             const std::function<void()>& act) {
    QAction* action = menu->addAction(text);
    QObject::connect(action, &QAction::triggered, action, act);
    action->setObjectName(name);
    action->setShortcuts(QKeySequence::listFromString(keys.join("; ")).mid(0, keys.size()));
    return action;
}

/// Keeps an item's look up to date whenever its menu opens.
void beforeShowing(QMenu* menu, const std::function<void()>& update) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, update);
}

void addTick(QMenu* menu, const QString& name, const QString& text,
             const std::function<bool()>& isOn, const std::function<void()>& act) {
    QAction* action = add(menu, name, text, {}, act);
    action->setCheckable(true);
    beforeShowing(menu, [action, isOn] { action->setChecked(isOn()); });
}

void addExports(QMenu* menu, Desk& desk, QWidget* window) {
    add(menu, "export-figure", "&Export a figure…", {"Ctrl+E"}, [&desk, window] {
        openExportDialog(desk.store(),
                         view(desk.lesson() != nullptr ? desk.lesson()->step().views[0]
                                                       : viewOf(desk.store().scene()).name),
                         window);
    });
    add(menu, "export-sweep", "Export an &animation…", {},
        [&desk, window] { openSweepDialog(desk.store().scene(), window); });
    add(menu, "export-csv", "Export the &data with the fit…", {}, [&desk, window] {
        saveAs(window, "Export the data", "fit.csv",
               [scene = desk.store().scene()](const QString& path, const Report& report) {
                   writePieces(path, [&, next = csvWithFit(analyse(scene, {}))] {
                       report(0.5);
                       return next();
                   });
               });
    });
    for (const Language language : {Language::R, Language::Python}) {
        const bool inR = language == Language::R;
        add(menu, inR ? "export-r" : "export-python",
            inR ? "Export an R s&cript…" : "Export a P&ython script…", {}, [=, &desk] {
                runTask(
                    window, "Making the script", [=, scene = desk.store().scene()](const Report&) {
                        return [=, script = QByteArray::fromStdString(scriptFor(scene, language))] {
                            saveAs(window, "Export a script", inR ? "fit.R" : "fit.py",
                                   [script](const QString& path, const Report&) {
                                       writeFile(path, script);
                                   });
                        };
                    });
            });
    }
}

} // namespace

QMenu* fileMenu(Desk& desk, QWidget* window) {
    QMenu* menu = menuOf(window, "File");
    add(menu, "open", "&Open data, a scene or a lesson…", {"Ctrl+O"}, [&desk, window] {
        askToOpen(window, "Open",
                  "Data, scenes, figures and lessons (*.csv *.tsv *.txt *.likelihood *.png *.svg "
                  "*.lesson);;All files (*)",
                  [&desk, window](const QString& path) { openFile(desk, window, path); });
    });
    QMenu* recent = menu->addMenu("&Recent files");
    beforeShowing(menu, [&desk, window, recent] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(QFileInfo(path).fileName().replace("&", "&&"), window,
                              [&desk, window, path] { openFile(desk, window, path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "paste", "&Paste cells from a spreadsheet", {"Ctrl+V"},
        [&desk, window] { openText(desk, window, QApplication::clipboard()->text()); });
    add(menu, "save-scene", "&Save the scene…", {"Ctrl+S"}, [&desk, window] {
        saveAs(window, "Save the scene", "scene.likelihood",
               [scene = desk.store().scene()](const QString& path, const Report& report) {
                   const std::string text = writeScene(scene);
                   report(0.8);
                   writeFile(path, QByteArray::fromStdString(text));
                   addRecentFile(path);
               });
    });
    menu->addSeparator();
    addExports(menu, desk, window);
    menu->addSeparator();
    add(menu, "quit", "&Quit", {"Ctrl+Q"}, [window] { window->close(); });
    return menu;
}

QMenu* editMenu(Desk& desk, QWidget* window) {
    QMenu* menu = menuOf(window, "Edit");
    add(menu, "undo", "Undo", {"Ctrl+Z"}, [&desk] { desk.store().undo(); });
    add(menu, "redo", "Redo", {"Ctrl+Shift+Z", "Ctrl+Y"}, [&desk] { desk.store().redo(); });
    add(menu, "reset", "Reset", {"Ctrl+R"}, [&desk] {
        desk.lesson() != nullptr ? desk.lesson()->goTo(desk.lesson()->index())
                                 : desk.store().reset();
    });
    add(menu, "escape", "Back", {"Esc"}, [&desk] {
        if (desk.store().scene().viewpoint.enlarged.empty()) {
            desk.setPresenting(false);
        } else {
            desk.store().edit([](Scene& scene) { scene.viewpoint.enlarged.clear(); });
        }
    });
    return menu;
}

QMenu* lessonMenu(Desk& desk, QWidget* window) {
    QMenu* menu = menuOf(window, "Lessons");
    QAction* first = menu->addSeparator();
    beforeShowing(menu, [&desk, menu, first] {
        while (menu->actions().front() != first) {
            delete menu->actions().front();
        }
        for (const Lesson& lesson : builtInLessons()) {
            const LessonProgress progress = progressIn(lesson);
            const QString state =
                progress.step > 0
                    ? QString("step %1 of %2").arg(progress.step + 1).arg(lesson.steps.size())
                    : (progress.finished ? "done" : "");
            menu->insertAction(first, add(menu, QString::fromStdString(lesson.name),
                                          QString("%1.  %2\t%3")
                                              .arg(&lesson - builtInLessons().data() + 1)
                                              .arg(QString::fromStdString(lesson.title), state),
                                          {}, [&desk, &lesson] { desk.play(lesson); }));
        }
    });

    for (const QString suffix : {"pdf", "png"}) {
        QAction* slides =
            add(menu, "slides-" + suffix,
                suffix == "pdf" ? "Save this lesson as &slides…" : "Save this lesson as &images…",
                {}, [&desk, window, suffix] {
                    const Lesson& lesson = desk.lesson()->lesson();
                    saveAs(window, "Save the slides",
                           QString::fromStdString(lesson.name.empty() ? "slides" : lesson.name) +
                               "." + suffix,
                           [lesson, options = ExportOptions{.theme = exportOptions().theme}](
                               const QString& path, const Report& report) {
                               writeDeck(lesson, path, options, report);
                           });
                });
        beforeShowing(menu, [&desk, slides] { slides->setEnabled(desk.lesson() != nullptr); });
    }
    menu->addSeparator();
    add(menu, "add-step", "&Add this scene as a step of my lesson", {"Ctrl+L"},
        [&desk, window] { openLessonEditor(desk, window, true); });
    add(menu, "edit-lesson", "&Edit my lesson…", {},
        [&desk, window] { openLessonEditor(desk, window, false); });
    return menu;
}

QMenu* viewMenu(Desk& desk, QWidget* window) {
    QMenu* menu = menuOf(window, "View");
    add(menu, "present", "&Present", {"F5"}, [&desk] { desk.setPresenting(!desk.isPresenting()); });
    add(menu, "larger", "&Larger text", {"Ctrl++", "Ctrl+="},
        [&desk] { desk.setTextScale(Desk::textScale() + 0.125); });
    add(menu, "smaller", "&Smaller text", {"Ctrl+-"},
        [&desk] { desk.setTextScale(Desk::textScale() - 0.125); });
    menu->addSeparator();
    for (const Theme& theme : themes()) {
        addTick(
            menu, QString::fromStdString(theme.name), QString::fromStdString(theme.title),
            [&theme] { return Desk::theme() == theme; }, [&desk, &theme] { desk.setTheme(theme); });
    }
    menu->addSeparator();
    for (const Choice& choice : parameter("notation").choices) {
        addTick(
            menu, QString::fromStdString(choice.name),
            QString::fromStdString("Notation: " + choice.title),
            [&] { return parameter("notation").holds(desk.store().scene(), choice.name); },
            [&] {
                desk.store().edit(
                    [&](Scene& scene) { applySettings(scene, {{"notation", choice.name}}); });
            });
    }
    menu->addSeparator();
    add(menu, "glossary", "&Glossary", {"F2"},
        [window] { openHelp(window, "Glossary", "help/glossary.txt"); });
    add(menu, "shortcuts", "&Keyboard shortcuts", {"F1"},
        [window] { openHelp(window, "Keyboard shortcuts", "help/shortcuts.txt"); });
    return menu;
}

} // namespace lab
