#include "core/formula/tails.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace lab {
namespace {

constexpr Wide furthest = 1e300;

Wide lastFinite(const LossShape& shape, Wide mode, int side) {
    std::vector<Wide> places = shape.knots(1e60);
    std::erase_if(places, [&](Wide place) { return side * (place - mode) < 0; });
    if (side < 0) {
        std::ranges::reverse(places);
    }
    for (int power = 70; power <= 300; power += 10) {
        places.push_back(side * std::pow(Wide(10), power));
    }

    const auto isFinite = [&](Wide place) { return std::isfinite(shape.at(place)); };
    const auto last = std::find_if(places.rbegin(), places.rend(), isFinite);
    if (last == places.rbegin() || last == places.rend()) {
        return last == places.rend() ? mode : *last;
    }
    Wide inside = *last;
    Wide outside = *(last - 1);
    for (int step = 0; step < 90; ++step) {
        const Wide middle = (inside + outside) / 2;
        (isFinite(middle) ? inside : outside) = middle;
    }
    return inside;
}

/// From the loss's rise against log|r| over three stretches that end at `end`.
void classify(Tail& tail, const LossShape& shape, Wide mode) {
    const Wide distance = tail.end - mode;
    const Wide ratio = std::abs(distance) > 1e40 ? std::pow(std::abs(distance), 0.2L) : 2;
    std::array<Wide, 4> values{};
    Wide wobble = 0;
    for (int k = 0; k < 4; ++k) {
        const Wide reach = 0.9L * distance / std::pow(ratio, 3 - k);
        values.at(k) = shape.at(mode + reach);
        for (int probe = 1; probe <= 12; ++probe) {
            const Wide change =
                std::abs(shape.at(mode + reach * (1 + 1e-13L * probe)) - values.at(k));
            wobble = std::max(wobble, change > 1e-6 * std::abs(values.at(k)) ? change : 0);
        }
    }

    const Wide before = (values[2] - values[1]) / std::log(ratio);
    const Wide last = (values[3] - values[2]) / std::log(ratio);
    const Wide drift = std::abs(last - before);
    if (std::abs(values[3] - values[1]) <= 2 * wobble + 1e-12 * std::abs(values[3]) + 1e-100) {
        tail.kind = wobble < 1e30 ? Tail::Flat : Tail::Unclear;
    } else if (wobble > 1e-3 * std::abs(values[3] - values[2])) {
        tail.kind = Tail::Unclear;
    } else if (last < 0) {
        tail.kind = last < 0.1 * before || before >= 0 ? Tail::Falling : Tail::Flat;
    } else if (drift < 2e-3 * last) {
        tail = {Tail::Power, tail.end, static_cast<double>(last), drift < 1e-10 * last};
    } else if (last > 1.1 * before) {
        tail.kind = Tail::Light;
    } else if (last < 0.9 * before && ratio > 2) {
        tail.kind = last < 0.01 * before ? Tail::Flat : Tail::Slow;
    }
}

} // namespace

int runawayAt(const LossShape& shape, Wide place, int side) {
    const auto at = [&](Wide steps) {
        return shape.at(place + side * steps * LossShape::finest(place));
    };
    const Wide near = at(1e2) - at(1e4);
    const Wide far = at(1e4) - at(1e6);
    return std::abs(near) > 1e-3 && near * far > 0 && std::abs(near) > 0.95 * std::abs(far)
               ? (near > 0 ? 1 : -1)
               : 0;
}

Tail tailOf(const LossShape& shape, Wide mode, int side) {
    Tail tail{.end = lastFinite(shape, mode, side)};

    // An end at a landmark belongs to the function. Any other is where numbers overflow.
    const auto isEnd = [&](Wide landmark) {
        return std::abs(landmark - tail.end) <= 1e7 * LossShape::finest(landmark);
    };
    if (std::abs(tail.end) < furthest && std::ranges::any_of(shape.landmarks, isEnd)) {
        const Wide beyond = shape.at(tail.end + side * 1e7 * LossShape::finest(tail.end));
        const bool wall =
            beyond > 0 || (std::isnan(beyond) && runawayAt(shape, tail.end, -side) > 0);
        tail.kind = wall ? Tail::Wall : (beyond < 0 ? Tail::Falling : Tail::Undefined);
    } else {
        classify(tail, shape, mode);
    }
    return tail;
}

} // namespace lab
