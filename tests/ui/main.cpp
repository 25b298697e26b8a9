#include "ui/pages/style.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    lab::applyTheme({});

    // A Qt warning fails the test that caused it, unless it is about the offscreen platform.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& text) {
        if (!text.startsWith("This plugin does not support") && !text.contains("XDG_RUNTIME_DIR")) {
            ADD_FAILURE() << text.toStdString();
        }
    });
    return RUN_ALL_TESTS();
}
