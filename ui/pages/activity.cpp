#include "ui/pages/activity.h"

#include "ui/pages/controls.h"

#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace lab {

QWidget* activityOf(Store& store) {
    QLabel* label = plainLabel({});
    label->setObjectName("activity");
    label->setForegroundRole(QPalette::PlaceholderText);
    QPushButton* stop = editButton(store, "stop", "Stop", [&store](Scene& scene) {
        const std::shared_ptr<const Analysis>& analysis = store.analysis();
        scene.viewpoint.stopped = !scene.viewpoint.stopped;
        if (analysis && analysis->needs.has(Part::Repeats) && analysis->experiments.repeats) {
            scene.viewpoint.samples =
                std::min(scene.viewpoint.samples, analysis->experiments.repeats->rows.size());
        }
    });
    QWidget* row = rowOf({label, stop});
    stop->hide();

    auto* delay = new QTimer(row);
    delay->setSingleShot(true);
    delay->setInterval(200);
    const auto show = [&store, label, stop] {
        const Experiments all = store.analysis() ? store.analysis()->experiments : Experiments{};
        const bool stopped = store.scene().viewpoint.stopped;
        stop->setVisible(!all.finished());
        stop->setText(stopped ? "Go on" : "Stop");
        label->setText(all.finished() ? (store.isBusy() ? "Working…" : "")
                                      : QString("%1%").arg(100 * all.done / all.wanted));
    };
    const auto update = [&store, label, delay, show] {
        if (!store.isBusy() || !label->text().isEmpty()) {
            delay->stop();
            show();
        } else if (!delay->isActive()) {
            delay->start();
        }
    };
    QObject::connect(delay, &QTimer::timeout, row, show);
    QObject::connect(&store, &Store::sceneChanged, row, update);
    QObject::connect(&store, &Store::analysed, row, update);
    delay->start();
    return row;
}

} // namespace lab
