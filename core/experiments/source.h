#pragma once

#include "core/data/simulation.h"
#include "core/fit/fit.h"

#include <memory>
#include <optional>

namespace lab {

struct Analysis;

/// Where fresh samples come from: the world or, for the user's own data, the fitted model.
struct Source {
    World world;
    FitOptions options;
    std::size_t coefficient = 0;          ///< The one that is followed: the slope, if there is one.
    double truth = 0;                     ///< Its true value.
    std::shared_ptr<const Sample> data{}; ///< The user's, which lends its x.
    Column means{};

    /// Sample `number`, from 1. For the user's data, another n picks rows at random.
    Sample draw(std::size_t number, std::size_t n, const Family& noise) const;
};

/// Empty if the user's data leave no model to draw from.
std::optional<Source> sourceOf(const Analysis& analysis);

/// Whether the fit stands for a sample in an experiment, or counts as failed.
inline bool succeeded(const Fit& fit) {
    return fit.hasEstimate() && fit.status != Status::IterationLimit &&
           fit.status != Status::Impossible;
}

} // namespace lab
