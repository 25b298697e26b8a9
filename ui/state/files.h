#pragma once

#include "core/data/table.h"
#include "core/error.h"
#include "core/scene/scene.h"

#include <QByteArray>
#include <QString>

/// Reading and writing files. Each function throws InputError, naming the file and the cause.
namespace lab {

[[noreturn]] void refuseFile(const char* verb, const QString& path, const QString& cause);

/// All or nothing: a failure leaves any old file whole.
void writeFile(const QString& path, const QByteArray& bytes);

/// The same, for text that comes in pieces; an empty piece ends it.
void writePieces(const QString& path, const std::function<std::string()>& nextPiece);

QByteArray readFile(const QString& path);

/// Hears how far a job is, from 0 to 1. It may throw to cancel the job.
using Report = std::function<void(double)>;

Table readTableFile(const QString& path, const Report& report = [](double) {});

/// From a scene file, or from a PNG or SVG figure that carries one.
Scene readSceneFile(const QString& path);

/// Gives `read` the file's bytes, and names the file in what it throws.
template <class Read>
auto readWith(const QString& path, const Read& read) {
    const QByteArray bytes = readFile(path);
    try {
        return read(bytes);
    } catch (const InputError& error) {
        refuseFile("read", path, error.what());
    }
}

} // namespace lab
