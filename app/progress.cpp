#include "app/progress.h"

#include <QtGlobal>
#include <fmt/core.h>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace lab {

void showProgress(double share) {
    static const bool onTerminal = isatty(fileno(stderr)) != 0;
    if (onTerminal) {
        std::fputs(share < 1 ? fmt::format("\r{:3.0f}% (Ctrl+C cancels)", 100 * share).c_str()
                             : "\r\033[K",
                   stderr);
    }
}

Analysis analyseFully(const Scene& scene, Needs needs, unsigned threads) {
    const auto slice = [threads] {
        return Pace{Pace::Clock::now() + std::chrono::milliseconds(400), threads};
    };
    Analysis analysis = analyse(scene, needs, nullptr, slice());
    while (analysis.isUnderWay()) {
        showProgress(static_cast<double>(analysis.experiments.done) /
                     static_cast<double>(analysis.experiments.wanted));
        analysis = analyse(scene, needs, &analysis, slice());
    }
    showProgress(1);
    return analysis;
}

} // namespace lab
