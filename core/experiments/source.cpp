#include "core/experiments/source.h"

#include "core/analysis/analysis.h"

namespace lab {

Sample Source::draw(std::size_t number, std::size_t n, const Family& noise) const {
    World one = world;
    one.sample = number;
    one.n = n;
    const Draws draws = lab::draw(one.stream(), n, noise);
    if (!data) {
        return simulate(one, draws);
    }

    std::vector<std::size_t> rows(n);
    for (std::size_t i = 0; i < n; ++i) {
        rows[i] =
            n == data->size()
                ? i
                : static_cast<std::size_t>(draws.position[i] * static_cast<double>(data->size()));
    }
    Sample sample = data->subset(rows);
    for (std::size_t i = 0; i < n; ++i) {
        const double y = means[rows[i]] + world.scale * draws.noise[i];
        sample.y[i] = world.noise.kind->labels ? static_cast<double>(y > 0) : y;
    }
    return sample;
}

std::optional<Source> sourceOf(const Analysis& analysis) {
    const Scene& scene = analysis.scene;
    const Terms terms = scene.model.terms;
    Source source{scene.world, scene.model.fitOptions(),
                  terms.intercept && terms.degree > 0 ? 1U : 0U};
    if (!scene.data) {
        source.truth =
            terms.degree > 0 ? scene.world.slope : scene.world.truth(scene.world.xRange.centre());
        return source;
    }

    const Fit& fit = analysis.fit();
    if (!fit.nll) {
        return std::nullopt;
    }
    source.world = {scene.assumed(), fit.scale.value_or(1), fit.n, scene.world.seed};
    source.truth = fit.coefficients[source.coefficient];
    source.data = analysis.sample;
    source.means = fit.curve.predictions(*analysis.sample);
    return source;
}

} // namespace lab
