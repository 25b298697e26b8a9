#include "core/experiments/trials.h"

#include <atomic>
#include <future>
#include <thread>

namespace lab {

std::size_t inParallel(std::size_t count, Pace pace, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        while (next == 0 || !pace.isOver()) {
            const std::size_t index = next++;
            if (index >= count) {
                return;
            }
            work(index);
        }
    };

    const std::size_t threads = std::min<std::size_t>(
        count, pace.threads > 0 ? pace.threads : std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) {
        others.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& other : others) {
        other.get();
    }
    return std::min(count, next.load());
}

} // namespace lab
