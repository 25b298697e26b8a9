#pragma once

#include <QPainterPath>

#include <memory>
#include <string>

namespace lab {

/// Typeset TeX, in ems, with its baseline at y = 0.
struct Glyphs {
    QPainterPath path;
    double width = 0;
    double ascent = 0;
    double descent = 0;
};

/// From any thread. Built-in formulas are ready at once; others wait for MathJax the first time.
/// Throws InputError for faulty TeX.
std::shared_ptr<const Glyphs> typeset(const std::string& tex);

} // namespace lab
