#pragma once

#include "core/analysis/ridge_sum.h"
#include "core/numeric/polygon.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace lab {

/// What a mark stands for. The theme gives each role one colour and one line style everywhere.
enum class Role { Plain, Muted, Data, Fit, Truth, Assumed, Contour, Yours, Pinned, Lit };

enum class Stroke { Faint /* one of many */, Hair, Thin, Normal, Bold };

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
    std::vector<std::size_t>
        points{}; ///< Which of the sample's each one is, if they can be picked.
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
    bool onCurve = false; ///< Its label then goes above it.
};

/// From points straight up or down to a curve; or true squares with those sides.
struct Stems {
    Role role;
    Polyline points;
    Column feet;
    bool squares = false;
};

struct Arrow {
    Role role;
    Point from;
    Point to;
};

/// Text at a point. `side` runs from −1, wholly to its left, to 1, wholly to its right.
struct Note {
    Role role;
    Point at;
    std::string text;
    double side = 0;
    bool small = true;
};

/// Patches of a shaded surface, from back to front.
struct Facets {
    struct Facet {
        std::array<Point, 6> corners;
        int count = 0;
        double height = 0; /* 0 is strongest, 1 faintest */
        double light = 0;  /* from 0 to 1 */
    };

    std::vector<Facet> facets;
};

/// A cell of a heat map.
struct Tile {
    Window at;
    double strength; ///< From 0 to 1.
    std::string text;
    bool outlined = false;
};

using Mark = std::variant<Heat, Area, Bars, Line, Cloud, Marker, Stems, Arrow, Note, Facets, Tile>;

struct Scene;

/// An edit that puts something at a point of a panel.
using Placing = std::function<void(Scene&, Point)>;

struct Grip {
    Point at;
    Placing move;
};

/// What the mouse and the keys may do in a panel. Files ignore it.
struct Handling {
    std::vector<Grip> grips{};
    Placing click{};
    std::function<Placing(std::size_t point)> movePoint{};
    Placing addPoint{};
    bool zooms = false;
    bool turns = false;
};

struct Axis {
    std::string label;
    Interval range;
    std::vector<std::string> names{}; ///< In place of numbers, for the places 0, 1, 2 …
    bool logarithmic = false;         ///< Places are then powers of ten.
    bool whole = false;               ///< No ticks between whole numbers.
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
    Handling handling{};
    bool bare = false;   ///< Drawn with no axes.
    bool zoomed = false; ///< The user has set its axes.

    Window window() const { return {x.range, y.range}; }
};

struct LegendEntry {
    enum Swatch { Stroke, Fill, Dot };

    Role role;
    std::string text;
    Swatch swatch = Stroke;
};

/// A piece of an equation. Pieces are typeset apart and set side by side, so that a live number
/// needs no typesetting.
struct Run {
    std::string tex;
    Role role = Role::Plain;
    std::vector<std::vector<std::vector<Run>>> matrix{}; ///< If it has rows, in place of the TeX.
};

using Equation = std::vector<Run>;

/// An equation, centred; or, if it has a note above it, one line of an argument.
struct Statement {
    Equation equation;
    std::string note{};
    bool current = false;
};

/// Running text, with TeX among its words.
struct Paragraph {
    struct Piece {
        std::string text;
        bool isTex = false;
    };

    std::vector<Piece> pieces;
    Role role = Role::Plain;
    bool bold = false;
    std::string bullet{};
    bool indented = false;
};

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
    std::vector<Statement> equations{};
    std::vector<Paragraph> prose{};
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
    std::optional<Figure> side{}; ///< Text in a column to their left.
};

} // namespace lab
