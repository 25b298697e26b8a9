#pragma once

#include "core/data/table.h"

#include <QByteArray>
#include <QString>

/// Reading and writing files. Each function throws InputError, naming the file and the cause.
namespace lab {

/// All or nothing: a failure leaves any old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// The same, for bytes that come in pieces; an empty piece ends them.
void writeFile(const QString& path, const std::function<QByteArray()>& nextPiece);

Table readTableFile(const QString& path);

} // namespace lab
