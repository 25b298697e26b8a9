#include "core/sharing/csv.h"

#include "core/error.h"
#include "core/text.h"

#include <csv.h>
#include <fmt/compile.h>

namespace lab {
namespace {

std::string cellOf(std::string name) {
    if (trimmed(name).find_first_of("=+-@") == 0) {
        name.insert(0, "'");
    }
    if (name.find_first_of(",;\"\t\r\n") == std::string::npos) {
        return name;
    }
    std::string quoted(2 * name.size() + 2, ' ');
    quoted.resize(csv_write(quoted.data(), quoted.size(), name.data(), name.size()));
    return quoted;
}

} // namespace

Pieces csvOf(std::shared_ptr<const Sample> sample,
             std::vector<std::pair<std::string, Column>> more) {
    return [sample = std::move(sample), more = std::move(more), row = std::size_t{0}]() mutable {
        std::string header;
        std::vector<const Column*> columns;
        const auto add = [&](const std::string& name, const Column& column) {
            header += (columns.empty() ? "" : ",") + cellOf(name);
            columns.push_back(&column);
        };
        for (std::size_t j = 0; j < sample->features.size(); ++j) {
            add(sample->featureNames[j], sample->features[j]);
        }
        add(sample->responseName, sample->y);
        for (const auto& [name, column] : more) {
            add(name, column);
        }

        std::string text = row == 0 ? header + "\n" : "";
        for (const std::size_t last = std::min(sample->size(), row + 4096); row < last; ++row) {
            for (const Column* column : columns) {
                fmt::format_to(std::back_inserter(text), FMT_COMPILE("{},"), (*column)[row]);
            }
            text.back() = '\n';
        }
        return text;
    };
}

Pieces csvWithFit(const Analysis& analysis) {
    if (!analysis.fitted || !analysis.fit().hasEstimate()) {
        throw InputError("There is no fit to export. " +
                         (analysis.fitted ? analysis.fit().explanation : analysis.obstacle));
    }

    Column fitted = analysis.fit().curve.predictions(*analysis.sample);
    Column residuals(fitted.size());
    for (std::size_t i = 0; i < fitted.size(); ++i) {
        fitted[i] =
            analysis.labels() && analysis.fit().nll ? analysis.family->cdf(fitted[i]) : fitted[i];
        residuals[i] = analysis.labels() && analysis.fit().nll ? analysis.sample->y[i] - fitted[i]
                                                               : analysis.fitted->residuals[i];
    }
    return csvOf(analysis.sample,
                 {{"fitted", fitted},
                  {analysis.labels() && !analysis.fit().nll ? "margin" : "residual", residuals}});
}

} // namespace lab
