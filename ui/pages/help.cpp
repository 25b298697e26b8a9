#include "ui/pages/help.h"

#include "core/carried.h"
#include "core/text.h"
#include "ui/pages/style.h"

#include <QDialog>
#include <QTextBrowser>
#include <QVBoxLayout>

namespace lab {

void openHelp(QWidget* window, const QString& title, std::string_view file) {
    QString rows;
    for (const std::string& line : split(carriedFile(file), "\n")) {
        const QString text = QString::fromStdString(line).toHtmlEscaped();
        rows += QString("<tr><td width='28%'><b>%1</b></td><td>%2</td></tr>")
                    .arg(text.section(": ", 0, 0), text.section(": ", 1));
    }
    auto* browser = new QTextBrowser;
    browser->setAccessibleName(title);
    browser->setHtml("<table cellpadding='5' width='100%'>" + rows + "</table>");

    auto* dialog = new QDialog(window);
    dialog->setObjectName("help-dialog");
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    (new QVBoxLayout(dialog))->addWidget(browser);
    dialog->resize(QSize(scaled(680), scaled(620)).boundedTo(window->size()));
    dialog->show();
}

} // namespace lab
