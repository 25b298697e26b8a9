#include "ui/pages/sweep_dialog.h"

#include "core/limits.h"
#include "ui/pages/controls.h"
#include "ui/pages/export_dialog.h"
#include "ui/pages/task.h"
#include "ui/state/publishing.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace lab {
namespace {

class SweepDialog : public QDialog {
public:
    SweepDialog(Scene given, QWidget* window) : QDialog(window), scene(std::move(given)) {
        setWindowTitle("Export an animation");
        setAttribute(Qt::WA_DeleteOnClose);
        for (const View& each : views()) {
            figures->addItem(QString::fromStdString(each.title));
        }
        figures->setCurrentIndex(static_cast<int>(&viewOf(scene) - views().data()));
        for (const Parameter& each : parameters()) {
            if (each.appliesTo(scene) && std::holds_alternative<double>(each.get(scene)) &&
                !each.range(scene).slider.empty()) {
                sliders->addItem(QString::fromStdString(each.label(scene)),
                                 QString::fromStdString(each.name));
            }
        }
        formats->addItem("Animated GIF", "gif");
        formats->addItem("Numbered PNG frames", "png");
        frames->setRange(2, limits::frames);
        frames->setValue(40);
        problem->setForegroundRole(QPalette::BrightText);

        QPushButton* save = plainButton("save", "Save…", [this] { this->save(); });
        save->setDefault(true);
        auto* form = new QFormLayout(this);
        form->addRow("&Figure", figures);
        form->addRow("&Vary", sliders);
        form->addRow("F&rom", from);
        form->addRow("&To", to);
        form->addRow("Fra&mes", frames);
        form->addRow("F&ormat", formats);
        form->addRow(problem);
        form->addRow(rowOf({plainButton("close", "Close", [this] { reject(); }), nullptr, save}));

        sliders->setCurrentIndex(std::max(
            0, sliders->findData(scene.viewpoint.page == Page::Optimise ? "step" : "noise-scale")));
        connect(sliders, &QComboBox::currentIndexChanged, this, [this] { showEnds(); });
        showEnds();
    }

private:
    const Parameter& varied() const {
        return parameter(sliders->currentData().toString().toStdString());
    }

    void showEnds() {
        const Range range = varied().range(scene);
        // With fixed axes, a scale can only be followed over a few doublings.
        const double now = range.slider.clamp(std::get<double>(varied().get(scene)));
        const Interval ends =
            !range.logarithmic
                ? range.slider
                : Interval{range.whole ? std::ceil(now / 2) : now / 2, 2 * now}.within(
                      range.slider);
        from->setText(QString::number(ends.low));
        to->setText(QString::number(varied().name == "step" ? 39 : ends.high));
    }

    void save() try {
        const Range range = varied().range(scene);
        const Sweep sweep{&varied(), readNumber(from->text().toStdString(), range, "From"),
                          readNumber(to->text().toStdString(), range, "To"), frames->value()};
        const View* chosen = &views().at(figures->currentIndex());
        const ExportOptions options{.size = {1280, 720}, .theme = exportOptions().theme};
        saveAs(parentWidget(), "Save the animation",
               QString::fromStdString(chosen->name) + "." + formats->currentData().toString(),
               [=, swept = scene](const QString& path, const Report& report) {
                   writeSweep(swept, *chosen, sweep, path, options, report);
               });
        accept();
    } catch (const InputError& error) {

        problem->setText(error.what());
    }

    Scene scene;
    QComboBox* figures = new QComboBox;
    QComboBox* sliders = new QComboBox;
    QComboBox* formats = new QComboBox;
    QLineEdit* from = new QLineEdit;
    QLineEdit* to = new QLineEdit;
    QSpinBox* frames = new QSpinBox;
    QLabel* problem = plainLabel({}, TextStyle::Small);
};

} // namespace

void openSweepDialog(const Scene& scene, QWidget* window) {
    (new SweepDialog(scene, window))->open();
}

} // namespace lab
