#include "ui/pages/import_dialog.h"

#include "core/text.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"
#include "ui/pages/task.h"

#include <QComboBox>
#include <QDialog>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

#include <cmath>
#include <map>

namespace lab {
namespace {

/// Numbers as they were understood, and all else as it was written.
QTableWidget* previewOf(const Table& table) {
    auto* preview =
        new QTableWidget(static_cast<int>(table.columns[0].opening.size()),
                         static_cast<int>(std::min<std::size_t>(100, table.columns.size())));
    preview->setAccessibleName("Preview");
    preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview->setTabKeyNavigation(false);
    preview->setAlternatingRowColors(true);
    preview->verticalHeader()->hide();
    for (int j = 0; j < preview->columnCount(); ++j) {
        const TableColumn& column = table.columns[j];
        preview->setHorizontalHeaderItem(
            j, new QTableWidgetItem(QString::fromStdString(column.name).left(40)));
        for (int i = 0; i < preview->rowCount(); ++i) {
            const bool isNumber = !std::isnan(column.values[i]);
            auto* item = new QTableWidgetItem(isNumber ? QString::number(column.values[i], 'g', 12)
                                                       : QString::fromStdString(column.opening[i]));
            item->setTextAlignment((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            item->setForeground(isNumber ? currentLook().theme.text : currentLook().theme.axis);
            preview->setItem(i, j, item);
        }
    }
    preview->resizeColumnsToContents();
    return preview;
}

QString layoutOf(const Table& table) {
    const std::map<char, const char*> separators{
        {',', "commas"}, {';', "semicolons"}, {'\t', "tabs"}, {'|', "bars"}, {' ', "spaces"}};
    return QString("%1 from row %2, split at %3, %4 a header. Numbers are shown as they were "
                   "understood.")
        .arg(QString::fromStdString(countOf(table.rows(), "row")))
        .arg(table.layout.firstRow)
        .arg(separators.at(table.layout.separator),
             table.layout.header.empty() ? "without" : "with");
}

class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, std::shared_ptr<const Table> given, const QString& name)
        : QDialog(parent), table(std::move(given)), title(name.toStdString()) {
        setWindowTitle("Use data");
        setObjectName("import-dialog");
        setAttribute(Qt::WA_DeleteOnClose);
        listColumns();

        auto* cancel = new QPushButton("Cancel");
        cancel->setAutoDefault(false);
        use->setDefault(true);
        use->setObjectName("use");
        summary->setObjectName("summary");
        summary->setWordWrap(true);
        QWidget* side = cardOf({plainLabel("y", TextStyle::Bold), response,
                                plainLabel("x: one or more", TextStyle::Bold), features, summary,
                                rowOf({cancel, nullptr, use})});
        side->setFixedWidth(scaled(290));
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(
            columnOf({plainLabel(layoutOf(*table), TextStyle::Small), previewOf(*table)}), 1);
        layout->addWidget(side);
        resize(920, 500);

        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(use, &QPushButton::clicked, this, &QDialog::accept);
        connect(response, &QComboBox::activated, this, [this](int index) {
            features->item(index)->setCheckState(Qt::Unchecked);
            readChoice();
        });
        connect(features, &QListWidget::itemChanged, this, [this] { readChoice(); });
        readChoice();
    }

    std::shared_ptr<const Dataset> chosen;

private:
    void listColumns() {
        std::vector<std::size_t> usual = resolveColumns(
            *table,
            {.needsX = std::ranges::count(table->columns, true, &TableColumn::numeric) > 1});
        response->setObjectName("y");
        response->setAccessibleName("y");
        features->setObjectName("x");
        features->setAccessibleName("x");
        for (const TableColumn& column : table->columns) {
            const QString name =
                QString::fromStdString(column.name) + (column.numeric ? "" : " (text)");
            const bool isX = usual.size() > 1 && &column == &table->columns[usual.front()];
            response->addItem(name);
            (new QListWidgetItem(name, features))->setCheckState(isX ? Qt::Checked : Qt::Unchecked);
        }
        response->setCurrentIndex(static_cast<int>(usual.back()));
    }

    void readChoice() {
        std::vector<std::size_t> indices;
        for (int j = 0; j < features->count(); ++j) {
            if (features->item(j)->checkState() == Qt::Checked) {
                indices.push_back(j);
            }
        }
        indices.push_back(response->currentIndex());
        use->setEnabled(false);

        const auto show = [this, number = ++choices](const std::shared_ptr<const Dataset>& dataset,
                                                     const QString& words) {
            if (number == choices) {
                chosen = dataset;
                use->setEnabled(dataset != nullptr);
                summary->setForegroundRole(dataset ? QPalette::Text : QPalette::BrightText);
                summary->setText(words);
            }
        };
        runTask(
            this, "Reading the columns",
            [table = table, title = title, indices, show](const Report&) {
                auto dataset = std::make_shared<Dataset>(takeColumns(*table, indices));
                dataset->title = title;
                return
                    [dataset, show] { show(dataset, QString::fromStdString(describe(*dataset))); };
            },
            [show](const QString& failure) { show(nullptr, failure); });
    }

    std::shared_ptr<const Table> table;
    std::string title;
    int choices = 0;
    QComboBox* response = new QComboBox;
    QListWidget* features = new QListWidget;
    QLabel* summary = plainLabel({});
    QPushButton* use = new QPushButton("Use these data");
};

} // namespace

void openImportDialog(QWidget* parent, const std::shared_ptr<const Table>& table,
                      const QString& title,
                      const std::function<void(std::shared_ptr<const Dataset>)>& use) {
    if (std::ranges::none_of(table->columns, &TableColumn::numeric)) {
        showMessage(parent, "No column holds mostly numbers. " +
                                QString::fromStdString(table->columns.back().fault));
        return;
    }
    auto* dialog = new ImportDialog(parent, table, title);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] { use(dialog->chosen); });
    dialog->open();
}

} // namespace lab
