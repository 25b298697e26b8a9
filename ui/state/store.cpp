#include "ui/state/store.h"

#include "core/families/typed.h"
#include "ui/render/typesetter.h"

#include <utility>

namespace lab {
namespace {

constexpr std::size_t undoSteps = 500;

/// The scene, looked at as `viewer` is.
Scene seenAs(Scene scene, const Scene& viewer) {
    const bool sameAxes = scene.model.terms == viewer.model.terms && scene.data == viewer.data;
    scene.viewpoint = viewer.viewpoint;
    scene.viewpoint.stopped = false;
    if (!sameAxes) {
        scene.viewpoint.zooms.clear();
    }
    return scene;
}

/// In more than where the user is looking.
bool differs(Scene a, const Scene& b) {
    a.viewpoint = b.viewpoint;
    return a != b;
}

} // namespace

Store::Store(Scene initial)
    : current(std::move(initial)), worker([this](Worker::Result result) {
          // Still on the worker's thread, so that the window need not wait for MathJax.
          if (result.analysis && result.analysis->scene.assumed().typed) {
              typeset(lossOf(result.analysis->scene.typed).tex);
          }
          QMetaObject::invokeMethod(
              this,
              [this, result = std::move(result)] {
                  latest = result;
                  emit analysed();
              },
              Qt::QueuedConnection);
      }) {
    request();
}

void Store::edit(const Edit& change) {
    Scene edited = current;
    change(edited);

    // A stopped experiment takes up again when something is asked of it.
    edited.viewpoint.stopped &= !differs(edited, current) &&
                                edited.viewpoint.samples <= current.viewpoint.samples &&
                                edited.viewpoint.topic == current.viewpoint.topic;
    if (differs(edited, current) && !inGesture()) {
        remember(current);
    }
    show(std::move(edited));
}

void Store::beginGesture() {
    endGesture();
    gestureStart = current;
}

void Store::endGesture() {
    if (const std::optional<Scene> start = std::exchange(gestureStart, {})) {
        if (differs(*start, current)) {
            remember(*start);
        }
        emit gestureEnded();
    }
}

void Store::undo() {
    travel(past, future);
}

void Store::redo() {
    travel(future, past);
}

void Store::reset() {
    edit([](Scene& scene) {
        Scene fresh;
        fresh.viewpoint.page = scene.viewpoint.page;
        fresh.display.symbols = scene.display.symbols;
        scene = fresh;
    });
}

void Store::require(const QObject* client, Needs wanted) {
    if (wanted == Needs{}) {
        clients.erase(client);
    } else {
        clients[client] = wanted;
    }
    if (!requestedNeeds.covers(needs()) || (isBusy() && requestedNeeds != needs())) {
        request();
    }
}

void Store::remember(Scene scene) {
    past.push_back(std::move(scene));
    future.clear();
    if (past.size() > undoSteps) {
        past.pop_front();
    }
}

void Store::travel(std::deque<Scene>& from, std::deque<Scene>& to) {
    endGesture();
    if (!from.empty()) {
        to.push_back(current);
        Scene scene = seenAs(std::move(from.back()), current);
        from.pop_back();
        show(std::move(scene));
    }
}

void Store::show(Scene scene) {
    if (scene != current) {
        current = std::move(scene);
        request();
    }
    emit sceneChanged();
}

void Store::request() {
    requestedNeeds = needs();
    worker.submit({++requested, current, requestedNeeds});
}

Needs Store::needs() const {
    Needs all;
    for (const auto& [client, wanted] : clients) {
        all = all | wanted;
    }
    return all;
}

} // namespace lab
