#include "vc_test/admission/guarantees.h"

#include <algorithm>

#include "vc_test/ir/walk.h"

namespace vc::admission {

std::string_view StandingName(Standing standing) {
  if (standing == Standing::kUnchecked) {
    return "unchecked";
  }
  return standing == Standing::kHeld ? "held" : "broken";
}

std::vector<Guarantee> GuaranteesOf(const File& file) {
  const auto checked = [&](std::string_view id, std::string_view title,
                           Standing otherwise = Standing::kHeld) -> Guarantee {
    if (!file.parsed) {
      return {id, title};
    }
    const bool broken = std::any_of(file.refusals.begin(), file.refusals.end(),
                                    [&](const Diagnostic& fault) { return fault.guarantee == id; });
    return {id, title, broken ? Standing::kBroken : otherwise};
  };
  return {
      checked("G1", "Declared"),   {"G2", "Unique"},
      checked("G3", "Bounded"),    {"G4", "Undone"},
      {"G5", "Pure judge"},        checked("G6", "Judged"),
      checked("G7", "Model-free"), checked("G8", "Secret-safe", Standing::kUnchecked),
      {"G9", "Fixed judge"},
  };
}

std::vector<Place> UncheckedSteps(const File& file, const ir::Dictionary& dictionary) {
  std::vector<Place> places;
  for (const ir::Definition& definition : file.module.definitions) {
    ir::ForEachStep(definition.steps, [&](const ir::Step& step, int /*depth*/) {
      const ir::Call* const call = ir::CallOf(step);
      const auto word = call != nullptr ? dictionary.find(call->name) : dictionary.end();
      if (word != dictionary.end() &&
          std::ranges::any_of(word->second.parameters, &ir::Signature::Parameter::is_code)) {
        places.push_back(file.module.PlaceOf(step.span));
      }
    });
  }
  return places;
}

}  // namespace vc::admission
