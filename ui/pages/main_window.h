#pragma once

#include "ui/state/store.h"

#include <QWidget>

namespace lab {

/// Arranges the top bar, the sidebar and the pages; it knows nothing of what they do.
class MainWindow : public QWidget {
public:
    explicit MainWindow(Store& store);
};

} // namespace lab
