#include "ui/state/files.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/scene/scene_file.h"
#include "ui/render/export.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <utility>

namespace lab {

namespace {

constexpr const char* tooLarge = "It is larger than the limit of 500 MB.";

void openToRead(QFile& file) {
    if (!file.open(QIODevice::ReadOnly)) {
        refuseFile("read", file.fileName(),
                   QFileInfo(file).isDir() ? "It is a folder" : file.errorString());
    }
    if (static_cast<std::size_t>(file.size()) > limits::fileBytes) {
        refuseFile("read", file.fileName(), tooLarge);
    }
}

} // namespace

void refuseFile(const char* verb, const QString& path, const QString& cause) {
    const QString stop = cause.endsWith('.') ? "" : ".";
    throw InputError(QString("Cannot %1 “%2”: %3%4").arg(verb, path, cause, stop).toStdString());
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writePieces(path, [rest = bytes.toStdString()]() mutable { return std::exchange(rest, {}); });
}

void writePieces(const QString& path, const std::function<std::string()>& nextPiece) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        refuseFile("write", path, "It is not an ordinary file");
    }

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        refuseFile("write", path, file.errorString());
    }

    // `commit` does not notice a failure in its own last flush, so that is done first.
    for (std::string piece = nextPiece(); !piece.empty(); piece = nextPiece()) {
        if (file.write(piece.data(), std::ssize(piece)) != std::ssize(piece) ||
            !file.flush()) { // Qt forgets the cause of a write that stopped part-way.
            refuseFile("write", path, qt_error_string());
        }
    }
    if (!file.commit()) {
        refuseFile("write", path, file.errorString());
    }
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    openToRead(file);
    QByteArray bytes = file.read(file.isSequential() ? limits::fileBytes : file.size());
    if (file.error() != QFile::NoError) {
        refuseFile("read", path, file.errorString());
    }
    return bytes;
}

Scene readSceneFile(const QString& path) {
    const bool isFigure =
        path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive);
    return readWith(path, [&](const QByteArray& bytes) {
        return readScene(isFigure ? sceneCarriedBy(bytes, formatOf(path)) : bytes.toStdString());
    });
}

Table readTableFile(const QString& path, const Report& report) {
    QFile file(path);
    openToRead(file);

    QTextStream stream(&file);
    std::size_t bytes = 0;
    try {
        return readTable([&] {
            QString piece = stream.read(1 << 18);
            if (!piece.isEmpty() && piece.back().isHighSurrogate()) {
                piece += stream.read(1);
            }

            bytes += piece.size();
            if (bytes > limits::fileBytes) {
                throw InputError(tooLarge);
            }
            report(static_cast<double>(file.pos()) / static_cast<double>(file.size() + 1));
            return piece.toStdString();
        });
    } catch (const InputError& error) {
        refuseFile("read", path, error.what());
    }
}

} // namespace lab
