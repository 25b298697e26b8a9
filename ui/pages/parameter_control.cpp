#include "core/error.h"
#include "core/scene/parameter.h"
#include "core/text.h"
#include "ui/pages/controls.h"
#include "ui/pages/style.h"
#include "ui/pages/toast.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QWheelEvent>
#include <fmt/core.h>

#include <cmath>
#include <utility>

namespace lab {
namespace {

/// Maps a slider's positions to round values.
struct SliderScale {
    Range range;

    int steps() const {
        return range.whole && !range.logarithmic ? static_cast<int>(range.slider.width()) : 1000;
    }

    double valueAt(int position) const {
        const Interval span = range.slider;
        const double share = static_cast<double>(position) / steps();
        if (!range.logarithmic) {
            const double perUnit =
                range.whole ? 1 : std::pow(10, 2 - std::floor(std::log10(span.width() * 2)));
            return std::round(span.at(share) * perUnit) / perUnit + 0.0;
        }

        const double value = span.low * std::pow(span.high / span.low, share);
        const int digits = range.whole ? 2 : 3;
        const double tidy = parseNumber(fmt::format("{:.{}g}", value, digits)).value_or(value);
        return range.whole ? std::round(tidy) : tidy;
    }

    int positionOf(double value) const {
        const Interval span = range.slider;
        value = span.clamp(value);
        const double share = range.logarithmic
                                 ? std::log(value / span.low) / std::log(span.high / span.low)
                                 : span.shareOf(value);
        return static_cast<int>(std::lround(share * steps()));
    }
};

/// Lets the wheel scroll the sidebar, unless the slider has been picked.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::StrongFocus); }

    std::function<void()> pressed;
    std::function<void()> released;

protected:
    void wheelEvent(QWheelEvent* event) override {
        hasFocus() ? QSlider::wheelEvent(event) : event->ignore();
    }

    // A click on the groove moves the handle before Qt reports a press, so these come first.
    void mousePressEvent(QMouseEvent* event) override {
        pressed();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        released();
    }
};

QString shownText(const Value& value, const Range& range) {
    const auto* number = std::get_if<double>(&value);
    if (number != nullptr && range.percent) {
        return QString::number(100 * *number, 'g', 10) + "%";
    }
    if (number != nullptr && range.whole && range.logarithmic) {
        return QString::fromStdString(formatCount(static_cast<std::size_t>(*number)));
    }
    return QString::fromStdString(toText(value))
        .replace(",", ", ")
        .replace(QChar('-'), QChar(0x2212))
        .replace("e−", "e-");
}

class ParameterControl : public QWidget {
public:
    ParameterControl(Store& shared, const Parameter& described, Qt::Orientation flow)
        : store(shared),
          parameter(described),
          inLine(flow == Qt::Horizontal),
          layout(new QBoxLayout(inLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this)) {
        setObjectName(QString::fromStdString(parameter.name));
        setToolTip(QString::fromStdString(parameter.help));
        layout->setContentsMargins({});
        layout->setSpacing(scaled(inLine ? 6 : 1));
        setSizePolicy(inLine ? QSizePolicy::Maximum : QSizePolicy::Preferred,
                      QSizePolicy::Preferred);

        if (std::holds_alternative<bool>(parameter.get(store.scene()))) {
            addSwitch();
        } else if (!parameter.choices.empty()) {
            addChoice();
        } else {
            addField();
        }

        problem->setForegroundRole(QPalette::BrightText);
        problem->hide();
        layout->addWidget(problem);

        follow(store, this, [this](const Scene& scene) {
            const bool applies = parameter.appliesTo(scene);
            if (!applies || parentWidget() != nullptr) {
                setVisible(applies);
            }
            // Looking around must not wipe what is being typed.
            const Seen before =
                std::exchange(last, applies ? Seen({scene.world, scene.model, parameter.get(scene),
                                                    scene.display.symbols})
                                            : Seen());
            if (applies && before != last) {
                problem->hide();
                for (const auto& update : updates) {
                    update(scene);
                }
            }
        });
    }

private:
    QString label() const { return QString::fromStdString(parameter.label(store.scene())); }

    void apply(const Store::Edit& edit) {
        try {
            last.reset();
            store.edit(edit);
        } catch (const InputError& error) {
            if (inLine) {
                showToast(this, error.what());
            } else {
                problem->setText(error.what());
                problem->show();
            }
        }
    }

    void set(const Value& value) {
        apply([&](Scene& scene) { assign(scene, parameter, value, parameter.label(scene)); });
    }

    /// A label and an input side by side.
    void addRow(QWidget* input, int stretch) {
        QLabel* name = plainLabel({});
        name->setBuddy(input);
        name->setMinimumWidth(inLine ? 0 : scaled(42));
        auto* row = new QHBoxLayout;
        row->setSpacing(scaled(6));
        row->addWidget(name);
        row->addWidget(input, stretch);
        layout->addLayout(row);
        updates.emplace_back([this, name, input](const Scene&) {
            name->setText(label());
            input->setAccessibleName(label());
        });
    }

    void addSwitch() {
        auto* box = new QCheckBox(label());
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this](bool on) { set(on); });
        updates.emplace_back([this, box](const Scene& scene) {
            box->setChecked(std::get<bool>(parameter.get(scene)));
        });
    }

    void addChoice() {
        auto* box = new QComboBox;
        box->setMaxVisibleItems(20);
        if (!inLine) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(12);
        }
        for (const Choice& choice : parameter.choices) {
            box->addItem(QString::fromStdString(choice.title), QString::fromStdString(choice.name));
        }
        addRow(box, 1);

        connect(box, &QComboBox::activated, this,
                [this](int index) { set(parameter.choices.at(index).name); });
        updates.emplace_back([this, box](const Scene& scene) {
            box->setCurrentIndex(
                box->findData(QString::fromStdString(toText(parameter.get(scene)))));
        });
    }

    void addField() {
        const bool isNumber = std::holds_alternative<double>(parameter.get(store.scene()));
        auto* field = new QLineEdit;
        field->setAlignment(Qt::AlignRight);
        field->setFixedSize(scaled(isNumber ? (inLine ? 66 : 80) : 130),
                            field->fontMetrics().height() + scaled(5));
        addRow(field, 0);

        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified()) {
                apply([&](Scene& scene) {
                    const bool bare =
                        parameter.range(scene).percent && !field->text().contains('%');
                    assignText(scene, parameter, field->text().toStdString() + (bare ? "%" : ""),
                               parameter.label(scene));
                });
            }
        });
        updates.emplace_back([this, field](const Scene& scene) {
            const QString text = shownText(parameter.get(scene), parameter.range(scene));
            if (field->text() != text || field->isModified()) {
                field->setText(text);
            }
        });

        if (isNumber) {
            addSlider();
        }
    }

    void addSlider() {
        auto* slider = new Slider;
        slider->setMinimumWidth(scaled(40));
        slider->setSizePolicy(inLine ? QSizePolicy::Preferred : QSizePolicy::Expanding,
                              QSizePolicy::Fixed);
        layout->addWidget(slider);
        slider->pressed = [this] { store.beginGesture(); };
        slider->released = [this] { store.endGesture(); };
        connect(slider, &QSlider::valueChanged, this, [this](int position) {
            set(SliderScale{parameter.range(store.scene())}.valueAt(position));
        });

        updates.emplace_back([this, slider](const Scene& scene) {
            const SliderScale scale{parameter.range(scene)};
            slider->setVisible(!scale.range.slider.empty());
            if (scale.range.slider.empty()) {
                return;
            }

            const QSignalBlocker silent(slider);
            slider->setAccessibleName(label());
            slider->setMaximum(scale.steps());
            slider->setSingleStep(std::max(1, scale.steps() / 100));
            slider->setPageStep(std::max(1, scale.steps() / 10));

            // Several positions share a value; snapping back would trap the arrow keys.
            const double value = std::get<double>(parameter.get(scene));
            if (scale.valueAt(slider->value()) != value) {
                slider->setValue(scale.positionOf(value));
            }
        });
    }

    using Seen = std::optional<std::tuple<World, Model, Value, Symbols>>;

    Seen last;
    Store& store;
    const Parameter& parameter;
    bool inLine; ///< In a strip, where a message has no room.
    QBoxLayout* layout;
    QLabel* problem = plainLabel({}, TextStyle::Small);
    std::vector<std::function<void(const Scene&)>> updates;
};

} // namespace

QWidget* controlFor(Store& store, std::string_view name, Qt::Orientation flow) {
    return new ParameterControl(store, parameter(name), flow);
}

} // namespace lab
