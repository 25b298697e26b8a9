#include "core/families/catalogue.h"
#include "core/fit/fit.h"

#include <fmt/core.h>

int main() {
    const lab::Sample sample{.features = {{1, 2, 3, 4, 5}}, .y = {2, 4, 6, 8, 100}};
    const auto laplace = lab::FamilyChoice::standard(*lab::findFamilyKind("l1")).make();
    fmt::print("slope {:g}\n", lab::fit(sample, *laplace).coefficients.at(1));
}
