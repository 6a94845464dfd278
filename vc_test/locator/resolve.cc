#include "vc_test/locator/resolve.h"

#include <algorithm>
#include <map>
#include <optional>

#include "vc_test/base/diagnostic.h"
#include "vc_test/locator/order.h"
#include "vc_test/locator/records.h"
#include "vc_test/locator/relations.h"

namespace vc::locator {
namespace {

using Kind = Refinement::Kind;

// Branches, and the items in them, that one target may come to.
constexpr size_t kMostWork = 50'000'000;

std::optional<Direction> DirectionOf(Kind kind) {
  switch (kind) {
    case Kind::kRightOf:
      return Direction::kRight;
    case Kind::kLeftOf:
      return Direction::kLeft;
    case Kind::kBelow:
      return Direction::kDown;
    case Kind::kAbove:
      return Direction::kUp;
    default:
      return std::nullopt;
  }
}

bool HasState(const Node& node, const Refinement& state) {
  switch (state.kind) {
    case Kind::kEnabled:
      return !node.disabled;
    case Kind::kDisabled:
      return node.disabled;
    case Kind::kChecked:
      return node.checked == true;
    case Kind::kUnchecked:
      return node.checked == false;
    case Kind::kFocused:
      return node.focused;
    case Kind::kUncovered:
      return !node.covered;
    default:
      if (node.paints.empty() && !node.hidden) {
        throw Failure({.code = "target.undecided",
                       .message = "the colour of a picture from another origin cannot be read",
                       .fix = "narrow the target before .color(), or serve the picture yourself"});
      }
      return !node.hidden && NameColor(node.paints) == state.color;
  }
}

// All the text on the page, a line an item. A mark such as ':' belongs to the text before it.
Items TextLines(const Snapshot& page) {
  std::vector<int> runs = page.facts().runs;
  std::sort(runs.begin(), runs.end(), [&](int a, int b) { return page.Rank(a) < page.Rank(b); });
  Items lines;
  for (const int run : runs) {
    if (page[run].text.find_first_not_of(":* ") != std::string::npos) {
      for (const Box& line : page[run].glyphs) {
        lines.push_back({run, line, line, line});
      }
    }
  }
  return lines;
}

// Works one target out. Where an anchor fits several elements, the rest of the chain is followed
// for each, and the results are joined.
class Resolver {
 public:
  Resolver(const Snapshot& page, const Target& target) : page_(page), target_(target) {
    for (const Refinement& refinement : target.refinements) {
      auto& anchors = anchors_.emplace_back();
      for (const Target& anchor : refinement.anchors) {
        anchors.push_back(Resolve(page, anchor, Use::kAnchor));
      }
    }
  }

  std::vector<Match> Run(Use use) {
    Follow(0, Fitting(page_, target_.start, use), std::nullopt);
    Items items;
    for (const auto& entry : matches_) {
      items.push_back(entry.second.item);
    }
    std::vector<Match> ordered;
    for (const Items& group : InReadingOrder(page_, std::move(items))) {
      for (const Item& item : group) {
        ordered.push_back(std::move(matches_[page_.Rank(item.node)]));
      }
    }
    return ordered;
  }

 private:
  // Applies the refinements from `step` on. `direction` is the last one in the chain so far.
  void Follow(size_t step, const Items& items, std::optional<Direction> direction) {
    Spend(items.size() + 1);
    if (items.empty() || step == target_.refinements.size()) {
      Join(items);
      return;
    }
    const Refinement& refinement = target_.refinements[step];
    if (refinement.anchors.empty() || refinement.kind == Kind::kContaining ||
        refinement.kind == Kind::kKeyed) {
      Follow(step + 1, Narrow(step, items, direction), direction);
      return;
    }
    if (DirectionOf(refinement.kind)) {
      direction = DirectionOf(refinement.kind);
    }
    for (const Match& anchor : anchors_[step].front()) {
      path_.push_back(&anchor);
      if (refinement.kind != Kind::kBetween) {
        Follow(step + 1, Relate(refinement.kind, items, anchor.item), direction);
      } else {
        FollowBetween(step, items, anchor.item, direction);
      }
      path_.pop_back();
    }
  }

  void FollowBetween(size_t step, const Items& items, const Item& from,
                     std::optional<Direction> direction) {
    for (const Match& to : anchors_[step].back()) {
      Spend(items.size());
      path_.push_back(&to);
      Follow(step + 1, Between(page_, items, from, to.item), direction);
      path_.pop_back();
    }
  }

  Items Relate(Kind kind, const Items& items, const Item& anchor) {
    switch (kind) {
      case Kind::kSameRow:
        return SameRow(page_, items, anchor);
      case Kind::kSameColumn:
        return SameColumn(page_, items, anchor);
      case Kind::kAfter:
        return After(page_, items, anchor, Texts());
      case Kind::kBefore:
        return Before(page_, items, anchor, Texts());
      case Kind::kNear:
        return Near(page_, items, anchor, Texts());
      case Kind::kWithin:
        return Within(page_, items, anchor);
      default:
        return Towards(page_, items, anchor, DirectionOf(kind).value());
    }
  }

  // The refinements that do not branch.
  Items Narrow(size_t step, Items items, std::optional<Direction> direction) {
    const Refinement& refinement = target_.refinements[step];
    const Kind kind = refinement.kind;
    if (kind == Kind::kContaining) {
      return Containing(items, anchors_[step].front());
    }
    if (kind == Kind::kKeyed) {
      return Keyed(items, anchors_[step].front(), refinement.key);
    }
    if (kind == Kind::kFirst || kind == Kind::kLast || kind == Kind::kNth) {
      const int position =
          kind == Kind::kLast ? static_cast<int>(items.size()) : refinement.position;
      return AtPosition(page_,
                        direction ? ByDistance(items, *direction) : InReadingOrder(page_, items),
                        position);
    }
    std::erase_if(items, [&](const Item& item) { return !HasState(page_[item.node], refinement); });
    return items;
  }

  Items Containing(const Items& items, const std::vector<Match>& anchors) {
    Spend(anchors.size());
    std::vector<bool> holds(items.size());
    for (const Match& anchor : anchors) {
      if (const Item* holder = Holder(page_, items, anchor.item)) {
        holds[holder - items.data()] = true;
        held_.emplace(std::pair(holder->node, &anchors), &anchor);
      }
    }
    Items holders;
    for (size_t i = 0; i < items.size(); ++i) {
      if (holds[i]) {
        holders.push_back(items[i]);
      }
    }
    return holders;
  }

  Items Keyed(const Items& items, const std::vector<Match>& bearers, const RecordKey& key) {
    Spend(bearers.size());
    const auto owned = SortByRecord(page_, items, bearers);
    Items keyed;
    for (size_t i = 0; i < items.size(); ++i) {
      if (owned[i].size() == 1 && ValueOf(key, page_[owned[i].front()->item.node]) == key.value) {
        keyed.push_back(items[i]);
        held_.emplace(std::pair(items[i].node, &bearers), owned[i].front());
      }
    }
    return keyed;
  }

  void Join(const Items& items) {
    for (const Item& item : items) {
      const auto [entry, is_new] = matches_.try_emplace(page_.Rank(item.node), Match{.item = item});
      if (is_new) {
        entry->second.witnesses = WitnessesOf(item.node);
      }
    }
  }

  std::vector<int> WitnessesOf(int node) const {
    std::vector<const Match*> anchors = path_;
    for (auto held = held_.lower_bound({node, nullptr});
         held != held_.end() && held->first.first == node; ++held) {
      anchors.push_back(held->second);
    }
    std::vector<int> witnesses;
    for (const Match* anchor : anchors) {
      witnesses.push_back(anchor->item.node);
      witnesses.insert(witnesses.end(), anchor->witnesses.begin(), anchor->witnesses.end());
    }
    return witnesses;
  }

  const Items& Texts() {
    if (!texts_) {
      texts_ = TextLines(page_);
    }
    return *texts_;
  }

  void Spend(size_t work) {
    work_ += work;
    if (work_ > kMostWork) {
      throw Error({.code = "limit.target",
                   .message = "too many elements fit the anchors of " + ToSource(target_),
                   .fix = "narrow the anchors, for example with .within() or .first()"});
    }
  }

  const Snapshot& page_;
  const Target& target_;
  std::vector<std::vector<std::vector<Match>>> anchors_;  // By refinement, then by argument.
  std::optional<Items> texts_;
  std::vector<const Match*> path_;  // The anchors of the branch that is being followed.
  std::map<std::pair<int, const void*>, const Match*> held_;  // By holder, then by refinement.
  std::map<int, Match> matches_;                              // By rank.
  size_t work_ = 0;
};

// A cell is chosen by the texts that name its row and column.
void AddCellWitnesses(const Snapshot& page, const Start& start, std::vector<Match>& matches) {
  if (start.kind != Start::Kind::kCell || matches.size() != 1) {
    return;
  }
  for (const Pattern& text : {start.text.value(), start.column.value()}) {
    for (const Item& item : Fitting(page, TextTarget(text).start, Use::kAnchor)) {
      matches.front().witnesses.push_back(item.node);
    }
  }
}

}  // namespace

std::vector<Match> Resolve(const Snapshot& page, const Target& target, Use use) {
  std::vector<Match> matches = Resolver(page, target).Run(use);
  AddCellWitnesses(page, target.start, matches);
  return matches;
}

}  // namespace vc::locator
