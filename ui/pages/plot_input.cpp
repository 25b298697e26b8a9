#include "ui/pages/plot_input.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace lab {
namespace {

/// A point of the sample, as a cloud shows it.
struct Picked {
    std::size_t point;
    Point at;
};

double distance(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

Interval magnified(Interval range, double fixed, double factor) {
    const Interval result{fixed + (range.low - fixed) * factor,
                          fixed + (range.high - fixed) * factor};
    return result.width() > 1e-11 * std::abs(fixed) + 1e-90 && result.width() < 1e90 ? result
                                                                                     : range;
}

void turn(Viewpoint& view, const Viewpoint& from, QPointF pixels) {
    view.turn = std::remainder(from.turn - 0.5 * pixels.x(), 360);
    view.tilt = Interval{5, 80}.clamp(from.tilt + 0.4 * pixels.y());
}

class PlotInput : public QObject {
public:
    PlotInput(Store& shared, FigureWidget* plot) : QObject(plot), store(shared), widget(plot) {}

    bool eventFilter(QObject* watched, QEvent* event) override {
        // A widget still gets events while it is destroyed, when it is no longer a plot.
        if (qobject_cast<FigureWidget*>(watched) == nullptr) {
            return false;
        }
        if (event->type() == QEvent::MouseButtonRelease) {
            release(static_cast<QMouseEvent*>(event)->position());
        }
        if (widget->frames().empty() || widget->frames().size() != widget->figure().panels.size()) {
            return false;
        }

        switch (event->type()) {
        case QEvent::MouseButtonPress:
            press(*static_cast<QMouseEvent*>(event));
            break;
        case QEvent::MouseButtonDblClick:
            doubleClick(*static_cast<QMouseEvent*>(event));
            break;
        case QEvent::MouseMove:
            move(static_cast<QMouseEvent*>(event)->position());
            break;
        case QEvent::Wheel:
            return wheel(*static_cast<QWheelEvent*>(event));
        case QEvent::KeyPress:
            return key(*static_cast<QKeyEvent*>(event));
        case QEvent::Leave:
            if (!drag) {
                light({});
            }
            break;
        case QEvent::FocusOut:
            select({});
            break;
        default:
            break;
        }
        return false;
    }

private:
    const Frame& frame() const { return widget->frames()[0]; }

    const Handling& handling() const { return widget->figure().panels[0].handling; }

    std::string name() const { return widget->objectName().toStdString(); }

    /// The pickable point that `cost` rates lowest, if it is below 1.
    std::optional<Picked> pick(const std::function<double(Picked, const Frame&)>& cost) const {
        std::optional<Picked> best;
        double lowest = 1;
        for (std::size_t k = 0; k < widget->frames().size(); ++k) {
            for (const Mark& mark : widget->figure().panels[k].marks) {
                const auto* cloud = std::get_if<Cloud>(&mark);
                for (std::size_t i = 0; cloud != nullptr && i < cloud->points.size(); ++i) {
                    const Picked each{cloud->points[i], {(*cloud->x)[i], (*cloud->y)[i]}};
                    if (const double value = cost(each, widget->frames()[k]); value < lowest) {
                        lowest = value;
                        best = each;
                    }
                }
            }
        }
        return best;
    }

    std::optional<Picked> pointAt(QPointF pixel) const {
        return pick([&](Picked each, const Frame& in) {
            return distance(in.toPixel(in.clamp(each.at)), pixel) / 8;
        });
    }

    const Grip* gripAt(QPointF pixel) const {
        const auto near = [&](const Grip& grip) {
            return distance(frame().toPixel(frame().clamp(grip.at)), pixel) < 13;
        };
        const auto found = std::ranges::find_if(handling().grips, near);
        return found == handling().grips.end() ? nullptr : &*found;
    }

    void light(std::optional<std::size_t> point) {
        if (point != store.scene().viewpoint.point) {
            store.edit([&](Scene& scene) { scene.viewpoint.point = point; });
        }
    }

    void select(std::optional<std::size_t> grip) {
        selected = grip;
        widget->ringGrip(grip);
    }

    void setZoom(Window window) {
        store.edit([&](Scene& scene) { scene.viewpoint.zooms[name()] = window; });
    }

    /// The axes as the scene has them, which may be ahead of the screen.
    Frame aimedFrame() const {
        return {frame().area, store.scene().viewpoint.zoom(name()).value_or(frame().window)};
    }

    void zoom(QPointF pixel, double factor) {
        const Frame from = aimedFrame();
        const Point fixed = from.toData(pixel);
        setZoom(
            {magnified(from.window.x, fixed.x, factor), magnified(from.window.y, fixed.y, factor)});
    }

    void pan(const Frame& from, QPointF pixels) {
        const Point low = from.toData(from.area.bottomLeft() - pixels);
        setZoom({{low.x, low.x + from.window.x.width()}, {low.y, low.y + from.window.y.width()}});
    }

    void remove(std::size_t point) {
        store.edit([&](Scene& scene) {
            scene.edits.remove(point, scene.rows());
            scene.viewpoint.point.reset();
        });
    }

    void grab(const Grip& grip) {
        store.beginGesture();
        drag = [this, from = frame(), grip](QPointF pixels) {
            store.edit([&](Scene& scene) {
                grip.move(scene,
                          from.clamp(from.toData(from.toPixel(from.clamp(grip.at)) + pixels)));
            });
        };
    }

    void press(const QMouseEvent& event) {
        select({});
        const std::optional<Picked> picked = pointAt(event.position());
        const bool onPoint = picked && handling().movePoint;
        if (event.button() == Qt::RightButton && onPoint && !drag) {
            remove(picked->point);
        }
        if (event.button() != Qt::LeftButton) {
            return;
        }

        origin = event.position();
        hasMoved = false;
        if (const Grip* grip = gripAt(origin)) {
            grab(*grip);
        } else if (onPoint) {
            grab({picked->at, handling().movePoint(picked->point)});
        } else if (handling().turns) {
            drag = [this, from = store.scene().viewpoint](QPointF pixels) {
                store.edit([&](Scene& scene) { turn(scene.viewpoint, from, pixels); });
            };
        } else if (const auto in = std::ranges::find_if(
                       widget->frames(),
                       [this](const Frame& each) { return each.area.contains(origin); });
                   in != widget->frames().end()) {
            const Handling& offered =
                widget->figure().panels[in - widget->frames().begin()].handling;
            drag = [this, from = *in, pans = offered.zooms](QPointF pixels) {
                if (pans) {
                    pan(from, pixels);
                }
            };
            if (offered.click) {
                click = [place = offered.click, at = in->toData(origin)](Scene& scene) {
                    place(scene, at);
                };
            }
        }
    }

    void move(QPointF pixel) {
        if (drag) {
            hasMoved |= distance(pixel, origin) > 3;
            if (hasMoved) {
                drag(pixel - origin);
            }
            return;
        }

        const bool onGrip = gripAt(pixel) != nullptr;
        const std::optional<Picked> picked = onGrip ? std::nullopt : pointAt(pixel);
        light(picked ? std::optional(picked->point) : std::nullopt);
        widget->setCursor(onGrip || handling().turns || (picked && handling().movePoint)
                              ? Qt::OpenHandCursor
                              : Qt::ArrowCursor);
    }

    void release(QPointF pixel) {
        if (const Store::Edit edit = std::exchange(click, {});
            edit && !hasMoved && distance(pixel, origin) <= 3) {
            store.edit(edit);
        }
        if (std::exchange(drag, {})) {
            store.endGesture();
        }
    }

    void doubleClick(const QMouseEvent& event) {
        const QPointF pixel = event.position();
        if (event.button() == Qt::LeftButton && handling().addPoint &&
            frame().area.contains(pixel) && gripAt(pixel) == nullptr) {
            store.edit([&](Scene& scene) { handling().addPoint(scene, frame().toData(pixel)); });
        } else {
            press(event);
        }
    }

    bool wheel(const QWheelEvent& event) {
        if (!handling().zooms || drag || !frame().area.contains(event.position())) {
            return false;
        }
        zoom(event.position(), std::pow(0.85, event.angleDelta().y() / 120.0));
        return true;
    }

    /// Moves the selected handle, else the lit point, else the view.
    void nudge(QPointF pixels) {
        std::optional<Grip> grip;
        const std::optional<Picked> lit = pick([&](Picked each, const Frame&) {
            return each.point == store.scene().viewpoint.point ? 0 : 1;
        });
        if (selected && *selected < handling().grips.size()) {
            grip = handling().grips[*selected];
        } else if (lit && handling().movePoint) {
            grip = {lit->at, handling().movePoint(lit->point)};
        }

        if (grip) {
            store.edit([&](Scene& scene) {
                grip->move(scene, frame().toData(frame().toPixel(grip->at) + pixels));
            });
        } else if (handling().turns) {
            store.edit([&](Scene& scene) {
                turn(scene.viewpoint, Viewpoint(scene.viewpoint), 2 * pixels);
            });
        } else if (handling().zooms) {
            pan(aimedFrame(), -3 * pixels);
        }
    }

    /// Lights the next point to the right or to the left.
    void stepPoint(double direction) {
        select({});
        const std::optional<std::size_t> now = store.scene().viewpoint.point;
        const std::optional<Picked> lit =
            pick([&](Picked each, const Frame&) { return each.point == now ? 0 : 1; });
        const auto order = [&](Picked each) {
            return direction *
                   (frame().window.x.shareOf(each.at.x) + 1e-12 * static_cast<double>(each.point));
        };
        const std::optional<Picked> next = pick([&](Picked each, const Frame&) {
            return !lit || order(each) > order(*lit) ? std::atan(order(each)) / 2 : 1;
        });
        light(next ? std::optional(next->point) : std::nullopt);
    }

    bool key(const QKeyEvent& event) {
        const double step = event.modifiers().testFlag(Qt::ShiftModifier) ? 25 : 5;
        const std::optional<std::size_t> lit = store.scene().viewpoint.point;
        const std::size_t nextGrip = selected ? *selected + 1 : 0;
        switch (event.key()) {
        case Qt::Key_Left:
            nudge({-step, 0});
            break;
        case Qt::Key_Right:
            nudge({step, 0});
            break;
        case Qt::Key_Up:
            nudge({0, -step});
            break;
        case Qt::Key_Down:
            nudge({0, step});
            break;
        case Qt::Key_Comma:
            stepPoint(-1);
            break;
        case Qt::Key_Period:
            stepPoint(1);
            break;
        case Qt::Key_Space:
            light({});
            select(nextGrip < handling().grips.size() ? std::optional(nextGrip) : std::nullopt);
            break;
        case Qt::Key_Delete:
        case Qt::Key_Backspace:
            if (lit && handling().movePoint) {
                remove(*lit);
            }
            break;
        case Qt::Key_Insert:
        case Qt::Key_A:
            if (handling().addPoint) {
                select({});
                store.edit([&](Scene& scene) {
                    scene.viewpoint.point = store.analysis()->sample->size();
                    handling().addPoint(scene, frame().toData(frame().area.center()));
                });
            }
            break;
        case Qt::Key_Plus:
        case Qt::Key_Equal:
        case Qt::Key_Minus:
            if (handling().zooms) {
                zoom(frame().area.center(), event.key() == Qt::Key_Minus ? 1.25 : 0.8);
            }
            break;
        case Qt::Key_0:
            store.edit([&](Scene& scene) { scene.viewpoint.zooms.erase(name()); });
            break;
        default:
            return false;
        }
        return true;
    }

    Store& store;
    FigureWidget* widget;
    std::function<void(QPointF)> drag; ///< Takes the way from `origin`.
    Store::Edit click;                 ///< What the press does if it does not turn into a drag.
    QPointF origin;
    bool hasMoved = false;
    std::optional<std::size_t> selected; ///< The grip that the keys move.
};

} // namespace

void attachInput(Store& store, FigureWidget* widget) {
    widget->setMouseTracking(true);
    widget->setFocusPolicy(Qt::StrongFocus);
    widget->installEventFilter(new PlotInput(store, widget));
}

} // namespace lab
