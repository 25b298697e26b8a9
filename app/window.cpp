#include "app/application.h"
#include "app/command.h"
#include "ui/pages/main_window.h"
#include "ui/pages/style.h"

#include <QIcon>

namespace lab {
namespace {

int run(const Scene& scene, const Arguments&) {
    const std::unique_ptr<QApplication> application = startQt(Screen::Needed);
    QApplication::setWindowIcon(QIcon(":/icon.svg"));
    applyTheme({});

    Store store(scene);
    MainWindow window(store);
    window.show();
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {"",
            "Likelihood Lab shows why assuming a noise distribution is choosing a loss.\n"
            "With no command it opens its window, on the scene that the options describe.",
            {},
            run};
}

} // namespace lab
