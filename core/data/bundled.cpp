#include "core/data/bundled.h"

#include "core/carried.h"

#include <algorithm>
#include <map>

namespace lab {

const std::vector<Bundled>& bundledSets() {
    static const std::vector<Bundled> sets{
        {"phones", "Belgian phone calls", "Rousseeuw and Leroy (1987)",
         "Six years were recorded in another unit: they drag L2 up, and L1 far less."},
        {"engel", "Food and income", "Engel (1857), in Koenker and Bassett (1982)",
         "The spread grows with income, so the quantiles fan out."},
        {"cars", "Stopping distances", "Ezekiel (1930)",
         "A line fits fairly well, but predicts negative distances at low speeds."},
        {"forbes", "Boiling points", "Forbes (1857)",
         "The line looks perfect until its residuals show a bend and one stray point."},
        {"stars_cyg", "Stars of CYG OB1", "Rousseeuw and Leroy (1987)",
         "Four giants far out in x turn the slope of L2, and of L1 too."},
        {"stackloss",
         "Stack loss",
         "Brownlee (1960)",
         "Three features, and a few days that L1 sets apart more clearly than L2.",
         {"1", "2", "3"}},
        {"challenger", "Shuttle O-rings", "Dalal, Fowlkes and Hoadley (1989)",
         "Labels: the colder the launch, the likelier the damage."},
        {"anscombe1", "Anscombe's first", "Anscombe (1973)",
         "Four sets share one least-squares line; only this one suits it."},
        {"anscombe2", "Anscombe's second", "Anscombe (1973)",
         "The same line as the first set, through a parabola."},
        {"anscombe3", "Anscombe's third", "Anscombe (1973)",
         "One outlier tilts L2, while L1 follows the other ten points."},
        {"anscombe4", "Anscombe's fourth", "Anscombe (1973)",
         "One point far out in x decides the slope under every loss."}};
    return sets;
}

const Bundled& bundledSet(std::string_view name) {
    return *std::ranges::find(bundledSets(), name, &Bundled::name);
}

std::shared_ptr<const Dataset> loadBundled(std::string_view name) {
    // Scenes compare their data by address, so each set is loaded once.
    static const auto loaded = [] {
        std::map<std::string_view, std::shared_ptr<const Dataset>> all;
        for (const Bundled& set : bundledSets()) {
            Dataset dataset = chooseColumns(
                readTable(std::string(carriedFile("datasets/" + set.name + ".csv"))), {set.x});
            dataset.title = set.title;
            dataset.bundled = set.name;
            all[set.name] = std::make_shared<const Dataset>(std::move(dataset));
        }
        return all;
    }();
    return loaded.at(name);
}

} // namespace lab
