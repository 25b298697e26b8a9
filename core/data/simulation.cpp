#include "core/data/simulation.h"

#include "core/error.h"
#include "core/numeric/scramble.h"

#include <boost/random/mersenne_twister.hpp>
#include <cmath>

namespace lab {
namespace {

/// The top 52 bits, as the middle of their cell in (0, 1).
double toUniform(std::uint64_t bits) {
    return (static_cast<double>(static_cast<std::int64_t>(bits >> 12)) + 0.5) * 0x1p-52;
}

/// Multiples of the golden ratio fill (0, 1) evenly. So the count of outliers is within two or
/// three of the share, and raising n or the share keeps those already there.
bool isOutlier(std::size_t row, double share) {
    return toUniform((row + 1) * 0x9E3779B97F4A7C15U) < share;
}

/// The same with multiples of √2, so that they are other rows.
bool isFarOut(std::size_t row, double share) {
    return toUniform((row + 1) * 0x6A09E667F3BCC909U) < share;
}

} // namespace

std::uint64_t World::stream() const {
    return sample == 1 ? seed : scrambled(scrambled(seed) + sample);
}

Draws draw(std::uint64_t seed, std::size_t n, const Family& noise) {
    if (!noise.hasDensity()) {
        throw InputError("The typed loss gives no density, so no noise can be drawn from it.");
    }

    // The standard fixes this engine's output, but not that of its distributions. Boost's is the
    // same engine, and faster.
    boost::random::mt19937_64 engine(seed);

    Draws draws{Column(n), Column(n), Column(n)};
    for (std::size_t i = 0; i < n; ++i) {
        draws.position[i] = toUniform(engine());
        draws.level[i] = toUniform(engine());
        draws.noise[i] = noise.quantile(draws.level[i]);
    }
    return draws;
}

Sample simulate(const World& world, const Draws& draws) {
    Sample sample;
    Column& x = sample.features.emplace_back(world.n);
    sample.y.resize(world.n);

    for (std::size_t i = 0; i < world.n; ++i) {
        const double z = isOutlier(i, world.outliers) ? 5 + 5 * draws.level[i] : draws.noise[i];
        const double spread =
            world.growth == 1 ? 1 : std::pow(world.growth, draws.position[i] - 0.5);
        x[i] = world.xRange.at(draws.position[i]);
        sample.y[i] = world.noise.kind->labels ? static_cast<double>(world.truth(x[i]) + z > 0)
                                               : world.truth(x[i]) + world.scale * spread * z;
        if (isFarOut(i, world.leverage)) {
            x[i] = world.xRange.at(2.5 + draws.position[i] / 2);
        }
    }
    return sample;
}

Sample simulate(const World& world) {
    return simulate(world, draw(world.stream(), world.n, *world.noise.make()));
}

} // namespace lab
