#include "ui/state/worker.h"

#include <utility>

namespace lab {

Worker::Worker(std::function<void(Result)> deliver)
    : thread([this, deliver = std::move(deliver)](const std::stop_token& stop) {
          run(stop, deliver);
      }) {}

void Worker::submit(Request request) {
    {
        const std::scoped_lock lock(mutex);
        waiting = std::move(request);
    }
    wake.notify_one();
}

void Worker::run(const std::stop_token& stop, const std::function<void(Result)>& deliver) {
    using namespace std::chrono_literals;
    std::shared_ptr<const Analysis> previous;
    Request request{};
    bool underWay = false;
    while (true) {
        std::unique_lock lock(mutex);
        wake.wait(lock, stop, [&] { return waiting || underWay; });
        if (stop.stop_requested()) {
            return;
        }

        // An experiment reports at once, and from then on often enough to be followed and stopped.
        const auto slice = waiting ? 20ms : 100ms;
        if (waiting) {
            request = std::move(*waiting);
            waiting.reset();
        }
        lock.unlock();

        try {
            underWay = false;
            previous = std::make_shared<const Analysis>(analyse(
                request.scene, request.needs, previous.get(), {Pace::Clock::now() + slice}));
            underWay = previous->isUnderWay();
            deliver({request.number, previous, ""});
        } catch (const std::bad_alloc&) {
            deliver({request.number, nullptr, "There is not enough memory for this many points."});
        } catch (const std::exception& error) {
            deliver({request.number, nullptr, error.what()});
        }
    }
}

} // namespace lab
