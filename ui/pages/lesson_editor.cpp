#include "ui/pages/lesson_editor.h"

#include "core/text.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"
#include "ui/pages/task.h"
#include "ui/state/publishing.h"

#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>
#include <QThreadPool>

#include <algorithm>

namespace lab {
namespace {

QString draftPath() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    folder.mkpath(".");
    return folder.filePath("draft.lesson");
}

/// The one or two plots that stand for what is in view.
std::vector<std::string> viewsFor(const Scene& scene) {
    static const std::map<std::string, std::vector<std::string>> mainPlots{
        {"overview", {"data", "surface"}},           {"derivation", {"line", "curve"}},
        {"optimiser", {"landscape", "step-risk"}},   {"density", {"loss", "implied"}},
        {"margins", {"margin-losses", "label-sum"}}, {"repeats", {"slopes", "summary"}},
        {"train-test", {"test-points", "by-degree"}}};
    const std::string& name = viewOf(scene).name;
    return mainPlots.contains(name) ? mainPlots.at(name) : std::vector{name};
}

class LessonEditor : public QDialog {
public:
    LessonEditor(Desk& shared, QWidget* window) : QDialog(window), desk(shared) {
        setWindowTitle("My lesson");
        setObjectName("lesson-editor");
        arrange();
        try {
            lesson = QFile::exists(draftPath()) ? readLesson(readFile(draftPath()).toStdString())
                                                : lesson;
        } catch (const InputError& error) {
            showMessage(window, error.what());
        }
        showSteps(0);

        connect(steps, &QListWidget::currentRowChanged, this, [this] { showStep(); });
        connect(controls->menu(), &QMenu::aboutToShow, this, [this] { listControls(); });
        for (QLineEdit* field : {title, heading}) {
            connect(field, &QLineEdit::textEdited, this, [this] { readFields(); });
        }
        connect(caption, &QPlainTextEdit::textChanged, this, [this] { readFields(); });
        for (QComboBox* box : plots) {
            connect(box, &QComboBox::activated, this, [this] { readFields(); });
        }
        writer.setMaxThreadCount(1);
    }

    void addStep() {
        const Scene& scene = desk.store().scene();
        change(steps->count(), [&] {
            lesson.steps.push_back(
                {"Step " + std::to_string(lesson.steps.size() + 1), scene,
                 desk.lesson() != nullptr ? desk.lesson()->step().views : viewsFor(scene)});
            lesson.steps.back().scene.viewpoint.enlarged.clear();
        });
        caption->setFocus();
    }

private:
    void arrange() {
        auto* fields = new QWidget;
        auto* form = new QFormLayout(fields);
        form->setContentsMargins({});
        form->addRow("&Lesson", title);
        form->addRow("&Heading", heading);
        form->addRow("&Caption", caption);
        for (QComboBox* box : plots) {
            if (box != plots[0]) {
                box->addItem("None", "");
            }
            for (const View& each : views()) {
                if (each.form != View::Several) {
                    box->addItem(QString::fromStdString(each.title),
                                 QString::fromStdString(each.name));
                }
            }
            form->addRow(box == plots[0] ? "&Plot" : "S&econd plot", box);
        }
        form->addRow("C&ontrols", controls);
        caption->setObjectName("caption");
        caption->setTabChangesFocus(true);
        caption->setPlaceholderText(
            "A few sentences. $\\sigma^2$ is typeset, and {fit-slope} is a live number.");
        controls->setObjectName("controls");
        controls->setAutoDefault(false);
        controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        controls->setMenu(new QMenu(controls));
        undo->setEnabled(false);
        steps->setAccessibleName("Steps");

        QWidget* order = rowOf({plainButton("up", "Up", [this] { shift(-1); }),
                                plainButton("down", "Down", [this] { shift(1); }),
                                plainButton("remove", "Remove", [this] { shift(0); }), undo});
        QWidget* files =
            rowOf({plainButton("clear", "Start afresh",
                               [this] { change(0, [this] { lesson = {"", "My lesson"}; }); }),
                   plainButton("open", "Add from a file…", [this] { append(); }), nullptr,
                   plainButton("play", "Play",
                               [this] {
                                   whenSound([this] {
                                       desk.play(lesson);
                                       hide();
                                   });
                               }),
                   plainButton("save", "Save…", [this] { save(); })});
        auto* layout = new QHBoxLayout(this);
        layout->addWidget(columnOf(
            {steps, order, plainButton("add", "Add the scene in view", [this] { addStep(); })}));
        layout->addWidget(columnOf({fields, warning, files}), 1);
        resize(scaled(720), scaled(360));
    }

    void showSteps(int current) {
        const QSignalBlocker silent(steps);
        steps->clear();
        for (const Step& step : lesson.steps) {
            steps->addItem(QString::fromStdString(step.title));
        }
        steps->setCurrentRow(std::min(current, steps->count() - 1));
        title->setText(QString::fromStdString(lesson.title));
        warning->setVisible(
            std::ranges::any_of(lesson.steps, &Scene::hasImportedData, &Step::scene));
        showStep();
    }

    void showStep() {
        const Step step =
            steps->currentRow() < 0 ? Step{"", {}, {"data"}} : lesson.steps[steps->currentRow()];
        const QSignalBlocker silent(caption);
        heading->setText(QString::fromStdString(step.title));
        caption->setPlainText(QString::fromStdString(step.text));
        QStringList labels;
        for (const Parameter& each : parameters()) {
            if (std::ranges::contains(step.controls, each.name)) {
                labels.append(QString::fromStdString(each.label(step.scene)));
            }
        }
        controls->setText(labels.isEmpty() ? "None" : labels.join(", "));
        for (std::size_t k = 0; k < plots.size(); ++k) {
            plots.at(k)->setCurrentIndex(
                std::max(0, plots.at(k)->findData(QString::fromStdString(
                                k < step.views.size() ? step.views[k] : ""))));
        }
        for (QWidget* field :
             std::initializer_list<QWidget*>{heading, caption, controls, plots[0], plots[1]}) {
            field->setEnabled(steps->currentRow() >= 0);
        }
    }

    void readFields() {
        lesson.title = title->text().toStdString();
        if (steps->currentRow() >= 0) {
            Step& step = lesson.steps[steps->currentRow()];
            step.title = heading->text().toStdString();
            step.text = caption->toPlainText().toStdString();

            step.views.resize(std::max(step.views.size(), plots.size()));
            for (std::size_t k = 0; k < plots.size(); ++k) {
                step.views[k] = plots.at(k)->currentData().toString().toStdString();
            }
            std::erase(step.views, "");
            steps->currentItem()->setText(heading->text());
        }
        // Going back past these words would lose them.
        earlier.clear();
        undo->setEnabled(false);
        keep();
    }

    /// Those of the step's scene that a slider, a list or a tick can set.
    void listControls() {
        controls->menu()->clear();
        const Step& step = lesson.steps.at(steps->currentRow());
        for (const Parameter& each : parameters()) {
            const Value value = each.get(step.scene);
            const bool slides = std::holds_alternative<double>(value) &&
                                each.appliesTo(step.scene) &&
                                !each.range(step.scene).slider.empty();
            const bool chosen = std::ranges::contains(step.controls, each.name);
            if (chosen || slides ||
                (each.appliesTo(step.scene) &&
                 (std::holds_alternative<bool>(value) || !each.choices.empty()))) {
                QAction* item = controls->menu()->addAction(
                    QString::fromStdString(each.label(step.scene)), this, [this, &each] {
                        std::vector<std::string>& names =
                            lesson.steps.at(steps->currentRow()).controls;
                        if (std::erase(names, each.name) == 0) {
                            names.push_back(each.name);
                        }
                        showStep();
                        keep();
                    });
                item->setCheckable(true);
                item->setChecked(chosen);
            }
        }
    }

    /// Changes the list of steps in a way that Undo takes back, and then shows `row`.
    void change(int row, const std::function<void()>& act) {
        earlier.push_back(lesson);
        act();
        undo->setEnabled(true);
        showSteps(row);
        keep();
    }

    /// By one place, or for 0 out of the lesson.
    void shift(int by) {
        const int row = steps->currentRow();
        if (row >= 0 && row + by >= 0 && row + by < steps->count()) {
            change(row + by, [&] {
                std::swap(lesson.steps[row], lesson.steps[row + by]);
                lesson.steps.erase(lesson.steps.begin() + row,
                                   lesson.steps.begin() + row + (by == 0 ? 1 : 0));
            });
        }
    }

    /// Only the newest draft that waits is written.
    void keep() {
        writer.clear();
        writer.start([this, draft = lesson] {
            try {
                if (draft.steps.empty()) {
                    QFile::remove(draftPath());
                } else {
                    writeFile(draftPath(), QByteArray::fromStdString(writeLesson(draft)));
                }
            } catch (const std::exception& error) {
                QMetaObject::invokeMethod(this, [this, cause = QString(error.what())] {
                    warning->setText("The draft is not being kept. " + cause);
                    warning->show();
                });
            }
        });
    }

    void whenSound(const Outcome& go) {
        runTask(this, "Checking the lesson", [draft = lesson, go](const Report&) {
            if (draft.steps.empty()) {
                throw InputError("Add a step first.");
            }
            prepareLesson(draft);
            return go;
        });
    }

    void save() {
        whenSound([this] {
            saveAs(this, "Save the lesson", "my.lesson",
                   [draft = lesson](const QString& path, const Report&) {
                       writeFile(path, QByteArray::fromStdString(writeLesson(draft)));
                   });
        });
    }

    /// Its steps join any that are there, so that none is lost.
    void append() {
        askToOpen(this, "Add a lesson's steps", "*.lesson", [this](const QString& path) {
            runTask(this, "Reading the lesson", [this, path](const Report&) {
                return [this, opened = readLessonFile(path)] {
                    change(steps->count(), [&] {
                        lesson.title = lesson.steps.empty() ? opened.title : lesson.title;
                        lesson.steps.insert(lesson.steps.end(), opened.steps.begin(),
                                            opened.steps.end());
                    });
                };
            });
        });
    }

    Desk& desk;
    Lesson lesson{"", "My lesson"};
    std::vector<Lesson> earlier;
    QListWidget* steps = new QListWidget;
    QLineEdit* title = new QLineEdit;
    QLineEdit* heading = new QLineEdit;
    QPushButton* controls = new QPushButton;
    QPushButton* undo = plainButton("undo-step", "Undo", [this] {
        lesson = earlier.back();
        earlier.pop_back();
        undo->setEnabled(!earlier.empty());
        showSteps(std::max(0, steps->currentRow()));
        keep();
    });
    QPlainTextEdit* caption = new QPlainTextEdit;
    std::array<QComboBox*, 2> plots{new QComboBox, new QComboBox};
    QLabel* warning = plainLabel("The file will hold your imported data.", TextStyle::Small);
    QThreadPool writer;
};

} // namespace

void openLessonEditor(Desk& desk, QWidget* window, bool addStep) {
    auto* editor = dynamic_cast<LessonEditor*>(window->findChild<QDialog*>("lesson-editor"));
    editor = editor != nullptr ? editor : new LessonEditor(desk, window);
    editor->show();
    editor->activateWindow();
    if (addStep) {
        editor->addStep();
    }
}

} // namespace lab
