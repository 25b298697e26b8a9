#pragma once

#include "core/data/simulation.h"
#include "core/fit/fit.h"
#include "core/scene/parameter.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

namespace lab {

inline FamilyChoice choiceOf(std::string_view name, std::optional<double> shape = {}) {
    FamilyChoice choice = FamilyChoice::standard(*findFamilyKind(name));
    choice.shape = shape.value_or(choice.shape);
    return choice;
}

inline std::shared_ptr<const Family> familyOf(std::string_view name,
                                              std::optional<double> shape = {}) {
    return choiceOf(name, shape).make();
}

/// Every family with its default shape and with the two ends of its slider.
inline std::vector<FamilyChoice> everyFamily() {
    std::vector<FamilyChoice> choices;
    for (const FamilyKind& kind : familyKinds()) {
        choices.push_back(FamilyChoice::standard(kind));
        if (kind.shape) {
            choices.push_back({&kind, kind.shape->range.slider.low});
            choices.push_back({&kind, kind.shape->range.slider.high});
        }
    }
    return choices;
}

inline Scene sceneWith(const Settings& settings) {
    Scene scene;
    applySettings(scene, settings);
    return scene;
}

class FamilyTest : public testing::TestWithParam<FamilyChoice> {
protected:
    std::shared_ptr<const Family> family = GetParam().make();
};

inline std::string familyTestName(const testing::TestParamInfo<FamilyChoice>& info) {
    std::string name = fmt::format("{}_{}", info.param.kind->loss, info.param.shape);
    std::ranges::replace_if(name, [](char c) { return c == '-' || c == '.'; }, '_');
    return name;
}

#define FOR_EVERY_FAMILY(Suite)                                                                    \
    class Suite : public FamilyTest {};                                                            \
    INSTANTIATE_TEST_SUITE_P(Every, Suite, testing::ValuesIn(everyFamily()), familyTestName)

inline Sample heavyTailed(std::size_t n, std::uint64_t seed) {
    return simulate({.noise = choiceOf("student-t", 2), .n = n, .seed = seed, .xRange = {-4, 10}});
}

/// Rounded so coarsely that many points coincide or line up.
inline Sample withTies(Sample sample) {
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sample.features[0][i] = std::round(sample.features[0][i] / 2);
        sample.y[i] = std::round(sample.y[i]);
    }
    return sample;
}

/// From raw coefficients, intercept first, of a polynomial in the first feature.
inline Column plainResiduals(const Sample& sample, const std::vector<double>& coefficients) {
    Column residuals = sample.y;
    for (std::size_t i = 0; i < sample.size(); ++i) {
        for (std::size_t k = 0; k < coefficients.size(); ++k) {
            residuals[i] -= coefficients[k] * std::pow(sample.features[0][i], k);
        }
    }
    return residuals;
}

/// Summed point by point, with none of the product's fast paths.
inline double plainNll(const Sample& sample, const Family& family,
                       const std::vector<double>& coefficients, double scale) {
    double total = 0;
    for (const double residual : plainResiduals(sample, coefficients)) {
        total += family.negativeLogDensity(residual, scale);
    }
    return total;
}

} // namespace lab
