// The exact solvers against GLPK.

#include "tests/core/cases.h"

#include <glpk.h>

namespace lab {
namespace {

struct Penalty {
    double above = 1;
    double below = 1;
    double tube = 0;
    bool worstOnly = false;
};

/// The least total slack, where slack ≥ above·(r − tube) and slack ≥ below·(−r − tube).
double leastSlack(const Sample& sample, int degree, Penalty penalty) {
    const int n = static_cast<int>(sample.size());
    const int p = degree + 1;
    const std::shared_ptr<glp_prob> problem(glp_create_prob(), glp_delete_prob);
    glp_add_cols(problem.get(), p + n);
    glp_add_rows(problem.get(), 2 * n);
    for (int j = 1; j <= p + n; ++j) {
        glp_set_col_bnds(problem.get(), j, j <= p ? GLP_FR : GLP_LO, 0, 0);
        glp_set_obj_coef(problem.get(), j, j <= p ? 0 : 1);
    }

    for (int row = 0; row < 2 * n; ++row) {
        const int i = row / 2;
        const double weight = row % 2 == 0 ? penalty.above : -penalty.below;
        std::vector<int> columns{0, p + 1 + (penalty.worstOnly ? 0 : i)};
        std::vector<double> values{0, 1};
        for (int k = 0; k < p; ++k) {
            columns.push_back(k + 1);
            values.push_back(weight * std::pow(sample.features[0][i], k));
        }
        glp_set_mat_row(problem.get(), row + 1, p + 1, columns.data(), values.data());
        glp_set_row_bnds(problem.get(), row + 1, GLP_LO,
                         weight * sample.y[i] - std::abs(weight) * penalty.tube, 0);
    }

    glp_term_out(GLP_OFF);
    glp_simplex(problem.get(), nullptr);
    EXPECT_EQ(glp_get_status(problem.get()), GLP_OPT);
    return glp_get_obj_val(problem.get());
}

TEST(LinearProgrammes, ReachTheOptimumWithAndWithoutTies) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Sample plain = heavyTailed(seed <= 2 ? 1300 : 12 + 3 * seed, seed);
        const Sample sample = seed % 2 == 0 ? withTies(plain) : plain;
        const int degree = seed <= 2 ? 1 : static_cast<int>(seed / 2 % 4);
        const auto expectRisk = [&](const FamilyChoice& choice, Penalty penalty) {
            const auto scale = penalty.worstOnly ? std::nullopt : std::optional(1.0);
            const Fit result = fit(sample, *choice.make(), {{degree}, scale});
            const double least = leastSlack(sample, degree, penalty);
            EXPECT_NE(result.status, Status::IterationLimit);
            EXPECT_NEAR(*result.risk, least, 1e-9 * least) << choice.kind->loss << " " << seed;
        };

        expectRisk(choiceOf("l1"), {});
        expectRisk(choiceOf("pinball", 0.9), {0.9, 0.1});
        expectRisk(choiceOf("epsilon-insensitive", 0.5), {.tube = 0.5});
        expectRisk(choiceOf("minimax"), {.worstOnly = true});
    }
}

TEST(LinearProgrammes, FinishOnManyTiedPoints) {
    const Sample sample = withTies(heavyTailed(200'000, 1));
    for (const char* loss : {"l1", "pinball", "epsilon-insensitive", "minimax"}) {
        const auto family = familyOf(loss);
        const Fit result = fit(sample, *family);
        EXPECT_NE(result.status, Status::IterationLimit) << loss;
        for (const double step : {-1e-4, 1e-4}) {
            const std::vector<double> nearby{result.coefficients[0] + step, result.coefficients[1]};
            EXPECT_GE(plainNll(sample, *family, nearby, *result.scale), *result.nll * (1 - 1e-10))
                << loss;
        }
    }
}

} // namespace
} // namespace lab
