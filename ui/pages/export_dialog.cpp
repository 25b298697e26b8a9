#include "ui/pages/export_dialog.h"

#include "core/error.h"
#include "core/limits.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"
#include "ui/pages/toast.h"
#include "ui/render/export.h"
#include "ui/state/files.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QThread>

namespace lab {
namespace {

/// Kept while the program runs, so that a series of figures comes out alike.
struct Remembered {
    ExportOptions options;
    QString format = "png";
    QString folder = QDir::currentPath();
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
        painter.fillRect(target, currentTheme().card);
        constexpr int square = 10;
        for (int y = 0; y < target.height(); y += square) {
            for (int x = y % (2 * square); x < target.width(); x += 2 * square) {
                painter.fillRect(QRect(x, y, square, square).translated(target.topLeft()) & target,
                                 currentTheme().border);
            }
        }
        if (sheet) {
            painter.drawImage(target, renderImage(*sheet, options));
        }
        painter.setPen(currentTheme().axis);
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
        form->addRow(captions);
        form->addRow(transparent);

        auto* close = new QPushButton("Close");
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        close->setAutoDefault(false);
        copy->setAutoDefault(false);
        save->setDefault(true);
        problem->setForegroundRole(QPalette::BrightText);
        QWidget* side = cardOf({settings, problem, nullptr, rowOf({close, nullptr, copy, save})});
        side->setFixedWidth(300);
        side->layout()->setContentsMargins(14, 14, 14, 14);

        auto* layout = new QHBoxLayout(this);
        preview->setMinimumSize(480, 360);
        layout->addWidget(preview, 1);
        layout->addWidget(side);
        resize(1060, 480);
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
        connect(&store, &Store::analysed, this, changed);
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
        remembered().format = formats->currentData().toString();

        const int preset = presets->findData(options.size);
        presets->setCurrentIndex(preset >= 0 ? preset : presets->count() - 1);

        store.require(this, chosen().needs);
        std::optional<Sheet> sheet = sheetFor(store, chosen());
        copy->setEnabled(sheet.has_value() && !store.isBusy());
        save->setEnabled(copy->isEnabled());
        problem->setText(QString::fromStdString(store.failure()));
        preview->show(std::move(sheet));
    }

    void askForFile() {
        const QString format = remembered().format;
        auto* picker = new QFileDialog(this, "Save the figure", remembered().folder,
                                       QString("%1 (*.%2)").arg(format.toUpper(), format));
        picker->setAttribute(Qt::WA_DeleteOnClose);
        picker->setAcceptMode(QFileDialog::AcceptSave);
        picker->setDefaultSuffix(format);
        picker->selectFile(QString::fromStdString(chosen().name) + "." + format);
        connect(picker, &QFileDialog::fileSelected, this, [this](const QString& path) {
            try {
                write(path);
            } catch (const InputError& error) {
                problem->setText(error.what());
            }
        });
        picker->open();
    }

    /// Compressing a large image takes seconds, so it happens on another thread.
    void write(const QString& path) {
        const std::optional<Sheet> sheet = sheetFor(store, chosen());
        if (!sheet) {
            return;
        }
        remembered().folder = QFileInfo(path).absolutePath();

        const auto failure = std::make_shared<QString>();
        QThread* thread = QThread::create(
            [path, failure, encode = renderFile(*sheet, formatOf(path), remembered().options)] {
                try {
                    writeFile(path, encode());
                } catch (const InputError& error) {
                    *failure = error.what();
                }
            });
        thread->setParent(this);
        connect(thread, &QThread::finished, this, [this, path, failure] {
            setEnabled(true);
            problem->setText(*failure);
            if (failure->isEmpty()) {
                showToast(parentWidget(), "Saved " + QDir::toNativeSeparators(path));
                accept();
            }
        });
        setEnabled(false);
        thread->start();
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

} // namespace lab
