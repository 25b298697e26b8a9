#include "core/scene/scene.h"

#include "core/data/dataset.h"

namespace lab {

std::size_t Scene::features() const {
    return data ? data->sample.features.size() : 1;
}

std::size_t Scene::rows() const {
    return data ? data->sample.size() : world.n;
}

} // namespace lab
