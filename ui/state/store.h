#pragma once

#include "ui/state/worker.h"

#include <QObject>

#include <deque>
#include <map>

namespace lab {

/// The current scene, its history, and its latest analysis. Widgets edit it and follow it; they
/// hold no model state of their own.
class Store : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Scene&)>;

    explicit Store(Scene initial = {});

    const Scene& scene() const { return current; }

    /// It may lag behind the scene. Null at the very start, and after a failure.
    const std::shared_ptr<const Analysis>& analysis() const { return latest.analysis; }

    const std::string& failure() const { return latest.failure; }

    bool isBusy() const {
        return latest.number != requested || (latest.analysis && latest.analysis->isUnderWay());
    }

    /// One undo step, or part of one during a gesture; a change of viewpoint alone is none. If the
    /// edit throws, nothing changes.
    void edit(const Edit& change);

    /// A drag. Its edits make one undo step, and axes hold still until it ends.
    void beginGesture();
    void endGesture();

    bool inGesture() const { return gestureStart.has_value(); }

    bool canUndo() const { return !past.empty(); }

    bool canRedo() const { return !future.empty(); }

    void undo();
    void redo();
    void reset();

    /// Says what a visible widget needs. Only that is worked out.
    void require(const QObject* client, Needs wanted);

signals:
    void sceneChanged();
    void analysed();
    void gestureEnded();

private:
    void remember(Scene scene);
    void travel(std::deque<Scene>& from, std::deque<Scene>& to);
    void show(Scene scene);
    void request();
    Needs needs() const;

    Scene current;
    std::deque<Scene> past;
    std::deque<Scene> future;
    std::optional<Scene> gestureStart;

    std::map<const QObject*, Needs> clients;
    Needs requestedNeeds;
    std::uint64_t requested = 0;
    Worker::Result latest{};
    Worker worker; ///< Last, so that it stops first.
};

} // namespace lab
