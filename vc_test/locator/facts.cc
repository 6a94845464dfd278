#include "vc_test/locator/facts.h"

#include <algorithm>

#include "vc_test/locator/records.h"

namespace vc::locator {

namespace {

// Where the elements of `target` must lie, if its first relation says so.
std::optional<Probe::Scope> ScopeOf(const Target& target, const std::vector<Probe>& probes) {
  using enum Refinement::Kind;
  constexpr Refinement::Kind kStates[] = {kEnabled, kDisabled,  kChecked, kUnchecked,
                                          kFocused, kUncovered, kColor};
  const auto relation = std::find_if(
      target.refinements.begin(), target.refinements.end(), [&](const Refinement& refinement) {
        return std::count(std::begin(kStates), std::end(kStates), refinement.kind) == 0;
      });
  if (relation == target.refinements.end() || relation->anchors.empty()) {
    return std::nullopt;
  }
  const auto anchor = std::find_if(probes.begin(), probes.end(), [&](const Probe& probe) {
    return probe.start == relation->anchors.front().start;
  });
  const int index = static_cast<int>(anchor - probes.begin());
  switch (relation->kind) {
    case kSameRow:
    case kRightOf:
    case kLeftOf:
      return Probe::Scope{Probe::Scope::Kind::kRow, index};
    case kWithin:
      return Probe::Scope{Probe::Scope::Kind::kInside, index};
    case kContaining:
      return Probe::Scope{Probe::Scope::Kind::kAround, index};
    default:
      return std::nullopt;
  }
}

}  // namespace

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
      Probe& probe = Add(anchor);
      if (kind == kKeyed) {
        AskFor(refinement.key, probe);
      }
    }
  }
  if (target.start.kind == Start::Kind::kCell) {
    Add(TextTarget(target.start.text.value()));
    Add(TextTarget(target.start.column.value()));
  }
  auto probe = std::find_if(probes.begin(), probes.end(),
                            [&](const Probe& other) { return other.start == target.start; });
  const std::optional<Probe::Scope> scope = ScopeOf(target, probes);
  const bool is_scoped = probe == probes.end() || !probe->scopes.empty();
  if (probe == probes.end()) {
    probe = probes.insert(probe, {.start = target.start});
  }
  if (is_scoped && scope && scope->probe < probe - probes.begin()) {
    probe->scopes.push_back(*scope);
  } else {
    probe->scopes.clear();
  }
  probe->cover = probe->cover || cover;
  probe->paint = probe->paint || paint;
  return *probe;
}

}  // namespace vc::locator
