#include "vc_test/locator/facts.h"

#include <algorithm>

namespace vc::locator {

Probe& Query::Add(const Target& target) {
  using enum Refinement::Kind;
  bool cover = false;
  bool paint = false;
  columns = columns || target.start.kind == Start::Kind::kCell;
  for (const Refinement& refinement : target.refinements) {
    const Refinement::Kind kind = refinement.kind;
    runs = runs || kind == kAfter || kind == kBefore || kind == kNear;
    columns = columns || kind == kSameColumn || kind == kBelow || kind == kAbove;
    cover = cover || kind == kUncovered;
    paint = paint || kind == kColor;
    for (const Target& anchor : refinement.anchors) {
      Add(anchor);
    }
  }
  if (target.start.kind == Start::Kind::kCell) {
    Add(TextTarget(target.start.text.value()));
    Add(TextTarget(target.start.column.value()));
  }
  auto probe = std::find_if(probes.begin(), probes.end(),
                            [&](const Probe& other) { return other.start == target.start; });
  if (probe == probes.end()) {
    probe = probes.insert(probe, {.start = target.start});
  }
  probe->cover = probe->cover || cover;
  probe->paint = probe->paint || paint;
  return *probe;
}

}  // namespace vc::locator
