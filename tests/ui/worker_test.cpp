#include "tests/core/random_scene.h"
#include "ui/figures/views.h"
#include "ui/state/worker.h"

#include <gtest/gtest.h>

namespace lab {
namespace {

// Results pass through the standard library alone, where ThreadSanitizer can follow them.
TEST(Worker, AnswersTheNewestRequestWhileOlderResultsAreRead) {
    std::mutex mutex;
    std::condition_variable arrived;
    Worker::Result latest{};
    Worker worker([&](Worker::Result result) {
        const std::scoped_lock lock(mutex);
        EXPECT_GE(result.number, latest.number);
        latest = std::move(result);
        arrived.notify_one();
    });

    std::mt19937 engine(8);
    Scene scene;
    const Needs needs = view("overview").needs | view("repeats").needs;
    for (decltype(latest.number) number = 1; number <= 300; ++number) {
        editAtRandom(scene, engine);
        worker.submit({number, scene, needs});

        const bool waits = number % 10 == 0;
        std::unique_lock lock(mutex);
        arrived.wait(lock, [&] { return !waits || latest.number == number; });
        const std::shared_ptr<const Analysis> analysis = latest.analysis;
        lock.unlock();

        if (waits) {
            ASSERT_TRUE(analysis && analysis->scene == scene);
        }
        if (analysis) {
            EXPECT_FALSE(view("overview").make(*analysis).rows.empty());
            EXPECT_FALSE(view("repeats").make(*analysis).rows.empty());
        }
    }
}

} // namespace
} // namespace lab
