#pragma once

#include "core/analysis/analysis.h"
#include "ui/figures/figure.h"

#include <functional>

namespace lab {

/// Something that can be shown or exported, by name.
struct View {
    std::string name;
    std::string title;
    Needs needs;
    std::function<Sheet(const Analysis&)> draw;

    /// A view of the loss alone needs no fit.
    bool isBlockedIn(const Analysis& analysis) const {
        return !analysis.obstacle.empty() && !needs.has(Part::Profile);
    }

    Sheet make(const Analysis& analysis) const {
        return isBlockedIn(analysis) ? Sheet{{{{{.title = title, .notice = analysis.obstacle}}}}}
                                     : draw(analysis);
    }
};

const std::vector<View>& views();

/// Throws InputError, with the valid names, if there is no such view.
const View& view(std::string_view name);

/// Every piece of TeX that the built-in figures use, for typesetting ahead of time.
std::vector<std::string> builtInTex();

} // namespace lab
