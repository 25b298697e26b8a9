#include "app/application.h"

#include "core/error.h"

#include <array>

namespace lab {

std::unique_ptr<QApplication> startQt(Screen screen) {
    if (screen == Screen::None) {
        // Files must not depend on the desktop's settings.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        qunsetenv("QT_SCALE_FACTOR");
        QApplication::setDesktopSettingsAware(false);
        qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.contains("XDG_RUNTIME_DIR") && !text.contains("locale")) {
                    std::fputs(qPrintable(qFormatLogMessage(type, context, text) + "\n"), stderr);
                }
            });
    }

#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty)) {
        throw InputError(
            "There is no display to open the window on. The commands need none; see --help.");
    }
#endif

    QApplication::setOrganizationName("likelihood-lab");
    QApplication::setApplicationName("likelihood-lab");
    QApplication::setDesktopFileName("likelihood-lab");

    static std::string name = "likelihood-lab";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    return std::make_unique<QApplication>(count, arguments.data());
}

} // namespace lab
