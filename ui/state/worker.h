#pragma once

#include "core/analysis/analysis.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace lab {

/// Runs one analysis at a time on a thread of its own. One request may wait, and a newer one
/// replaces it. Running work is not cancelled, or a long drag would show nothing; but
/// experiments run in slices, and a newer request takes over after the present one.
class Worker {
public:
    struct Request {
        std::uint64_t number;
        Scene scene;
        Needs needs;
    };

    struct Result {
        std::uint64_t number;
        std::shared_ptr<const Analysis> analysis; ///< Null if it failed.
        std::string failure;
    };

    /// `deliver` is called on the worker's thread.
    explicit Worker(std::function<void(Result)> deliver);

    void submit(Request request);

private:
    void run(const std::stop_token& stop, const std::function<void(Result)>& deliver);

    std::mutex mutex;
    std::condition_variable_any wake;
    std::optional<Request> waiting;
    std::jthread thread;
};

} // namespace lab
