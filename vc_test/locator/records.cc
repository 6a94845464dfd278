#include "vc_test/locator/records.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <unordered_map>

#include "vc_test/base/text.h"

namespace vc::locator {
namespace {

// Whether it keeps or drops each element without regard to those that lie outside that element.
bool JudgesEachAlone(const Refinement& refinement) {
  using enum Refinement::Kind;
  constexpr Refinement::Kind kAlone[] = {kSameRow,  kRightOf, kLeftOf,    kSameColumn, kBelow,
                                         kAbove,    kBetween, kWithin,    kContaining, kEnabled,
                                         kDisabled, kChecked, kUnchecked, kColor};
  return std::count(std::begin(kAlone), std::end(kAlone), refinement.kind) > 0;
}

bool CanTakeClue(const Target& target) {
  return !target.start.clue && target.start.kind != Start::Kind::kCell &&
         std::all_of(target.refinements.begin(), target.refinements.end(), JudgesEachAlone);
}

bool IsFoundByItself(const Start& start) {
  using enum Start::Kind;
  return start.kind == kRole || start.kind == kField || start.kind == kControl ||
         start.kind == kNode || start.kind == kCss;
}

}  // namespace

void AskFor(const RecordKey& key, Probe& probe) {
  if (key.property != RecordKey::Property::kAttribute) {
    probe.content = true;
  } else if (std::count(probe.attributes.begin(), probe.attributes.end(), key.attribute) == 0) {
    probe.attributes.push_back(key.attribute);
  }
}

std::optional<std::string> ValueOf(const RecordKey& key, const Node& node) {
  if (key.property != RecordKey::Property::kAttribute) {
    return key.property == RecordKey::Property::kText ? node.text : node.value;
  }
  const auto found = node.attributes.find(key.attribute);
  return found != node.attributes.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::vector<const Match*>> SortByRecord(const Snapshot& page, const Items& records,
                                                    const std::vector<Match>& bearers) {
  std::unordered_map<int, size_t> positions;
  for (size_t i = 0; i < records.size(); ++i) {
    positions.emplace(records[i].node, i);
  }
  std::vector<std::vector<const Match*>> owned(records.size());
  for (const Match& bearer : bearers) {
    std::vector<int> owners = bearer.witnesses;
    owners.insert(owners.begin(), bearer.item.node);
    std::erase_if(owners, [&](int node) { return !positions.contains(node); });
    // A record may also be a witness as the anchor of something else, such as a first row.
    const auto holder = std::find_if(owners.begin(), owners.end(),
                                     [&](int node) { return page.Holds(node, bearer.item.node); });
    if (!owners.empty()) {
      owned[positions[holder != owners.end() ? *holder : owners.front()]].push_back(&bearer);
    }
  }
  return owned;
}

Target WithClue(Target records, const Target& bearer, const RecordKey& key) {
  const bool is_found_by_key =
      bearer.start.kind == Start::Kind::kText && key.property == RecordKey::Property::kText;
  if (!CanTakeClue(records) || !IsFoundByItself(records.start) ||
      !(IsFoundByItself(bearer.start) || is_found_by_key)) {
    return records;
  }
  records.start.clue = {
      {records.start.kind, records.start.key}, {bearer.start.kind, bearer.start.key}, key};
  for (Refinement& refinement : records.refinements) {
    if (refinement.kind == Refinement::Kind::kContaining && CanTakeClue(refinement.anchors[0])) {
      refinement.anchors[0].start.clue = records.start.clue;
    }
  }
  return records;
}

void InheritClue(Target& target, const Refinement& next) {
  if (next.kind == Refinement::Kind::kWithin && CanTakeClue(target)) {
    target.start.clue = next.anchors.front().start.clue;
  }
}

std::string GoneRecord(const Snapshot& page, const Target& target) {
  Target part{.start = target.start};
  for (const Refinement& refinement : target.refinements) {
    part.refinements.push_back(refinement);
    if (refinement.kind == Refinement::Kind::kKeyed && Resolve(page, part).empty()) {
      return fmt::format("{} stands for the record with the key {}, which is not on the page now",
                         refinement.variable, Quote(refinement.key.value));
    }
  }
  return "";
}

}  // namespace vc::locator
