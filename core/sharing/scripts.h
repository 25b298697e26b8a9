#pragma once

#include "core/scene/scene.h"

namespace lab {

enum class Language { R, Python };

/// A script that holds the data and refits them with standard packages. Throws InputError for a
/// model that those do not fit.
std::string scriptFor(const Scene& scene, Language language);

/// A line for a POSIX shell: the program, these words, and the scene's options. Imported data
/// cannot be an option, so such a scene is named as the file scene.likelihood.
std::string commandFor(const Scene& scene, const std::vector<std::string>& words);

} // namespace lab
