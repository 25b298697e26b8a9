#pragma once

#include "ui/state/desk.h"

#include <QWidget>

namespace lab {

/// A scene, an exported figure, a lesson or a table, by the file's ending. Nothing changes if it
/// fails.
void openFile(Desk& desk, QWidget* window, const QString& path);

/// Cells copied from a spreadsheet.
void openText(Desk& desk, QWidget* window, const QString& text);

/// The newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace lab
