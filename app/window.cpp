#include "app/application.h"
#include "app/command.h"
#include "ui/pages/main_window.h"
#include "ui/pages/opening.h"
#include "ui/pages/task.h"
#include "ui/pages/toast.h"
#include "ui/state/keeper.h"

#include <QFileInfo>
#include <QIcon>
#include <QStandardPaths>

namespace lab {
namespace {

int run(const Scene& given, const Arguments& arguments) {
    const QString file = arguments.path("file");
    if (arguments.has("file") && !file.contains('.') && !QFileInfo::exists(file)) {
        throw UsageError("“" + arguments.text("file") +
                         "” is neither a command nor a file. See --help.");
    }
    const std::unique_ptr<QApplication> application = startQt(Screen::Needed);
    QApplication::setWindowIcon(QIcon(":/icon.svg"));

    Keeper keeper(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    Scene kept;
    QString trouble;
    try {
        kept = keeper.recover().value_or(Scene{});
    } catch (const InputError& error) {
        trouble = QString("Your last work could not be brought back, and has been set aside. ") +
                  error.what();
    }

    // A scene from the options is one undo step after the work that was kept.
    Store store(kept);
    if (arguments.given.size() > (arguments.has("file") ? 1U : 0U)) {
        store.edit([&](Scene& scene) { scene = given; });
    }
    keeper.follow(store);

    MainWindow window(store);
    QObject::connect(&keeper, &Keeper::failed, &window, [&window](const QString& cause) {
        showMessage(&window, "Unsaved work will not come back at the next start. " + cause);
    });
    window.show();
    if (!trouble.isEmpty()) {
        showMessage(&window, trouble);
    } else if (arguments.given.empty() && kept != Scene{}) {
        showToast(&window, "This is where you left off. Reset starts afresh.");
    }
    if (arguments.has("file")) {
        openFile(window.desk(), &window, file);
    }
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {"",
            "Likelihood Lab shows why assuming a noise distribution is choosing a loss.\n"
            "With no command it opens its window, on the scene that the options describe.",
            {{"file", "FILE", "A scene, an exported figure, a lesson or a table to open."}},
            run};
}

} // namespace lab
