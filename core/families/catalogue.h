#pragma once

#include "core/families/family.h"
#include "core/numeric/range.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace lab {

struct Shape {
    std::string symbol; ///< "ν"
    std::string label;  ///< "Degrees of freedom ν"
    double standard = 0;
    Range range;
};

/// TeX for −ℓ = n log(σZ) + factor · risk. In it, `#` stands for the residual.
struct FamilyTex {
    std::string normaliser; ///< σZ
    std::string factor;     ///< What multiplies the summand; empty if σ stays inside it.
    std::string summand;    ///< One point's share of the textbook risk.
    std::string where{};    ///< Defines what the three above leave open.
};

/// A family apart from its shape: its names, its formulas and how to make one.
struct FamilyKind {
    std::string noise; ///< The value of --noise.
    std::string loss;  ///< The value of --loss.
    std::string noiseTitle;
    std::string lossTitle;
    std::string method; ///< Completes "Maximum likelihood is …".
    std::optional<Shape> shape{};
    FamilyTex tex;
    std::shared_ptr<const Family> (*make)(double shape) = nullptr;
    bool labels = false; ///< For y = 0 or 1.
};

/// The ten noises of regression.
const std::vector<FamilyKind>& familyKinds();

/// Those, the typed loss, and the losses for labels. Hinge has no noise.
const std::vector<const FamilyKind*>& everyKind();

/// Finds a family by the name of its noise or of its loss; null if there is none.
const FamilyKind* findFamilyKind(std::string_view name);

/// What the user has typed: a loss L(r), or a density, whose negative log is the loss.
struct Typed {
    std::string text = "r^2";
    bool isDensity = false;
    double b = 1;

    bool operator==(const Typed&) const = default;
};

/// A family as a scene stores it.
struct FamilyChoice {
    const FamilyKind* kind = &familyKinds().front();
    double shape = 0;
    std::optional<Typed> typed{}; ///< For the typed kind, which has no `make`.

    /// With the kind's default shape.
    static FamilyChoice standard(const FamilyKind& kind) {
        return {&kind, kind.shape ? kind.shape->standard : 0};
    }

    std::shared_ptr<const Family> make() const;

    bool operator==(const FamilyChoice&) const = default;
};

} // namespace lab
