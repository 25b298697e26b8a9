#pragma once

#include <string_view>

namespace lab {

/// A text file from `resources`, compiled in: "datasets/cars.csv".
std::string_view carriedFile(std::string_view name);

} // namespace lab
