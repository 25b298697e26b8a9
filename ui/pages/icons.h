#pragma once

#include <QIcon>

namespace lab {

enum class Icon { Enlarge, Shrink, WholeView, Copy, Save, Help, Undo, Redo };

QIcon iconFor(Icon icon);

} // namespace lab
