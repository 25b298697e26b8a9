#include "core/formula/landmarks.h"

#include "core/formula/formula.h"

#include <algorithm>
#include <cmath>

namespace lab {
namespace {

constexpr std::size_t mostLandmarks = 48;

/// Unless there are too many, or one is already there.
void keep(std::vector<Wide>& landmarks, Wide place, Wide closeness) {
    const auto isSame = [&](Wide other) {
        return std::abs(other - place) <= closeness * LossShape::finest(place);
    };
    if (landmarks.size() < mostLandmarks && std::ranges::none_of(landmarks, isSame)) {
        landmarks.insert(std::ranges::upper_bound(landmarks, place), place);
    }
}

std::vector<Wide> innerAt(const Formula& formula, Wide r) {
    std::vector<Wide> inner;
    formula(r, &inner);
    return inner;
}

Wide zeroBetween(const Formula& formula, std::size_t which, Wide low, Wide high) {
    const bool rises = innerAt(formula, low)[which] < 0;
    for (int step = 0; step < 70; ++step) {
        const Wide middle = (low + high) / 2;
        const Wide value = innerAt(formula, middle)[which];
        if (value == 0) {
            return middle;
        }
        ((value < 0) == rises ? low : high) = middle;
    }
    return low;
}

} // namespace

Wide LossShape::finest(Wide place) {
    return std::max<Wide>(1e-24, 1e-15 * std::abs(place));
}

std::vector<Wide> LossShape::knots(Wide reach) const {
    std::vector<Wide> places = landmarks;
    for (std::size_t k = 0; k < landmarks.size(); ++k) {
        const Wide left = k > 0 ? (landmarks[k] - landmarks[k - 1]) / 2 : reach;
        const Wide right = k + 1 < landmarks.size() ? (landmarks[k + 1] - landmarks[k]) / 2 : reach;
        for (const Wide limit : {-left, right}) {
            Wide distance = finest(landmarks[k]);
            while (distance < std::abs(limit)) {
                places.push_back(landmarks[k] + std::copysign(distance, limit));
                distance *= 4;
            }
        }
        places.push_back(landmarks[k] + right);
    }
    places.push_back(landmarks[0] - reach);
    std::ranges::sort(places);
    return places;
}

LossShape shapeOf(const Formula& formula) {
    LossShape shape{[formula](Wide r) { return formula(r); }, {0}};

    // Each pass looks more closely around what the last one found.
    for (std::size_t known = 0, pass = 0; known < shape.landmarks.size() && pass < 3; ++pass) {
        known = shape.landmarks.size();
        const std::vector<Wide> knots = shape.knots(1e30);
        std::vector<Wide> before = innerAt(formula, knots[0]);
        for (std::size_t k = 1; k < knots.size() && shape.landmarks.size() < mostLandmarks; ++k) {
            const std::vector<Wide> here = innerAt(formula, knots[k]);
            const bool besideLandmark = knots[k] - knots[k - 1] < 100 * LossShape::finest(knots[k]);
            for (std::size_t j = 0; j < here.size() && !besideLandmark; ++j) {
                if ((before[j] < 0 && here[j] >= 0) ||
                    (before[j] > 0 && here[j] <= 0 && std::signbit(here[j]))) {
                    keep(shape.landmarks, zeroBetween(formula, j, knots[k - 1], knots[k]), 10);
                } else if (before[j] > 0 && here[j] == 0 && k + 1 < knots.size() &&
                           innerAt(formula, knots[k + 1])[j] < 0) {
                    keep(shape.landmarks, knots[k], 10);
                }
            }
            before = here;
        }
    }
    return shape;
}

void addMinima(LossShape& shape) {
    const std::vector<Wide> knots = shape.knots(1e30);
    std::vector<Wide> values(knots.size());
    std::ranges::transform(knots, values.begin(), shape.at);

    for (std::size_t k = 1; k + 1 < knots.size(); ++k) {
        const Wide noise = 1e-15 * (1e-3 + std::abs(values[k]));
        if (!(values[k] + noise < values[k - 1] && values[k] <= values[k + 1]) ||
            std::ranges::binary_search(shape.landmarks, knots[k])) {
            continue;
        }
        Wide low = knots[k - 1];
        Wide high = knots[k + 1];
        for (int step = 0; step < 100; ++step) {
            const Wide third = (high - low) / 3;
            if (shape.at(low + third) < shape.at(high - third)) {
                high -= third;
            } else {
                low += third;
            }
        }
        keep(shape.landmarks, low, 1e3);
    }
}

} // namespace lab
