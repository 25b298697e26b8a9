#include "tests/core/cases.h"

#include <boost/math/distributions/cauchy.hpp>
#include <boost/math/distributions/laplace.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/quadrature/tanh_sinh.hpp>

namespace lab {
namespace {

const std::vector<double> places{-7.3, -2.2, -0.93, -0.31, 0.04, 0.27, 0.77, 1.9, 6.1};

/// ∫ f(z) p(z) dz up to `end`, in pieces that meet where the density is not smooth.
double expectation(const Family& family, const std::function<double(double)>& f,
                   double end = infinity) {
    std::vector<double> ends{-infinity, 0, end};
    ends.append_range(family.properties().kinks);
    ends.append_range(family.properties().joints);
    std::ranges::sort(ends);

    boost::math::quadrature::tanh_sinh<double> quadrature;
    double total = 0;
    for (std::size_t k = 1; k < ends.size(); ++k) {
        if (ends[k - 1] < ends[k] && ends[k] <= end) {
            total += quadrature.integrate(
                [&](double z) { return family.density(z) > 0 ? f(z) * family.density(z) : 0; },
                ends[k - 1], ends[k], 1e-11);
        }
    }
    return total;
}

double one(double) {
    return 1;
}

FOR_EVERY_FAMILY(Families);

TEST_P(Families, DensityIntegratesToOne) {
    EXPECT_NEAR(expectation(*family, one), 1, 1e-7);
}

TEST_P(Families, CdfIsTheIntegralOfTheDensity) {
    for (const double z : places) {
        EXPECT_NEAR(family->cdf(z), expectation(*family, one, z), 1e-7) << z;
    }
}

TEST_P(Families, QuantileInvertsTheCdf) {
    for (const double p : {1e-12, 1e-5, 0.003, 0.1, 0.25, 0.37, 0.4999, 0.5, 0.6, 0.97, 0.99999}) {
        EXPECT_NEAR(family->cdf(family->quantile(p)), p, 1e-11 * p + 2e-16) << p;
    }
}

TEST_P(Families, DerivativesMatchFiniteDifferences) {
    constexpr double step = 1e-6;
    for (const double z : places) {
        const LossTerms terms = family->terms(z);
        if (std::isfinite(terms.value)) {
            const LossTerms above = family->terms(z + step);
            const LossTerms below = family->terms(z - step);
            const double tolerance = 1e-6 * (1 + terms.value);
            EXPECT_NEAR(terms.slope, (above.value - below.value) / (2 * step), tolerance) << z;
            EXPECT_NEAR(terms.curvature, (above.slope - below.slope) / (2 * step), tolerance) << z;
        }
    }
}

TEST_P(Families, InformationIsTheMeanSquaredSlope) {
    if (family->properties().bounded) {
        EXPECT_EQ(family->information(), infinity);
    } else {
        EXPECT_NEAR(
            family->information(),
            expectation(*family, [&](double z) { return std::pow(family->terms(z).slope, 2); }),
            1e-6);
    }
}

TEST_P(Families, LoopsOverManyPointsAgreeWithSinglePoints) {
    for (const double reach : {0.99, 30.0, 1e12}) {
        std::vector<double> z = evenlySpaced({-reach, reach}, 2501);
        std::vector<double> slopes(z.size());
        std::vector<double> curvatures(z.size());
        family->derivatives(z, slopes.data(), curvatures.data());

        double total = 0;
        for (std::size_t i = 0; i < z.size(); ++i) {
            const LossTerms terms = family->terms(z[i]);
            total += terms.value;
            ASSERT_NEAR(slopes[i], terms.slope, 1e-12 * (1 + std::abs(terms.slope)));
            ASSERT_NEAR(curvatures[i], terms.curvature, 1e-12 * (1 + std::abs(terms.curvature)));
        }
        EXPECT_THAT(family->totalLoss(z),
                    testing::DoubleNear(total, std::min(1e300, 1e-11 * total)));
    }
}

TEST_P(Families, DeclaredPropertiesHold) {
    const Properties& declared = family->properties();
    bool symmetric = true;
    bool convex = true;
    for (const double z : places) {
        symmetric &= family->loss(z) == family->loss(-z);
        convex &= family->terms(10 * z).curvature >= 0;
        if (declared.homogeneity > 0) {
            EXPECT_NEAR(family->loss(3 * z) / family->loss(z) / std::pow(3, declared.homogeneity),
                        1, 1e-12);
        }
        for (std::size_t k = 0; k < declared.pieces.size(); ++k) {
            const QuadraticPiece& piece = declared.pieces[k];
            if (piece.from <= z &&
                (k + 1 == declared.pieces.size() || z < declared.pieces[k + 1].from)) {
                EXPECT_NEAR(piece.constant + z * (piece.linear + z * piece.quadratic),
                            family->loss(z), 1e-12);
            }
        }
    }
    EXPECT_EQ(declared.symmetric, symmetric);
    EXPECT_EQ(declared.convex, convex);
    EXPECT_EQ(declared.bounded, std::isinf(family->loss(1.001)));
    if (std::isfinite(declared.tailIndex)) {
        EXPECT_NEAR(family->loss(1e9) - family->loss(1e8), (declared.tailIndex + 1) * std::log(10),
                    1e-6);
    }
}

TEST(Densities, MatchThoseOfBoostMath) {
    for (const double z : places) {
        EXPECT_NEAR(familyOf("gaussian")->density(z, 2), pdf(boost::math::normal(0, 2), z), 1e-15);
        EXPECT_NEAR(familyOf("laplace")->density(z, 2), pdf(boost::math::laplace(0, 2), z), 1e-15);
        EXPECT_NEAR(familyOf("cauchy")->density(z, 2), pdf(boost::math::cauchy(0, 2), z), 1e-15);
        EXPECT_NEAR(familyOf("student-t", 4.5)->density(z), pdf(boost::math::students_t(4.5), z),
                    1e-14);
    }
}

TEST(Risk, IsInTextbookForm) {
    const Column residuals{-2, 1, 3};
    EXPECT_DOUBLE_EQ(familyOf("l2")->risk(residuals, 7), 14);
    EXPECT_DOUBLE_EQ(familyOf("l1")->risk(residuals, 7), 6);
    EXPECT_DOUBLE_EQ(familyOf("pinball")->risk(residuals, 7), 3.5);
    EXPECT_NEAR(familyOf("lp", 3)->risk(residuals, 7), 36, 1e-12);
    EXPECT_DOUBLE_EQ(familyOf("minimax")->risk(residuals, 7), 3);
    EXPECT_DOUBLE_EQ(familyOf("epsilon-insensitive")->risk(residuals, 2), 1.5);
}

} // namespace
} // namespace lab
