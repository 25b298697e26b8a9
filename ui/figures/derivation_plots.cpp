#include "core/text.h"
#include "ui/figures/derive_figures.h"
#include "ui/figures/notation.h"
#include "ui/figures/plotting.h"

#include <fmt/format.h>

namespace lab {
namespace {

struct Curves {
    std::string label;
    std::vector<Column> values;
    std::string reading;
};

Column scaled(Column values, double factor) {
    for (double& value : values) {
        value *= factor;
    }
    return values;
}

Curves productCurve(const Derivation& numbers, const std::string& top) {
    const double peak = std::ranges::max(numbers.product);
    if (peak == 0 || std::isinf(peak)) {
        return {"plain product",
                {numbers.product},
                peak == 0
                    ? "The product has underflowed to 0 everywhere, so it shows no maximum."
                    : "The product has overflowed near its maximum, so that cannot be found."};
    }

    // In two steps, since the power of ten may itself be out of range.
    const int power = static_cast<int>(std::floor(std::log10(peak)));
    const double root = std::pow(10, -power / 2.0);
    return {power == 0 ? "likelihood" : "likelihood ÷ 10" + superscript(power),
            {scaled(scaled(numbers.product, root), root)},
            "The likelihood is highest " + top + "."};
}

Curves curvesOf(const Analysis& analysis) {
    const Derivation& numbers = *analysis.derivation;
    const std::string top =
        analysis.family->properties().bounded ? "on a plateau around the fit" : "at the fit";
    const RiskStyle risk = riskStyleOf(analysis);
    switch (std::min(analysis.scene.viewpoint.line, analysis.labels() ? 6 : derivationLines)) {
    case 1: {
        const std::string what = analysis.labels() ? "probability" : "density";
        Curves curves{
            what, {}, "Each curve is one point's " + what + "; they pull different ways."};
        for (const Derivation::OnePoint& point : numbers.points) {
            curves.values.push_back(point.density);
        }
        return curves;
    }
    case 2:
        return productCurve(numbers, top);
    case 3:
        return {"log-likelihood",
                {scaled(numbers.nll, -1)},
                "The log-likelihood is highest " + top + " too."};
    case 4:
        return {"NLL", {numbers.nll}, "Turned over, the curve is lowest " + top + "."};
    case 5:
        return {"NLL without constants",
                {numbers.sum},
                "Only the axis has changed; it is still lowest " + top + "."};
    case 6:
        return {risk.name,
                {scaled(numbers.sum, risk.factor)},
                fmt::format("The {} is lowest {}.", risk.name, top)};
    default:
        break;
    }
    const bool moves =
        analysis.scene.model.fixScale && analysis.family->properties().homogeneity == 0;
    return {"NLL at the best σ",
            {numbers.profileNll},
            moves ? "With σ free, the minimum may leave the fit that holds σ fixed."
                  : "With σ at its best for each value, the NLL is lowest at the fit."};
}

Interval finiteRange(const std::vector<Column>& columns) {
    Interval range;
    for (const Column& column : columns) {
        for (const double value : column) {
            range = std::isfinite(value) ? range.including(value) : range;
        }
    }
    if (range.empty()) {
        return {0, 1};
    }
    return range.width() > 1e-12 * std::abs(range.high)
               ? range.padded(0.08)
               : Interval{range.low - 0.5, range.high + 1.5};
}

/// An infinite value becomes a wall.
Polyline curveOf(const Column& places, const Column& values, Interval shown) {
    Polyline curve;
    for (std::size_t k = 0; k < places.size(); ++k) {
        curve.push_back({places[k], shown.padded(100).clamp(values[k])});
    }
    return curve;
}

Figure scaleFigure(const Analysis& analysis) {
    const Derivation& numbers = *analysis.derivation;
    Column scales;
    Column nlls;
    for (const Point point : numbers.nllByScale) {
        scales.push_back(point.x);
        nlls.push_back(point.y);
    }
    const Interval ys = finiteRange({nlls});
    return {.title = "The best scale",
            .reading = analysis.family->properties().bounded
                           ? "Narrower, a point is impossible; wider, all are less likely."
                           : "Too narrow, and far points are unlikely; too wide, all are.",
            .panels = {{{"scale σ", {scales.front(), scales.back()}},
                        {"NLL of the fit", ys},
                        {Line{Role::Assumed, curveOf(scales, nlls, ys), Stroke::Bold},
                         Marker{Role::Fit, numbers.nllByScale[numbers.indexOf(0)]}}}}};
}

} // namespace

Figure derivationCurveFigure(const Analysis& analysis) {
    if (!analysis.derivation) {
        return emptyFigure("Its curve", analysis, "curve");
    }

    const Derivation& numbers = *analysis.derivation;
    const int line = analysis.scene.viewpoint.line;
    const Curves curves = curvesOf(analysis);
    const Interval xs{numbers.places.front(), numbers.places.back()};
    const Interval ys = finiteRange(curves.values);
    Panel panel{{coefficientLabel(analysis, numbers.coefficient), xs}, {curves.label, ys}};
    panel.marks.emplace_back(
        Line{Role::Fit,
             {{xs.centre(), ys.padded(50).low}, {xs.centre(), ys.padded(50).high}},
             Stroke::Thin});
    for (const Column& values : curves.values) {
        const bool first = &values == curves.values.data();
        panel.marks.emplace_back(Line{first ? Role::Assumed : Role::Muted,
                                      curveOf(numbers.places, values, ys),
                                      first ? Stroke::Bold : Stroke::Hair});
    }

    const Point probe = curveOf(numbers.places, curves.values[0],
                                ys)[numbers.indexOf(analysis.scene.viewpoint.probe)];
    panel.marks.emplace_back(Marker{Role::Yours, probe, line == 1 ? "point 1" : ""});
    panel.handling.grips.push_back({probe, [xs](Scene& scene, Point to) {
                                        scene.viewpoint.probe =
                                            Interval{-1, 1}.clamp(2 * xs.shareOf(to.x) - 1);
                                    }});

    const std::string held =
        line == derivationLines || analysis.labels()
            ? ""
            : fmt::format(" σ is {} {}.", numbers.widened ? "widened to" : "held at",
                          formatSignificant(numbers.scale));
    return {.title = fmt::format("Equation {} as a curve", line),
            .legend = {{Role::Fit, "fit"}},
            .reading = curves.reading,
            .panels = {std::move(panel)},
            .notice = "The numbers are taken at the handle." + held};
}

Figure termsFigure(const Analysis& analysis) {
    if (!analysis.derivation) {
        return emptyFigure("Point by point", analysis, "table");
    }
    if (!analysis.derivation->nllByScale.empty()) {
        return scaleFigure(analysis);
    }

    const Derivation& numbers = *analysis.derivation;
    const int line = analysis.scene.viewpoint.line;
    const std::size_t at = numbers.indexOf(analysis.scene.viewpoint.probe);
    const std::array roles{Role::Muted, Role::Plain, line <= 2 ? Role::Fit : Role::Plain,
                           line == 3 || line == 4 ? Role::Fit : Role::Plain,
                           line >= 5 ? Role::Fit : Role::Plain};
    Figure figure{.title = "Point by point"};
    const auto addRow = [&](const std::array<std::string, 5>& texts, bool bold) {
        std::vector<Cell>& row = figure.table.emplace_back();
        for (std::size_t j = 0; j < texts.size(); ++j) {
            row.push_back({texts.at(j), roles.at(j), bold});
        }
    };

    addRow({"i", analysis.labels() ? "margin" : "residual",
            analysis.labels() ? "probability" : "density", "its log", "loss"},
           true);
    for (std::size_t i = 0; i < numbers.points.size(); ++i) {
        const Derivation::OnePoint& point = numbers.points[i];
        addRow({std::to_string(i + 1),
                formatFixed(point.residual[at],
                            2 - static_cast<int>(std::floor(std::log10(numbers.scale) + 0.3))),
                formatSignificant(point.density[at]), formatFixed(point.logDensity[at], 2),
                formatSignificant(point.loss[at])},
               false);
    }
    addRow({"all " + formatCount(analysis.fit().n), "", "∏ " + formatShort(numbers.product[at], 3),
            "∑ " + formatFixed(-numbers.nll[at], 2), "∑ " + formatSignificant(numbers.sum[at], 4)},
           true);
    return figure;
}

} // namespace lab
