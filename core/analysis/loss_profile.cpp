#include "core/analysis/loss_profile.h"

#include "core/families/typed.h"

#include <algorithm>

namespace lab {
namespace {

using TermsAt = std::function<LossTerms(double)>;

Interval rangeFor(const Verdict& verdict) {
    Interval range = Interval{}.including(verdict.mode);
    if (verdict.a) {
        const Interval quartiles{verdict.quantile(0.25), verdict.quantile(0.75)};
        return range
            .including(Interval{verdict.quantile(0.0005), verdict.quantile(0.9995)}.within(
                quartiles.padded(2.5)))
            .padded(0.12);
    }
    for (const double place : verdict.landmarks) {
        range = range.including(std::abs(place) < 1e6 ? place : range.low);
    }
    return range.width() > 1e-9 ? range.padded(range.width() < 2.5 ? 1.2 : 0.4)
                                : Interval{range.low - 4, range.high + 4};
}

LossCurves traced(const std::string& title, const TermsAt& terms,
                  const std::function<double(double)>& density, const std::vector<double>& places) {
    LossCurves curves{title};
    for (const double r : places) {
        const LossTerms here = terms(r);
        curves.loss.push_back({r, here.value});
        curves.density.push_back({r, std::isnan(here.value) ? 0 : density(r)});
        curves.influence.push_back({r, std::isfinite(here.value) ? here.slope : std::nan("")});
    }
    return curves;
}

/// Where the panels of the verdict are missing, the midpoint rule shows the trend.
Polyline integralOf(const LossProfile& profile, const TermsAt& terms) {
    const Verdict& verdict = profile.verdict;
    const double reach =
        (verdict.a || verdict.falls ? 1.5 : 8) * std::max(-profile.range.low, profile.range.high);
    Polyline integral{{0, 0}};
    for (const double radius : evenlySpaced({reach / 400, reach}, 400)) {
        const double middle = radius - reach / 800;
        const auto height = [&](double r) {
            return std::fmax(0, std::exp(-verdict.b * (terms(r).value - verdict.floor)));
        };
        integral.push_back(
            {radius, verdict.mass
                         ? verdict.mass->between({-radius, radius})
                         : integral.back().y + reach / 400 * (height(middle) + height(-middle))});
    }
    return integral;
}

} // namespace

LossProfile profileLoss(const Scene& scene) {
    const FamilyChoice& choice = scene.assumed();
    LossProfile profile;
    TermsAt terms;
    if (choice.typed) {
        const std::shared_ptr<const Study> typed = study(*choice.typed);
        profile = {typed->loss.tex, typed->verdict};
        terms = [typed](double r) { return typed->loss.terms(r); };
    } else {
        const std::shared_ptr<const Family> family = choice.make();
        terms = [family](double r) { return family->terms(r); };
        std::set<Wide> landmarks{0};
        landmarks.insert(family->properties().kinks.begin(), family->properties().kinks.end());
        landmarks.insert(family->properties().joints.begin(), family->properties().joints.end());
        profile.verdict =
            judgeLoss({[family](Wide r) { return family->loss(static_cast<double>(r)); },
                       {landmarks.begin(), landmarks.end()}},
                      scene.typed.b);
    }

    const Verdict& verdict = profile.verdict;
    profile.range = choice.kind->labels ? Interval{-4, 4} : rangeFor(verdict);
    std::vector<double> places = evenlySpaced(profile.range, 301);
    for (const double place : verdict.landmarks) {
        for (const double side : {-1e-7, 1e-7}) {
            places.push_back(profile.range.clamp(place + side * profile.range.width()));
        }
    }
    std::ranges::sort(places);

    const double a = verdict.a.value_or(verdict.b * verdict.floor);
    profile.curves.push_back(traced(
        choice.kind->lossTitle, terms,
        [&](double r) { return std::exp(a - verdict.b * terms(r).value); }, places));
    for (const FamilyKind* kind : scene.display.overlays) {
        const std::shared_ptr<const Family> other = FamilyChoice::standard(*kind).make();
        profile.curves.push_back(traced(
            kind->lossTitle, [&](double r) { return other->terms(r); },
            [&](double r) { return other->density(r); }, places));
    }

    profile.integral = integralOf(profile, terms);
    if (verdict.a) {
        profile.limit = std::exp(verdict.b * verdict.floor - *verdict.a);
    }
    return profile;
}

double labelSum(const std::function<double(double)>& loss, double f) {
    return std::exp(-loss(f)) + std::exp(-loss(-f));
}

} // namespace lab
