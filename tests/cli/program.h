#pragma once

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace lab {

/// Runs the real program in an empty folder, with no environment at all.
class Program : public testing::Test {
protected:
    struct Outcome {
        int status;
        std::string out;
        std::string error;

        QJsonObject json() const {
            return QJsonDocument::fromJson(QByteArray::fromStdString(out)).object();
        }
    };

    Outcome execute(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.setEnvironment({"HOME=" + folder.path()});
        process.start(program, arguments);
        EXPECT_TRUE(process.waitForFinished(60'000));
        EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Outcome run(const QString& arguments) {
        return execute(LAB_PROGRAM, QProcess::splitCommand(arguments));
    }

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    std::string read(const QString& name) {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    QTemporaryDir folder;
};

} // namespace lab
