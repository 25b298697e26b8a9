#include "core/limits.h"
#include "core/numeric/order.h"
#include "ui/figures/explore_figures.h"
#include "ui/figures/plotting.h"

#include <numeric>

namespace lab {

Figure fittedFigure(const Analysis& analysis) {
    const std::string title = "Residuals against the fit";
    if (!analysis.fit().hasEstimate()) {
        return emptyFigure(title, analysis, "residual");
    }
    if (analysis.labels()) {
        return {.title = title, .notice = "Labels have margins, not residuals."};
    }

    const std::shared_ptr<const Fitted>& fitted = analysis.fitted;
    Cloud points{Role::Data, own(analysis.fit().curve.predictions(*analysis.sample)),
                 borrow(fitted, fitted->residuals)};
    points.points.resize(points.x->size() <= limits::pickedPoints ? points.x->size() : 0);
    std::ranges::iota(points.points, 0);

    const Interval xs = roundedRange(bulkRange(*points.x)).padded(0.03);
    const Interval ys = bulkRange(fitted->residuals);
    const double reach = 1.03 * std::max(-ys.low, ys.high);
    Panel panel{{"fitted value", xs},
                {"residual", roundedRange({-reach, reach})},
                {Line{Role::Fit, {{xs.padded(5).low, 0}, {xs.padded(5).high, 0}}}, points}};
    if (const std::optional<std::size_t> lit = litPoint(analysis)) {
        panel.marks.emplace_back(Marker{Role::Lit, {(*points.x)[*lit], fitted->residuals[*lit]}});
    }
    return {.title = title,
            .reading = "A right model leaves an even band; look for a fan or a bend.",
            .panels = {std::move(panel)}};
}

} // namespace lab
