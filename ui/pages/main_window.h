#pragma once

#include "ui/state/desk.h"

#include <QMenu>
#include <QWidget>

namespace lab {

/// Arranges the top bar, the sidebar and the pages; it knows nothing of what they do.
class MainWindow : public QWidget {
public:
    explicit MainWindow(Store& store);
    ~MainWindow() override;

    Desk& desk() { return own; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Widgets hold no state, so a new look or a new use simply makes them again.
    void arrange();
    QWidget* makeContents();

    Desk own;
    std::vector<QMenu*> menus;
    QWidget* body = nullptr;
};

} // namespace lab
