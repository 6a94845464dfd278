#include "vc_test/admission/guarantees.h"

#include <algorithm>

namespace vc::admission {

std::string_view StandingName(Standing standing) {
  if (standing == Standing::kUnchecked) {
    return "unchecked";
  }
  return standing == Standing::kHeld ? "held" : "broken";
}

std::vector<Guarantee> GuaranteesOf(const File& file) {
  const auto checked = [&](std::string_view id, std::string_view title) -> Guarantee {
    if (!file.parsed) {
      return {id, title};
    }
    const bool broken = std::any_of(file.refusals.begin(), file.refusals.end(),
                                    [&](const Diagnostic& fault) { return fault.guarantee == id; });
    return {id, title, broken ? Standing::kBroken : Standing::kHeld};
  };
  return {
      checked("G1", "Declared"),   {"G2", "Unique"},
      checked("G3", "Bounded"),    {"G4", "Undone"},
      {"G5", "Pure judge"},        checked("G6", "Judged"),
      checked("G7", "Model-free"), {"G8", "Secret-safe"},
      {"G9", "Fixed judge"},
  };
}

}  // namespace vc::admission
