#include "core/families/catalogue.h"

#include "core/families/typed.h"

namespace lab {

// Each is defined in the family's own file.
FamilyKind gaussianKind(), laplaceKind(), huberKind(), studentKind(), cauchyKind(), sechKind(),
    asymmetricLaplaceKind(), flatTopKind(), generalizedNormalKind(), uniformKind(), typedKind(),
    bernoulliKind(), hingeKind();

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

const std::vector<const FamilyKind*>& everyKind() {
    static const std::vector<FamilyKind> others{typedKind(), bernoulliKind(), hingeKind()};
    static const std::vector<const FamilyKind*> kinds = [] {
        std::vector<const FamilyKind*> list;
        for (const auto* group : {&familyKinds(), &others}) {
            for (const FamilyKind& kind : *group) {
                list.push_back(&kind);
            }
        }
        return list;
    }();
    return kinds;
}

std::shared_ptr<const Family> FamilyChoice::make() const {
    return typed ? typedFamily(*typed) : kind->make(shape);
}

const FamilyKind* findFamilyKind(std::string_view name) {
    for (const FamilyKind* kind : everyKind()) {
        if (kind->noise == name || kind->loss == name) {
            return kind;
        }
    }
    return nullptr;
}

} // namespace lab
