#include "ui/pages/style.h"

#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tests");
    lab::applyLook({});

    // A Qt warning fails the test that caused it, unless it is about the offscreen platform.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.startsWith("This plugin does not support") && !text.contains("XDG_RUNTIME_DIR")) {
            ADD_FAILURE() << text.toStdString();
        }
    });
    return RUN_ALL_TESTS();
}
