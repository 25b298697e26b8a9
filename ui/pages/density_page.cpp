#include "core/error.h"
#include "ui/pages/controls.h"
#include "ui/pages/figure_card.h"
#include "ui/pages/pages.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <utility>

namespace lab {
namespace {

/// Follows every keystroke that leaves a formula; a slip is explained while the last plots stay.
QWidget* formulaField(Store& store, QLabel* problem) {
    auto* form = new QComboBox;
    form->setObjectName("form");
    form->setAccessibleName("What you type");
    form->addItems({"Loss L(r) =", "Density p(r) ∝"});
    auto* field = new QLineEdit;
    field->setObjectName("formula");
    field->setAccessibleName("Formula");
    field->setPlaceholderText("Type your own, such as r^4");

    const auto send = [&store, form, field, problem] {
        try {
            store.edit([&](Scene& scene) {
                assign(scene,
                       parameter(form->currentIndex() == 0 ? "loss-formula" : "density-formula"),
                       field->text().toStdString(), {});
            });
            problem->clear();
        } catch (const InputError& error) {
            problem->setText(
                field->text().isEmpty()
                    ? ""
                    : error.what() +
                          QString(" The page still shows the last loss that could be read."));
        }
    };
    QObject::connect(field, &QLineEdit::textEdited, field, send);
    QObject::connect(form, &QComboBox::activated, field, send);
    follow(store, field, [=, last = std::make_shared<FamilyChoice>()](const Scene& scene) {
        if (std::exchange(*last, scene.assumed()) != scene.assumed()) {
            const QString text = last->typed ? QString::fromStdString(scene.typed.text) : QString();
            if (field->text() != text) {
                field->setText(text);
                problem->clear();
            }
            form->setCurrentIndex(scene.typed.isDensity ? 1 : 0);
        }
    });

    QWidget* row = rowOf({form, field});
    row->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return row;
}

QPushButton* examples(Store& store) {
    const auto loss = [](const char* text) { return Settings{{"loss-formula", text}, {"b", "1"}}; };
    return presetButton(
        store, "Examples",
        {{"Square", loss("r^2")},
         {"Fourth power", loss("r^4")},
         {"Square root", loss("sqrt(|r|)")},
         {"LINEX", loss("exp(r) - r - 1")},
         {"Two minima", loss("(r^2 - 1)^2")},
         {"Logarithmic", loss("log(1 + |r|)")},
         {"Tukey's biweight", loss("1 - max(0, 1 - (r/4.685)^2)^3")},
         {"Clipped square", loss("min(r^2, 1)")},
         {"Hinge, of a residual", loss("max(0, 1 - r)")},
         {"A triangular density", {{"density-formula", "max(0, 1 - |r|)"}, {"b", "1"}}},
         {"Labels: log-loss", {{"noise", "bernoulli"}, {"loss", "log-loss"}}},
         {"Labels: hinge", {{"noise", "bernoulli"}, {"loss", "hinge"}}}});
}

} // namespace

QWidget* makeDensityPage(Store& store) {
    // It keeps its line when empty, so that the plots do not jump with each slip.
    QLabel* problem = plainLabel({}, TextStyle::Small);
    problem->setObjectName("slip");
    problem->setForegroundRole(QPalette::BrightText);
    problem->setContentsMargins(14, 0, 14, 0);

    QPushButton* draw = editButton(store, "draw-noise", "Draw noise from it", [](Scene& scene) {
        scene.world.noise = scene.assumed();
        applySettings(scene, {{"match-noise", "true"}});
    });
    const auto offer = [&store, draw] {
        const std::shared_ptr<const Analysis>& analysis = store.analysis();
        draw->setEnabled(analysis && !store.isBusy() && analysis->family->hasDensity() &&
                         !store.scene().data &&
                         store.scene().world.noise != store.scene().assumed());
    };
    QObject::connect(&store, &Store::analysed, draw, offer);
    QObject::connect(&store, &Store::sceneChanged, draw, offer);
    offer();

    QWidget* strip =
        stripOf({formulaField(store, problem), examples(store),
                 controlFor(store, "b", Qt::Horizontal), lossMenuButton(store, "overlay"), draw});
    QWidget* plots = cardGrid(
        store,
        {{"loss", 0, 0, 1}, {"implied", 0, 1, 1}, {"influence", 1, 0, 1}, {"integral", 1, 1, 1}},
        {1, 1});
    return columnOf({columnOf({strip, problem, figureCard(store, "verdict")}, 1), plots}, 8);
}

} // namespace lab
