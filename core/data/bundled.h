#pragma once

#include "core/data/dataset.h"

#include <memory>

namespace lab {

/// A published data set that comes with the program.
struct Bundled {
    std::string name;
    std::string title;
    std::string credit;
    std::string teaches;
    std::vector<std::string> x{}; ///< If not only the first column.
};

const std::vector<Bundled>& bundledSets();

/// The name must be one of theirs.
const Bundled& bundledSet(std::string_view name);
std::shared_ptr<const Dataset> loadBundled(std::string_view name);

} // namespace lab
