#pragma once

#include "ui/state/files.h"

#include <QWidget>

namespace lab {

/// What to do on the GUI's thread once a task has succeeded.
using Outcome = std::function<void()>;

/// Runs work on another thread. If it takes long, a dialog shows its progress and can cancel it.
/// An InputError is shown in a message, or given to `failed`.
void runTask(QWidget* parent, const QString& title, std::function<Outcome(const Report&)> work,
             std::function<void(const QString&)> failed = {});

/// A message that stays until it is dismissed.
void showMessage(QWidget* near, const QString& message);

/// File pickers that do not block, and share the last folder. `name` is the file's to begin with.
void askToOpen(QWidget* near, const QString& title, const QString& filter,
               const std::function<void(const QString&)>& chosen);
void askToSave(QWidget* near, const QString& title, const QString& name,
               const std::function<void(const QString&)>& chosen);

/// Asks for a file, and has a task write it.
void saveAs(QWidget* near, const QString& title, const QString& name,
            const std::function<void(const QString& path, const Report&)>& write);

} // namespace lab
