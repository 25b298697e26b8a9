#pragma once

#include "ui/render/renderer.h"
#include "ui/state/store.h"

#include <QVariantAnimation>
#include <QWidget>

namespace lab {

/// Shows a figure of the store's analysis. Its axes hold still during a drag and glide afterwards.
class FigureWidget : public QWidget {
    Q_OBJECT

public:
    using Make = std::function<Figure(const Analysis&)>;

    FigureWidget(Store& shared, Needs wanted, Make maker);
    ~FigureWidget() override;

    /// With the axes as they are on screen.
    const Figure& figure() const { return shown; }

    /// Where the panels were last drawn.
    const std::vector<Frame>& frames() const { return drawn.frames; }

    /// Makes the widget exactly as high as its text, for figures with no panels.
    void fitHeightToText();

    void setCornerRoom(double width) { options.cornerRoom = width / zoom; }

    /// Shows which grip the keys move.
    void ringGrip(std::optional<std::size_t> grip);

signals:
    void paragraphClicked(const Paragraph& paragraph);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Store& store;

private:
    void refresh();
    void settle();
    void glide(double progress);
    void updateHeight();

    Needs needs;
    Make make;
    double zoom;
    Figure shown;
    std::vector<Window> origins; ///< Where the axes were when they began to glide.
    std::vector<Window> targets; ///< Where the figure wants them.
    QVariantAnimation animation{this};
    DrawOptions options;
    Drawn drawn;
    bool fitsText = false;
    std::optional<std::size_t> ringed;
};

} // namespace lab
