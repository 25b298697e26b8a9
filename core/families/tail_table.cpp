#include "core/families/tail_table.h"

#include "core/numeric/chebyshev.h"

#include <cmath>

namespace lab {

double TailTable::operator()(double tail) const {
    const bool central = tail > 0.25;
    const double distance = central ? 0.5 - tail : tail;

    int exponent = 0;
    const double mantissa = std::frexp(distance, &exponent);
    const int level = -2 - exponent;
    if (level < 0 || level >= depth) {
        return exact(tail);
    }

    Panel& panel = panels[central ? 1 : 0][level];
    std::call_once(panel.made, [&] {
        std::vector<double> values = chebyshevNodes(18);
        for (double& value : values) {
            const double node = std::ldexp(0.75 + value / 4, exponent);
            value = exact(central ? 0.5 - node : node);
        }
        panel.series = chebyshevSeries(values);
    });
    return chebyshevValue(panel.series, 4 * mantissa - 3);
}

} // namespace lab
