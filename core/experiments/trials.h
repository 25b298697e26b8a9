#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <vector>

namespace lab {

/// How long a piece of work may run before it reports, and on how many threads.
struct Pace {
    using Clock = std::chrono::steady_clock;

    Clock::time_point deadline = Clock::time_point::max();
    unsigned threads = 0; ///< 0 for one on each core.

    bool isOver() const { return Clock::now() >= deadline; }
};

/// Calls `work` for 0, 1, 2 … until `count` or the deadline, and at least once. Returns how many.
std::size_t inParallel(std::size_t count, Pace pace, const std::function<void(std::size_t)>& work);

/// An experiment's results so far. Each row depends on its index alone, so neither threads nor
/// interruptions can change them. Copies share their rows.
template <class Row>
class Trials {
public:
    std::size_t size() const { return count; }

    const Row& operator[](std::size_t index) const {
        return (*blocks[index / blockRows])[index % blockRows];
    }

    /// Grows or shrinks towards `wanted` rows.
    void extend(std::size_t wanted, Pace pace, const std::function<Row(std::size_t)>& make) {
        count = std::min(count, wanted);
        for (bool first = true; count < wanted && (first || !pace.isOver()); first = false) {
            const std::size_t kept = count % blockRows;
            std::vector<Row> rows(std::min(blockRows, kept + wanted - count));
            if (kept > 0) {
                std::copy_n(blocks[count / blockRows]->begin(), kept, rows.begin());
            }
            blocks.resize(count / blockRows);
            count += inParallel(rows.size() - kept, pace,
                                [&](std::size_t k) { rows[kept + k] = make(count + k); });
            blocks.push_back(std::make_shared<const std::vector<Row>>(std::move(rows)));
        }
    }

private:
    static constexpr std::size_t blockRows = 4096;
    std::vector<std::shared_ptr<const std::vector<Row>>> blocks;
    std::size_t count = 0;
};

} // namespace lab
