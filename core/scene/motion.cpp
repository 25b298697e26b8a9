#include "core/scene/motion.h"

#include <cmath>

namespace lab {
namespace {

double mixed(double from, double to, double progress, const Range& range) {
    const double value = range.logarithmic && from > 0 && to > 0
                             ? from * std::pow(to / from, progress)
                             : std::lerp(from, to, progress);
    return Interval{}.including(from).including(to).clamp(range.whole ? std::round(value) : value);
}

} // namespace

Scene between(const Scene& from, const Scene& to, double progress) {
    Scene scene = to;
    if (progress >= 1 || from.data != to.data || from.world.noise.kind != to.world.noise.kind ||
        from.assumed().kind != to.assumed().kind) {
        return scene;
    }

    for (const Parameter& each : parameters()) {
        if (!each.derived && each.appliesTo(from) && each.appliesTo(to) &&
            std::holds_alternative<double>(each.get(to)) && each.get(from) != each.get(to) &&
            !each.range(to).slider.empty() && each.range(from).allowed == each.range(to).allowed &&
            (!each.range(to).whole || each.range(to).logarithmic)) {
            assign(scene, each,
                   mixed(std::get<double>(each.get(from)), std::get<double>(each.get(to)), progress,
                         each.range(to)),
                   each.name);
        }
    }
    if (const auto& [a, b] = std::tie(from.display.guess, to.display.guess); a && b) {
        scene.display.guess = {std::lerp(a->intercept, b->intercept, progress),
                               std::lerp(a->slope, b->slope, progress),
                               std::lerp(a->scale, b->scale, progress)};
    }
    for (auto& [row, point] : scene.edits.moved) {
        if (const auto start = from.edits.moved.find(row); start != from.edits.moved.end()) {
            point = {std::lerp(start->second.x, point.x, progress),
                     std::lerp(start->second.y, point.y, progress)};
        }
    }
    return scene;
}

std::vector<Scene> sweepOf(const Scene& scene, const Parameter& varied, double from, double to,
                           int frames) {
    const Range range = varied.range(scene);
    if (range.whole) {
        frames = static_cast<int>(std::min<double>(frames, std::abs(to - from) + 1));
    }
    std::vector<Scene> scenes;
    for (const double progress : evenlySpaced({0, 1}, frames)) {
        assign(scenes.emplace_back(scene), varied, mixed(from, to, progress, range), varied.name);
    }
    return scenes;
}

} // namespace lab
