#include "ui/pages/opening.h"

#include "ui/pages/import_dialog.h"
#include "ui/pages/task.h"
#include "ui/state/publishing.h"

#include <QFileInfo>
#include <QSettings>

namespace lab {
namespace {

Outcome offering(Desk& desk, QWidget* window, Table table, const QString& title) {
    return [&desk, window, title, shared = std::make_shared<const Table>(std::move(table))] {
        openImportDialog(window, shared, title,
                         [&desk](const std::shared_ptr<const Dataset>& data) {
                             desk.editOwn([&](Scene& scene) {
                                 scene.model.terms = {};
                                 scene.useData(data);
                                 if (hasLabels(data->sample)) {
                                     applySettings(scene, {{"loss", "log-loss"}});
                                 }
                             });
                         });
    };
}

Outcome read(Desk& desk, QWidget* window, const QString& path, const Report& report) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "lesson") {
        return [&desk, lesson = readLessonFile(path)] { desk.play(lesson); };
    }
    if (QStringList{"likelihood", "json", "png", "svg"}.contains(suffix)) {
        return [&desk, opened = readSceneFile(path)] {
            desk.editOwn([&](Scene& scene) { scene = opened; });
        };
    }
    return offering(desk, window, readTableFile(path, report), QFileInfo(path).fileName());
}

} // namespace

void openFile(Desk& desk, QWidget* window, const QString& path) {
    runTask(window, "Reading the file", [&desk, window, path](const Report& report) {
        return [path, use = read(desk, window, path, report)] {
            addRecentFile(path);
            use();
        };
    });
}

void openText(Desk& desk, QWidget* window, const QString& text) {
    runTask(window, "Reading the cells", [&desk, window, text](const Report&) {
        try {
            return offering(desk, window, readTable(text.toStdString()), "Pasted cells");
        } catch (const InputError& error) {
            throw InputError(std::string("Cannot use what was pasted: ") + error.what());
        }
    });
}

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void addRecentFile(const QString& path) {
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 8));
}

} // namespace lab
