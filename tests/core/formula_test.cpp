#include "core/analysis/analysis.h"
#include "core/error.h"
#include "core/families/typed.h"
#include "tests/core/cases.h"

#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace lab {
namespace {

using testing::HasSubstr;

Verdict verdictOn(const std::string& text, double b = 1) {
    return study({text, false, b})->verdict;
}

TEST(Formulas, TakeWhatStudentsType) {
    for (const auto& [text, value] : {std::pair("2r", -6.0),
                                      {"|r|", 3},
                                      {"r**2", 9},
                                      {"r²", 9},
                                      {"-r^2", -9},
                                      {"2^-1", 0.5},
                                      {"2^3^2", 512},
                                      {"ln(e)", 1},
                                      {"2pi", 2 * std::numbers::pi},
                                      {"||r|−5|", 2},
                                      {"2|r|(r+4)", 6},
                                      {"1e-1r", -0.3},
                                      {"if(r<=0; 1; 2)", 1},
                                      {"MAX(0, 1-R)", 4}}) {
        EXPECT_NEAR(parseFormula(text).terms(-3).value, value, 1e-14) << text;
    }
}

TEST(Formulas, NameThePositionOfASlip) {
    for (const auto& [text, words] :
         {std::pair<std::string, std::string>("0,5*r", "character 2 of the formula: a comma"),
          {"r=1", "character 2"},
          {"r²+^2", "character 4"},
          {"foo(r)", "“foo”"},
          {"(r", "“)”"},
          {"", "it ends"},
          {"1/2r", "above or below"},
          {"r 2", "character 3"},
          {"1e999", "range"},
          {"max(0,5,r)", "a comma"},
          {"r²²", "several digits"},
          {std::string(99, '('), "deep"},
          {std::string(1001, '1'), "limit"}}) {
        EXPECT_THAT([typed = text] { parseFormula(typed); },
                    testing::ThrowsMessage<InputError>(HasSubstr(words)))
            << text;
    }
}

TEST(Formulas, HaveTheDerivativesThatFiniteDifferencesGive) {
    const Formula formula = parseFormula("sqrt(r)*exp(-r)/cosh(r) + r^r - log10(r)*sin(r)^3 + "
                                         "atan(tanh(r)) + max(cos(r), ln(sinh(r)))");
    for (const double r : {0.3, 1.1, 2.5}) {
        EXPECT_NEAR(formula.terms(r).slope,
                    (formula.terms(r + 1e-6).value - formula.terms(r - 1e-6).value) / 2e-6, 1e-6);
        EXPECT_NEAR(formula.terms(r).curvature,
                    (formula.terms(r + 1e-6).slope - formula.terms(r - 1e-6).slope) / 2e-6, 1e-6);
    }
}

TEST(Verdicts, GiveEveryFamilyBackWhateverItsShiftAndScale) {
    const std::map<std::string, std::string> formulas{
        {"gaussian", "z^2/2"},
        {"laplace", "|z|"},
        {"huber", "if(|z|<1.345, z^2/2, 1.345(|z|-1.345/2))"},
        {"student-t", "2log(1+z^2/3)"},
        {"cauchy", "log(1+z^2)"},
        {"sech", "log(cosh(z))"},
        {"asymmetric-laplace", "z*(0.75-(z<0))"},
        {"flat-top", "max(0,|z|-0.5)"},
        {"generalized-normal", "|z|^1.5/1.5"},
        {"uniform", "if(|z|<=1,0,inf)"}};
    std::mt19937_64 engine(4);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (const FamilyKind& kind : familyKinds()) {
        for (int trial = 0; trial < 6; ++trial) {
            const double scale = std::pow(10, 5 * unit(engine));
            const double shift = scale * std::pow(10, 3 * unit(engine)) * unit(engine);
            std::string text;
            for (const char c : formulas.at(kind.noise)) {
                text += c == 'z' ? fmt::format("((r-({}))/{})", shift, scale) : std::string(1, c);
            }
            const Verdict verdict = verdictOn(text + "+7");
            ASSERT_TRUE(verdict.likeness) << text << ": " << verdict.sentence;
            const auto family = FamilyChoice::standard(kind).make();
            EXPECT_EQ(verdict.likeness->family.kind, &kind) << text;
            EXPECT_NEAR(*verdict.a, 7 - std::log(scale) - family->logNormaliser(), 1e-7) << text;
            EXPECT_NEAR((verdict.quantile(0.9) - shift) / scale, family->quantile(0.9), 1e-6)
                << text;
        }
    }
}

TEST(Verdicts, HoldForAwkwardLosses) {
    const double rootPi = std::sqrt(std::numbers::pi);
    for (const auto& [text, area] : {std::pair("min(r^2, 1e6(r-50)^2)", rootPi * 1.001),
                                     {"1e-30r^2", rootPi * 1e15},
                                     {"-log(1-r^2)", 4.0 / 3},
                                     {"exp(r)-r", 1.0},
                                     {"1.01log(1+|r|)", 200.0},
                                     {"|r|^0.2", 240.0},
                                     {"if(r<0,inf,r)", 1.0}}) {
        EXPECT_NEAR(verdictOn(text).a.value_or(99), -std::log(area), 1e-7) << text;
    }
    for (const char* text :
         {"r", "5", "r^3", "sin(r)", "tanh(r)^2", "r^2/(1+r^2)", "1-exp(-r^2)", "log(1+exp(-r))",
          "min(r^2,1e9)", "r^2-1e-20r^4", "log(1+log(1+r^2))", "1/r^2", "exp(r)"}) {
        EXPECT_EQ(verdictOn(text).kind, Verdict::None) << text << ": " << verdictOn(text).sentence;
    }
    for (const char* text : {"log(abs(r))+r^2", "sqrt(r)", "r^2*sin(r)^2", "0/0", "r^2-1/|r-3|"}) {
        EXPECT_EQ(verdictOn(text).kind, Verdict::Undecided)
            << text << ": " << verdictOn(text).sentence;
    }
    EXPECT_NEAR(*verdictOn("log(1+r^2)", 0.5).leastB, 0.5, 1e-12);
    EXPECT_EQ(verdictOn("log(1+r^2)", 0.5).kind, Verdict::NeedsLargerB);
    EXPECT_FALSE(verdictOn("log(1+r^2)").mean);
    EXPECT_NEAR(*verdictOn("exp(r)-r").mean, -std::numbers::egamma, 1e-9);
}

TEST(TypedLosses, ReachTheOptimumOfTheFamilyThatTheyShift) {
    const Sample sample = heavyTailed(150, 7);
    for (const auto& [text, loss] : {std::pair("(r-2)^2", "l2"),
                                     {"3|r+1|", "l1"},
                                     {"|r|", "l1"},
                                     {"log(1+(r-1)^2)", "cauchy"},
                                     {"if(|r-3|<1,0,inf)", "minimax"}}) {
        const Fit typed = fit(sample, *typedFamily({text}));
        const Fit known = fit(sample, *familyOf(loss));
        EXPECT_NEAR(*typed.nll, *known.nll, 1e-5) << text;
        EXPECT_NEAR(typed.coefficients[1], known.coefficients[1], 1e-4) << text;
    }
}

TEST(TypedLosses, WithAKinkReachTheOptimumAtAHighDegree) {
    const Sample sample = heavyTailed(2000, 3);
    for (const int degree : {4, 9, 15}) {
        EXPECT_NEAR(*fit(sample, *typedFamily({"|r+1|"}), {{degree}}).nll,
                    *fit(sample, *familyOf("l1"), {{degree}}).nll, 1e-4)
            << degree;
    }
}

TEST(TypedLosses, SumToWhatTheirPointsGive) {
    const std::vector<double> places = evenlySpaced({-900, 700}, 601);
    for (const char* text : {"r^4+|r|^3", "log(cosh(r))", "if(r<1,-r,tanh(r))", "max(0,1-r)"}) {
        const Formula formula = parseFormula(text);
        long double expected = 0;
        for (const double r : places) {
            expected += formula(r);
        }
        EXPECT_NEAR(formula.sum(places) / static_cast<double>(expected), 1, 1e-13) << text;
    }
}

TEST(TypedLosses, WithNoDensityStillFitAndOnesWithADensityGiveNoise) {
    const Analysis clipped =
        analyse(sceneWith({{"outliers", "0.3"}, {"loss-formula", "min(r^2,4)"}}),
                {Part::Surface, Part::Residuals});
    EXPECT_NEAR(clipped.fit().coefficients[0], 0, 0.4);
    EXPECT_FALSE(clipped.fit().nll || clipped.surface || clipped.check);
    EXPECT_FALSE(fit(heavyTailed(20, 1), *typedFamily({"-r^2"})).hasEstimate());

    const Analysis linex =
        analyse(sceneWith({{"loss-formula", "exp(r)-r"}, {"noise", "typed"}, {"n", "5000"}}),
                {Part::Residuals});
    EXPECT_NEAR(linex.fit().coefficients[0], 0, 0.05);
    EXPECT_NEAR(linex.scale(), 1, 0.04);
    EXPECT_THAT(analyse(sceneWith({{"loss-formula", "r"}, {"noise", "typed"}}), {}).obstacle,
                HasSubstr("no density"));
}

TEST(Labels, AreFittedAtTheOptimumOfEitherLoss) {
    for (const char* loss : {"log-loss", "hinge"}) {
        for (const std::size_t n : {30, 3000}) {
            const Sample sample = simulate({.noise = choiceOf("bernoulli"), .n = n});
            const auto family = familyOf(loss);
            const Fit result = fit(sample, *family);
            for (const Point step : Window{{-1e-4, 1e-4}, {-2e-4, 1e-4}}.corners()) {
                double risk = 0;
                for (std::size_t i = 0; i < n; ++i) {
                    risk +=
                        family->loss((2 * sample.y[i] - 1) *
                                     (result.coefficients[0] + step.y +
                                      (result.coefficients[1] + step.x) * sample.features[0][i]));
                }
                EXPECT_GE(risk, *result.risk - 1e-10) << loss;
                EXPECT_LT(risk, *result.risk + 0.05) << loss;
            }
        }
    }
}

TEST(Labels, AreSeparatedEvenByATieAndMustBeBinary) {
    const auto statusOf = [](const Column& x, const Column& y) {
        return fit({{x}, y}, *familyOf("log-loss")).status;
    };
    EXPECT_EQ(statusOf({1, 2, 3, 4}, {0, 0, 1, 1}), Status::Separated);
    EXPECT_EQ(statusOf({1, 2, 2, 4}, {0, 0, 1, 1}), Status::Separated);
    EXPECT_EQ(statusOf({1, 2, 3, 4}, {1, 1, 1, 1}), Status::Separated);
    EXPECT_EQ(statusOf({1, 2.001, 2, 4}, {0, 0, 1, 1}), Status::Converged);
    EXPECT_THROW(statusOf({1, 2, 3}, {0, 1, 2}), InputError);
}

} // namespace

} // namespace lab
