#include "core/lesson/measures.h"

#include "core/error.h"
#include "core/numeric/order.h"
#include "core/scene/parameter.h"

#include <fmt/core.h>

#include <map>
#include <numeric>

namespace lab {
namespace {

using Number = std::optional<double>;
using Measures = std::map<std::string, Measure>;

/// `holder` gives a pointer or an optional, and `read` takes the number from what that holds.
template <class Holder, class Read>
Measure from(Needs needs, const Holder& holder, Read read) {
    return {needs, [=](const Analysis& analysis) -> Number {
                const auto& held = std::invoke(holder, analysis);
                return held ? Number(std::invoke(read, *held)) : std::nullopt;
            }};
}

Number coefficient(const Fit& fit, std::size_t index) {
    return index < fit.coefficients.size() ? Number(fit.coefficients[index]) : std::nullopt;
}

double meanOf(const Column& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

void addFits(Measures& all) {
    using Holder = std::function<const Fit*(const Analysis&)>;
    for (const auto& [name, fit] :
         {std::pair<std::string, Holder>(
              "fit", [](const Analysis& a) { return a.fitted ? &a.fit() : nullptr; }),
          {"pinned", [](const Analysis& a) { return a.pinned.get(); }}}) {
        all[name + "-intercept"] = from({}, fit, [](const Fit& f) { return coefficient(f, 0); });
        all[name + "-slope"] = from({}, fit, [](const Fit& f) {
            return coefficient(f, f.curve.basis.terms().intercept ? 1 : 0);
        });
        all[name + "-scale"] = from({}, fit, &Fit::scale);
        all[name + "-nll"] = from({}, fit, &Fit::nll);
        all[name + "-risk"] = from({}, fit, &Fit::risk);
        for (std::size_t j = 1; j <= 9; ++j) {
            all[fmt::format("{}-weight-{}", name, j)] =
                from({}, fit, [j](const Fit& f) { return coefficient(f, j); });
        }
    }
    all["your-nll"] = from({}, &Analysis::guessed, &Guessed::nll);
    all["your-risk"] = from({}, &Analysis::guessed, &Guessed::risk);
    all["your-slope"] =
        from({}, &Analysis::guessed, [](const Guessed& yours) { return yours.guess.slope; });
    all["your-share"] = {{}, [](const Analysis& a) {
                             return a.guessed && a.fit().nll
                                        ? Number(std::exp(*a.fit().nll - a.guessed->nll))
                                        : std::nullopt;
                         }};
    all["truth-nll"] = from({}, &Analysis::fitted, &Fitted::truthNll);
    all["mse"] = from({}, &Analysis::fitted, [](const Fitted& fitted) {
        const Column& r = fitted.residuals;
        return std::inner_product(r.begin(), r.end(), r.begin(), 0.0) /
               static_cast<double>(r.size());
    });
    all["share-below"] = from({}, &Analysis::fitted, [](const Fitted& fitted) {
        return static_cast<double>(
                   std::ranges::count_if(fitted.residuals, [](double r) { return r < 0; })) /
               static_cast<double>(fitted.residuals.size());
    });
    all["rows"] = from({}, &Analysis::sample, &Sample::size);
    all["mean-y"] =
        from({}, &Analysis::sample, [](const Sample& sample) { return meanOf(sample.y); });
    all["median-y"] = from({}, &Analysis::sample, [](const Sample& sample) {
        Column sorted = sample.y;
        sortAscending(sorted);
        return quantileOfSorted(sorted, 0.5);
    });
}

void addPages(Measures& all) {
    for (const auto& [name, verdict] : {std::pair("qq-consistent", QqVerdict::Consistent),
                                        {"qq-heavier", QqVerdict::HeavierTails}}) {
        all[name] = from(
            {Part::Residuals}, &Analysis::check,
            [wanted = verdict](const ResidualCheck& check) { return check.verdict == wanted; });
    }
    all["product"] = from({Part::Derivation}, &Analysis::derivation,
                          [](const Derivation& d) { return d.product[d.indexOf(0)]; });
    all["constant"] = from({Part::Derivation}, &Analysis::derivation, &Derivation::constant);
    all["arrives"] = from({Part::Descent}, &Analysis::descent,
                          [](const Descent& d) { return d.outcome == Descent::Arrives; });
    all["least-eigenvalue"] = from({Part::Descent}, &Analysis::landscape, [](const Landscape& l) {
        return l.best.hessian.eigenvalues(l.oneDimension()).low;
    });
    all["condition"] = from({Part::NormalEquation}, &Analysis::normal, &NormalEquation::condition);
    all["inverse-digits"] =
        from({Part::NormalEquation}, &Analysis::normal, &NormalEquation::digitsByInverse);
    all["qr-digits"] = from({Part::NormalEquation}, &Analysis::normal, &NormalEquation::digitsByQr);
    all["is-density"] = from({Part::Profile}, &Analysis::profile, [](const LossProfile& p) {
        return p.verdict.kind == Verdict::Density;
    });
    all["never-density"] = from({Part::Profile}, &Analysis::profile, [](const LossProfile& p) {
        return p.verdict.kind == Verdict::None;
    });
    all["least-b"] = from({Part::Profile}, &Analysis::profile,
                          [](const LossProfile& p) { return p.verdict.leastB; });
    all["a"] =
        from({Part::Profile}, &Analysis::profile, [](const LossProfile& p) { return p.verdict.a; });
    all["noise-mean"] = from({Part::Profile}, &Analysis::profile,
                             [](const LossProfile& p) { return p.verdict.mean; });
}

void addExperiments(Measures& all) {
    for (std::size_t k = 0; k < limits::comparedLosses; ++k) {
        const auto summary = [k](const Analysis& a) {
            const auto& repeats = a.experiments.repeats;
            return repeats && k < repeats->summaries.size() ? &repeats->summaries[k] : nullptr;
        };
        all[fmt::format("sd-{}", k + 1)] =
            from({Part::Repeats}, summary, &Repeats::Summary::deviation);
        for (const auto& [name, field] : {std::pair("mean", &Repeats::Summary::mean),
                                          {"closest", &Repeats::Summary::closest},
                                          {"coverage", &Repeats::Summary::coverage}}) {
            all[fmt::format("{}-{}", name, k + 1)] =
                from({Part::Repeats}, summary, [which = field](const Repeats::Summary& s) {
                    return s.*which ? Number((s.*which)->value) : std::nullopt;
                });
        }
    }
    all["test-mse"] = {
        {Part::LittleData}, [](const Analysis& a) {
            const auto& little = a.experiments.littleData;
            return little && little->test && a.fit().hasEstimate()
                       ? Number(meanSquaredError(a.fit().curve, *little->test, *a.family))
                       : std::nullopt;
        }};
}

} // namespace

Measure measureNamed(const std::string& name) {
    static const Measures all = [] {
        Measures measures;
        addFits(measures);
        addPages(measures);
        addExperiments(measures);
        return measures;
    }();
    if (all.contains(name)) {
        return all.at(name);
    }

    const auto setting = std::ranges::find(parameters(), name, &Parameter::name);
    if (setting == parameters().end() || !std::holds_alternative<double>(setting->get({}))) {
        throw InputError(fmt::format(
            "There is no number called {{{}}}. To write a brace, put \\ before it.", name));
    }
    return {{}, [setting](const Analysis& analysis) {
                return std::get<double>(setting->get(analysis.scene));
            }};
}

} // namespace lab
