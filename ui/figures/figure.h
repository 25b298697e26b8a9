#pragma once

#include "core/analysis/ridge_sum.h"
#include "core/numeric/polygon.h"

#include <memory>
#include <optional>
#include <variant>

namespace lab {

/// What a mark stands for. The theme gives each role one colour and one line style everywhere.
enum class Role { Plain, Muted, Data, Fit, Truth, Assumed, Contour };

enum class Stroke { Thin, Normal, Bold };

struct Line {
    Role role;
    Polyline points;
    Stroke stroke = Stroke::Normal;
    std::string label{}; ///< Written in a gap in the line, if there is room.
};

struct Area {
    Role role;
    Polyline outline;
};

/// Points. Many are drawn by density; those beyond the axes become arrows with a count.
struct Cloud {
    enum Strays { Hidden, ByEdge, ByEnd /* of a rising row of points */ };

    Role role;
    std::shared_ptr<const Column> x;
    std::shared_ptr<const Column> y;
    double size = 1;
    Strays strays = ByEdge;
    Column standsFor{}; ///< How many points each one represents, if the cloud is thinned.
};

struct Bars {
    Role role;
    Interval range;
    std::vector<double> heights;
    std::size_t below = 0; ///< How many values lie beyond the bars.
    std::size_t above = 0;
};

/// A grid as colours: strongest at `strong`, and fading to nothing at `faint`.
struct Heat {
    std::shared_ptr<const Grid> grid;
    Window window;
    double strong = 0;
    double faint = 1;
};

/// One named point. Beyond the axes it becomes an arrow at the edge.
struct Marker {
    Role role;
    Point at;
    std::string label{};
};

using Mark = std::variant<Heat, Area, Bars, Line, Cloud, Marker>;

struct Axis {
    std::string label;
    Interval range;
};

struct ColourBar {
    std::string label;
    double strong = 0;
    double faint = 1;
};

/// A pair of axes, with marks from back to front.
struct Panel {
    Axis x;
    Axis y;
    std::vector<Mark> marks{};
    std::optional<ColourBar> colourBar{};
    double height = 1; ///< Relative to the figure's other panels.

    Window window() const { return {x.range, y.range}; }
};

struct LegendEntry {
    enum Swatch { Stroke, Fill };

    Role role;
    std::string text;
    Swatch swatch = Stroke;
};

/// A piece of an equation. Pieces are typeset apart and set side by side, so that a live number
/// needs no typesetting.
struct Run {
    std::string tex;
    Role role = Role::Plain;
};

using Equation = std::vector<Run>;

struct Cell {
    std::string text;
    Role role = Role::Plain;
    bool bold = false;
};

/// What to draw, with no word on how. Its parts are stacked in this order.
struct Figure {
    std::string title{};
    std::vector<LegendEntry> legend{};
    Equation aside{};      ///< Small, opposite the title.
    std::string reading{}; ///< One sentence that is true for this picture.
    std::vector<Equation> equations{};
    std::vector<std::vector<Cell>> table{};
    std::vector<Panel> panels{}; ///< One above the other, sharing the last one's x axis.
    std::string notice{};        ///< A footnote; with no panels, why there are none.
};

/// Figures in rows of equal width. A row that does not stretch is as high as its text.
struct Sheet {
    struct Row {
        std::vector<Figure> figures;
        bool stretches = true;
    };

    std::vector<Row> rows;
};

} // namespace lab
