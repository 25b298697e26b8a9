#include "app/command.h"
#include "app/json.h"
#include "core/analysis/loss_profile.h"

namespace lab {
namespace {

int run(const Scene& scene, const Arguments& arguments) {
    const Verdict verdict = profileLoss(scene).verdict;
    print(!arguments.has("json")
              ? verdict.sentence + "\n"
              : toLine({{"verdict", verdictName(verdict.kind)},
                        {"a", orNull(verdict.a)},
                        {"min_b", orNull(verdict.leastB)},
                        {"mean", orNull(verdict.mean)},
                        {"family",
                         verdict.likeness ? Json(verdict.likeness->family.kind->noise) : Json()},
                        {"explanation", verdict.sentence}}));
    return 0;
}

} // namespace

Command densityCommand() {
    return {"density",
            "Say whether exp(a - b L(r)) can be a density, for --loss-formula or --loss.",
            {{"--json", "", "Print JSON."}},
            run};
}

} // namespace lab
