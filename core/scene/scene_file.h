#pragma once

#include "core/scene/scene.h"

#include <string_view>

namespace lab {

/// The *.likelihood format, which docs/formats.md describes. Readers throw InputError.

std::string writeScene(const Scene& scene);

/// Without any imported data; `readScene` must be given those.
std::string writeSettings(const Scene& scene);

/// What stands in for a scene whose data stay private.
std::string writeWithheld();

Scene readScene(std::string_view text, const std::shared_ptr<const Dataset>& data = nullptr);

/// Imported data alone, on one line.
std::string writeData(const Dataset& dataset);
std::shared_ptr<const Dataset> readData(std::string_view text);

} // namespace lab
