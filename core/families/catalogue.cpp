#include "core/families/catalogue.h"

namespace lab {

// Each is defined in the family's own file.
FamilyKind gaussianKind(), laplaceKind(), huberKind(), studentKind(), cauchyKind(), sechKind(),
    asymmetricLaplaceKind(), flatTopKind(), generalizedNormalKind(), uniformKind();

const std::vector<FamilyKind>& familyKinds() {
    static const std::vector<FamilyKind> kinds{gaussianKind(),
                                               laplaceKind(),
                                               huberKind(),
                                               studentKind(),
                                               cauchyKind(),
                                               sechKind(),
                                               asymmetricLaplaceKind(),
                                               flatTopKind(),
                                               generalizedNormalKind(),
                                               uniformKind()};
    return kinds;
}

const FamilyKind* findFamilyKind(std::string_view name) {
    for (const FamilyKind& kind : familyKinds()) {
        if (kind.noise == name || kind.loss == name) {
            return &kind;
        }
    }
    return nullptr;
}

} // namespace lab
