#pragma once

#include <QApplication>

#include <memory>

namespace lab {

enum class Screen { Needed, None };

/// Starts Qt, which drawing needs even with no display. Throws InputError if a screen is needed and
/// there is none.
std::unique_ptr<QApplication> startQt(Screen screen);

} // namespace lab
