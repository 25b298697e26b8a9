#include "ui/state/files.h"

#include "core/error.h"
#include "core/limits.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>

#include <utility>

namespace lab {
namespace {

[[noreturn]] void fail(const char* verb, const QString& path, const QString& cause) {
    const QString stop = cause.endsWith('.') ? "" : ".";
    throw InputError(QString("Cannot %1 “%2”: %3%4").arg(verb, path, cause, stop).toStdString());
}

} // namespace

void writeFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, [rest = bytes]() mutable { return std::exchange(rest, {}); });
}

void writeFile(const QString& path, const std::function<QByteArray()>& nextPiece) {
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) {
        fail("write", path, "It is not an ordinary file");
    }

    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly)) {
        fail("write", path, file.errorString());
    }

    // `commit` does not notice a failure in its own last flush, so that is done first.
    for (QByteArray piece = nextPiece(); !piece.isEmpty(); piece = nextPiece()) {
        if (file.write(piece) != piece.size() ||
            !file.flush()) { // Qt forgets the cause of a write that stopped part-way.
            fail("write", path, qt_error_string());
        }
    }
    if (!file.commit()) {
        fail("write", path, file.errorString());
    }
}

Table readTableFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        fail("read", path, QFileInfo(path).isDir() ? "It is a folder" : file.errorString());
    }

    QTextStream stream(&file);
    std::size_t bytes = 0;
    try {
        return readTable([&] {
            QString piece = stream.read(1 << 18);
            if (!piece.isEmpty() && piece.back().isHighSurrogate()) {
                piece += stream.read(1);
            }

            bytes += piece.size();
            if (std::max<std::size_t>(bytes, file.size()) > limits::fileBytes) {
                throw InputError("It is larger than the limit of 500 MB.");
            }
            return piece.toStdString();
        });
    } catch (const InputError& error) {
        fail("read", path, error.what());
    }
}

} // namespace lab
