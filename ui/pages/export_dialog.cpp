#include "ui/pages/export_dialog.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/sharing/scripts.h"
#include "ui/figures/equations.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"
#include "ui/pages/task.h"
#include "ui/pages/toast.h"
#include "ui/render/export.h"
#include "ui/state/files.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <fmt/core.h>

namespace lab {
namespace {

/// Kept while the program runs, so that a series of figures comes out alike.
struct Remembered {
    ExportOptions options;
    QString format = "png";
};

Remembered& remembered() {
    static Remembered settings;
    return settings;
}

std::optional<Sheet> sheetFor(const Store& store, const View& view) {
    const std::shared_ptr<const Analysis>& analysis = store.analysis();
    return analysis && analysis->needs.covers(view.needs) ? std::optional(view.make(*analysis))
                                                          : std::nullopt;
}

/// The export itself, scaled to fit, over a chequerboard that shows through where it is clear.
class Preview : public QWidget {
public:
    void show(std::optional<Sheet> next) {
        sheet = std::move(next);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        ExportOptions options = remembered().options;
        QRect target({}, options.size.scaled(size(), Qt::KeepAspectRatio).expandedTo({2, 2}));
        target.moveCenter(rect().center());
        options.size = target.size() * devicePixelRatio();

        QPainter painter(this);
        painter.fillRect(target, currentLook().theme.card);
        constexpr int square = 10;
        for (int y = 0; y < target.height(); y += square) {
            for (int x = y % (2 * square); x < target.width(); x += 2 * square) {
                painter.fillRect(QRect(x, y, square, square).translated(target.topLeft()) & target,
                                 currentLook().theme.border);
            }
        }
        if (sheet) {
            painter.drawImage(target, renderImage(*sheet, options));
        }
        painter.setPen(currentLook().theme.axis);
        painter.drawRect(target.adjusted(0, 0, -1, -1));
    }

private:
    std::optional<Sheet> sheet;
};

class ExportDialog : public QDialog {
public:
    ExportDialog(Store& shared, const View& first, QWidget* parent)
        : QDialog(parent), store(shared) {
        setWindowTitle("Export a figure");
        setObjectName("export-dialog");
        setAttribute(Qt::WA_DeleteOnClose);

        for (const View& each : views()) {
            figures->addItem(QString::fromStdString(each.title));
        }
        figures->setCurrentIndex(static_cast<int>(&first - views().data()));
        figures->setMaxVisibleItems(25);
        for (const QString format : {"png", "svg", "pdf"}) {
            formats->addItem(format.toUpper(), format);
        }
        formats->setCurrentIndex(formats->findData(remembered().format));

        arrange();
        loadOptions();
        connectInputs();
        readInputs();
    }

private:
    template <class Widget>
    static Widget* named(Widget* widget, const char* name) {
        widget->setObjectName(name);
        return widget;
    }

    const View& chosen() const { return views().at(figures->currentIndex()); }

    void arrange() {
        auto* settings = new QWidget;
        auto* form = new QFormLayout(settings);
        form->setContentsMargins({});
        form->setVerticalSpacing(10);
        form->addRow("&Figure", figures);
        form->addRow("F&ormat", formats);
        form->addRow("&Size", presets);
        form->addRow("Pixels", rowOf({width, plainLabel("×"), height}));
        form->addRow("&Text size", textSize);
        form->addRow("T&heme", themes);
        form->addRow(captions);
        form->addRow(transparent);
        form->addRow(embedData);
        embedData->setVisible(store.scene().hasImportedData());
        embedData->setToolTip("Anyone who has the PNG or SVG can then read your data from it");

        auto* close = new QPushButton("Close");
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        close->setAutoDefault(false);
        copy->setAutoDefault(false);
        command->setAutoDefault(false);
        latex->setAutoDefault(false);
        save->setDefault(true);
        problem->setForegroundRole(QPalette::BrightText);
        QWidget* side = cardOf({settings, problem, nullptr, rowOf({command, latex, nullptr}),
                                rowOf({close, nullptr, copy, save})});
        side->setFixedWidth(scaled(310));
        side->layout()->setContentsMargins(14, 14, 14, 14);

        auto* layout = new QHBoxLayout(this);
        preview->setMinimumSize(480, 360);
        layout->addWidget(preview, 1);
        layout->addWidget(side);
        resize(1060, 500);
        remembered().options.embedData = false;
    }

    void loadOptions() {
        const ExportOptions& options = remembered().options;
        presets->addItem("Slide, 16:9", QSize(1920, 1080));
        presets->addItem("Slide, 4:3", QSize(1440, 1080));
        presets->addItem("Half slide", QSize(960, 1080));
        presets->addItem("Custom");

        for (QSpinBox* side : {width, height}) {
            side->setRange(64, limits::imageSide);
            side->setKeyboardTracking(false);
        }
        width->setAccessibleName("Width");
        height->setAccessibleName("Height");
        width->setValue(options.size.width());
        height->setValue(options.size.height());
        textSize->setRange(qRound(100 * textSizes.low), qRound(100 * textSizes.high));
        textSize->setValue(qRound(100 * options.textSize));
        captions->setChecked(options.captions);
        transparent->setChecked(options.transparent);
        for (const Theme& theme : lab::themes()) {
            themes->addItem(QString::fromStdString(theme.title));
        }
        themes->setCurrentText(QString::fromStdString(options.theme.title));
    }

    void connectInputs() {
        const auto changed = [this] { readInputs(); };
        connect(figures, &QComboBox::currentIndexChanged, this, changed);
        connect(formats, &QComboBox::currentIndexChanged, this, changed);
        connect(width, &QSpinBox::valueChanged, this, changed);
        connect(height, &QSpinBox::valueChanged, this, changed);
        connect(textSize, &QSlider::valueChanged, this, changed);
        connect(captions, &QCheckBox::toggled, this, changed);
        connect(transparent, &QCheckBox::toggled, this, changed);
        connect(embedData, &QCheckBox::toggled, this, changed);
        connect(themes, &QComboBox::currentIndexChanged, this, changed);
        connect(command, &QPushButton::clicked, this, [this] { copyCommand(); });
        connect(latex, &QPushButton::clicked, this,
                [this] { copyLatex(sheetFor(store, chosen()).value_or(Sheet{}), this); });
        connect(&store, &Store::analysed, this, changed);
        // A lesson takes its store along when another replaces it.
        connect(&store, &QObject::destroyed, this, [this] { delete this; });
        connect(this, &QDialog::finished, this, [this] {
            disconnect(&store, nullptr, this, nullptr);
            store.require(this, {});
        });

        connect(presets, &QComboBox::activated, this, [this] {
            if (const QSize size = presets->currentData().toSize(); size.isValid()) {
                width->setValue(size.width());
                height->setValue(size.height());
            } else {
                width->setFocus();
                width->selectAll();
            }
        });
        connect(copy, &QPushButton::clicked, this, [this] {
            copyView(store, chosen(), parentWidget());
            accept();
        });
        connect(save, &QPushButton::clicked, this, [this] { askForFile(); });
    }

    void readInputs() {
        ExportOptions& options = remembered().options;
        options.size = {width->value(), height->value()};
        options.textSize = textSize->value() / 100.0;
        options.captions = captions->isChecked();
        options.transparent = transparent->isChecked();
        options.embedData = embedData->isChecked();
        options.theme = lab::themes().at(themes->currentIndex());
        remembered().format = formats->currentData().toString();

        const int preset = presets->findData(options.size);
        presets->setCurrentIndex(preset >= 0 ? preset : presets->count() - 1);

        store.require(this, chosen().needs);
        std::optional<Sheet> sheet = sheetFor(store, chosen());
        copy->setEnabled(sheet.has_value() && !store.isBusy());
        save->setEnabled(copy->isEnabled());
        latex->setEnabled(sheet && !latexOf(*sheet).empty());
        problem->setText(QString::fromStdString(store.failure()));
        preview->show(std::move(sheet));
    }

    void askForFile() {
        askToSave(this, "Save the figure",
                  QString::fromStdString(chosen().name) + "." + remembered().format,
                  [this](const QString& path) { write(path); });
    }

    void write(const QString& path) {
        const std::optional<Sheet> sheet = sheetFor(store, chosen());
        if (!sheet) {
            return;
        }
        runTask(
            this, "Saving the figure",
            [this, path, sheet, scene = store.analysis()->scene,
             options = remembered().options](const Report& report) {
                const QByteArray bytes = renderFile(*sheet, scene, formatOf(path), options);
                report(0.9);
                writeFile(path, bytes);
                return [this, path] {
                    showToast(parentWidget(), "Saved " + QDir::toNativeSeparators(path));
                    accept();
                };
            },
            [this](const QString& failure) { problem->setText(failure); });
    }

    void copyCommand() {
        const ExportOptions& options = remembered().options;
        std::vector<std::string> words{
            "render", chosen().name, "-o", chosen().name + "." + remembered().format.toStdString(),
            fmt::format("--size={}x{}", options.size.width(), options.size.height())};
        for (const auto& [given, word] :
             {std::pair<bool, std::string>(options.textSize != 1,
                                           fmt::format("--text-size={}", options.textSize)),
              {!options.captions, "--no-caption"},
              {options.transparent, "--transparent"},
              {options.embedData, "--embed-data"},
              {themes->currentIndex() > 0, "--theme=" + options.theme.name}}) {
            if (given) {
                words.push_back(word);
            }
        }
        QApplication::clipboard()->setText(
            QString::fromStdString(commandFor(store.scene(), words)));
        showToast(this, store.scene().hasImportedData()
                            ? "Copied. It needs your data, so save the scene as scene.likelihood."
                            : "Copied the command that remakes this figure.");
    }

    Store& store;
    Preview* preview = new Preview;
    QComboBox* figures = named(new QComboBox, "figure");
    QComboBox* formats = named(new QComboBox, "format");
    QComboBox* presets = named(new QComboBox, "size");
    QSpinBox* width = named(new QSpinBox, "width");
    QSpinBox* height = named(new QSpinBox, "height");
    QSlider* textSize = named(new QSlider(Qt::Horizontal), "text-size");
    QCheckBox* captions = named(new QCheckBox("Title and &caption"), "captions");
    QCheckBox* transparent = named(new QCheckBox("Transparent &background"), "transparent");
    QCheckBox* embedData = named(new QCheckBox("Embed my &data, to reopen it"), "embed-data");
    QComboBox* themes = named(new QComboBox, "theme");
    QPushButton* command = named(new QPushButton("Copy command"), "copy-command");
    QPushButton* latex = named(new QPushButton("Copy LaTeX"), "copy-latex");
    QLabel* problem = named(plainLabel({}, TextStyle::Small), "problem");
    QPushButton* copy = named(new QPushButton("Copy"), "copy");
    QPushButton* save = named(new QPushButton("Save…"), "save");
};

} // namespace

void copyView(const Store& store, const View& view, QWidget* source) {
    try {
        const std::optional<Sheet> sheet = sheetFor(store, view);
        if (!sheet) {
            throw InputError("There is nothing to copy yet.");
        }
        QApplication::clipboard()->setImage(renderImage(*sheet, remembered().options));
        showToast(
            source,
            QString("Copied “%1”. Paste it onto a slide.").arg(QString::fromStdString(view.title)));
    } catch (const InputError& error) {
        showToast(source, error.what());
    }
}

void openExportDialog(Store& store, const View& view, QWidget* source) {
    (new ExportDialog(store, view, source->window()))->open();
}

void copyLatex(const Sheet& sheet, QWidget* source) {
    QApplication::clipboard()->setText(QString::fromStdString(latexOf(sheet)));
    showToast(source, "Copied as LaTeX.");
}

const ExportOptions& exportOptions() {
    return remembered().options;
}

} // namespace lab
