#include "core/sharing/scripts.h"

#include "core/analysis/analysis.h"
#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/text.h"

#include <fmt/format.h>

#include <ranges>

namespace lab {
namespace {

/// The same in both languages. Names appear nowhere but in such literals.
std::string literal(const std::string& text) {
    std::string quoted = "\"";
    for (const char c : text) {
        quoted += c == '"' || c == '\\' ? "\\" : "";
        quoted += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return quoted + '"';
}

std::string listOf(std::span<const double> values) {
    std::vector<std::string> lines;
    for (std::size_t first = 0; first < values.size(); first += 5) {
        lines.push_back(fmt::format(
            "{}", fmt::join(values.subspan(first, std::min<std::size_t>(5, values.size() - first)),
                            ", ")));
    }
    return joined(lines, ",\n    ");
}

/// The lines that fit y to the matrix X, and leave the weights in `estimates`.
std::string fitting(const Family& family, bool inR) {
    const Properties& properties = family.properties();
    if (isQuadratic(family)) {
        return inR ? "estimates <- coef(lm(y ~ X - 1))"
                   : "import statsmodels.api as sm\nestimates = sm.OLS(y, "
                     "X).fit(method=\"qr\").params";
    }
    if (properties.labels && family.hasDensity()) {
        return inR ? "estimates <- coef(glm(y ~ X - 1, family = binomial))"
                   : "import statsmodels.api as sm\nestimates = sm.Logit(y, "
                     "X).fit(disp=False).params";
    }
    if (properties.homogeneity == 1) {
        const double tau = properties.pieces[1].linear /
                           (properties.pieces[1].linear - properties.pieces[0].linear);
        // The QuantReg of statsmodels is approximate, and stops far from the optimum on some data.
        return inR ? fmt::format("estimates <- coef(quantreg::rq(y ~ X - 1, tau = {}))", tau)
                   : fmt::format(
                         "from scipy.optimize import linprog\n"
                         "tau = {}\n"
                         "dual = linprog(-y, A_eq=X.T, b_eq=0 * X[0], bounds=(tau - 1, tau))\n"
                         "estimates = -dual.eqlin.marginals",
                         tau);
    }
    throw InputError("Scripts are for L2, L1, pinball and log-loss, which standard packages fit.");
}

std::string shellWord(const std::string& word) {
    if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789=.,+-") == std::string::npos) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return quoted + "'";
}

} // namespace

std::string scriptFor(const Scene& scene, Language language) {
    if (scene.model.hasPrior()) {
        throw InputError("Scripts are for fits with no prior.");
    }
    const bool inR = language == Language::R;
    const std::string call = fitting(*scene.assumed().make(), inR);
    const std::shared_ptr<const Sample> sample = withSample(scene).sample;
    const auto define = [inR](const std::string& name, const Column& values) {
        return inR ? fmt::format("{} <- c(\n    {})\n", name, listOf(values))
                   : fmt::format("{} = np.array([\n    {}], dtype=float)\n", name, listOf(values));
    };

    std::string data = define("y", sample->y);
    std::vector<std::string> columns(scene.model.terms.intercept ? 1 : 0,
                                     inR ? "rep(1, length(y))" : "np.ones(len(y))");
    for (std::size_t j = 1; j <= sample->features.size(); ++j) {
        data += define(fmt::format("x{}", j), sample->features[j - 1]);
        for (int power = 1; power <= scene.model.terms.degree; ++power) {
            columns.push_back(power == 1 ? fmt::format("x{}", j)
                                         : fmt::format("x{}**{}", j, power));
        }
    }
    const auto names = termNames(*sample, scene.model.terms) | std::views::transform(literal) |
                       std::ranges::to<std::vector>();

    const std::string heading = fmt::format("# {}, as fitted in Likelihood Lab.\n",
                                            capitalised(scene.assumed().kind->method));
    if (inR) {
        return fmt::format("{}{}\nX <- cbind({})\n{}\nterms <- c({})\ncat(paste(terms, "
                           "format(estimates, digits = 12)), sep = \"\\n\")\n",
                           heading, data, joined(columns), call, joined(names));
    }
    return fmt::format("{}import numpy as np\n\n{}\nX = "
                       "np.column_stack([{}])\n{}\nfor term, estimate in zip([{}], "
                       "estimates):\n    print(term, estimate)\n",
                       heading, data, joined(columns), call, joined(names));
}

std::string commandFor(const Scene& scene, const std::vector<std::string>& words) {
    std::string line = "likelihood-lab";
    for (const std::string& word : words) {
        line += " " + shellWord(word);
    }
    if (scene.hasImportedData()) {
        return line + " --scene scene.likelihood";
    }
    for (const auto& [name, value] : settingsBetween({}, scene)) {
        line += " " + shellWord(fmt::format("--{}={}", name, value));
    }
    return line;
}

} // namespace lab
