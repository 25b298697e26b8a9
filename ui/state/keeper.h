#pragma once

#include "ui/state/store.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace lab {

/// Keeps a copy of the scene on disk, so that unsaved work outlasts closing and a kill. Each
/// window that is open at once gets a folder of its own.
class Keeper : public QObject {
    Q_OBJECT

public:
    explicit Keeper(const QString& home);
    ~Keeper() override;

    /// What was kept last time. Throws InputError if that is unreadable, and sets it aside.
    std::optional<Scene> recover();

    void follow(const Store& store);

signals:
    /// The first time that writing fails.
    void failed(const QString& cause);

private:
    void write();

    QDir folder;
    std::unique_ptr<QLockFile> lock;
    std::optional<Scene> unwritten;
    std::shared_ptr<const Dataset> writtenData; ///< These two belong to the writer's thread.
    bool hasFailed = false;
    QTimer delay;
    QThreadPool writer;
};

} // namespace lab
