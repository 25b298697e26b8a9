#include "ui/state/keeper.h"

#include "core/scene/scene_file.h"
#include "ui/state/files.h"

#include <QDateTime>

namespace lab {
namespace {

// Imported data are written once, in a whole scene. Later edits go to a small second file.
constexpr const char* wholeFile = "whole.likelihood";
constexpr const char* editsFile = "settings.likelihood";

} // namespace

Keeper::Keeper(const QString& home) {
    for (int slot = 1; slot <= 20; ++slot) {
        folder.setPath(QString("%1/unsaved-%2").arg(home).arg(slot));
        folder.mkpath(".");
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock = std::make_unique<QLockFile>(folder.filePath("lock"));
        lock->setStaleLockTime(0);
        if (lock->tryLock() || lock->error() != QLockFile::LockFailedError) {
            break;
        }
    }
    writer.setMaxThreadCount(1);
    delay.setSingleShot(true);
    delay.setInterval(300);
    connect(&delay, &QTimer::timeout, this, &Keeper::write);
}

Keeper::~Keeper() {
    write();
    writer.waitForDone();
}

std::optional<Scene> Keeper::recover() try {
    std::optional<Scene> scene;
    if (folder.exists(wholeFile)) {
        scene = readSceneFile(folder.filePath(wholeFile));
        writtenData = scene->data;
    }
    if (folder.exists(editsFile)) {
        scene = readWith(folder.filePath(editsFile), [this](const QByteArray& bytes) {
            return readScene(bytes.toStdString(), writtenData);
        });
    }
    return scene;
} catch (const InputError&) {

    writtenData = nullptr;
    for (const QString name : {wholeFile, editsFile}) {
        folder.rename(
            name, QString("unreadable-%1-%2").arg(QDateTime::currentSecsSinceEpoch()).arg(name));
    }
    throw;
}

void Keeper::follow(const Store& store) {
    connect(&store, &Store::sceneChanged, this, [this, &store] {
        unwritten = store.scene();
        if (!delay.isActive()) {
            delay.start();
        }
    });
}

void Keeper::write() {
    if (!unwritten) {
        return;
    }
    writer.start([this, scene = *std::exchange(unwritten, {})] {
        try {
            const std::shared_ptr<const Dataset> data =
                scene.hasImportedData() ? scene.data : nullptr;
            if (data != writtenData) {
                folder.remove(editsFile);
                if (data) {
                    writeFile(folder.filePath(wholeFile),
                              QByteArray::fromStdString(writeScene(scene)));
                } else {
                    folder.remove(wholeFile);
                }
                writtenData = data;
            }
            writeFile(folder.filePath(editsFile), QByteArray::fromStdString(writeSettings(scene)));
        } catch (const std::exception& error) {
            if (!std::exchange(hasFailed, true)) {
                emit failed(error.what());
            }
        }
    });
}

} // namespace lab
