#include "vc_test/locator/explain.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <set>

#include "vc_test/base/text.h"
#include "vc_test/locator/records.h"
#include "vc_test/locator/resolve.h"

namespace vc::locator {
namespace {

using Kind = Refinement::Kind;

constexpr size_t kMostListed = 8;
constexpr int kLongestName = 80;

Target RoleTarget(const std::string& role, std::optional<Pattern> name = std::nullopt) {
  return {.start = {.kind = Start::Kind::kRole, .key = role, .text = std::move(name)}};
}

Snapshot LookAt(const Look& look, const std::vector<Target>& targets, bool hidden = false) {
  Query query{.hidden = hidden, .context = true};
  for (const Target& target : targets) {
    query.Add(target);
  }
  return look(query);
}

// A text near `node` that none of the other candidates has near it; else its first, or "".
std::string TellingText(const Node& node, const std::vector<const Node*>& all) {
  for (const std::string& text : node.context) {
    const auto shares = [&](const Node* other) {
      return other != &node && std::count(other->context.begin(), other->context.end(), text) > 0;
    };
    if (std::none_of(all.begin(), all.end(), shares)) {
      return text;
    }
  }
  return node.context.empty() ? "" : node.context.front();
}

// What might single out the candidate at `position`, the most telling first.
std::vector<Refinement> Guesses(const Node& node, const std::string& text, int position) {
  std::vector<Refinement> guesses;
  if (!text.empty()) {
    const Target anchor = TextTarget(Pattern::Exact(text));
    if (!node.context_role.empty()) {
      const Target holder = RoleTarget(node.context_role).With({Kind::kContaining, {anchor}});
      guesses.push_back({Kind::kWithin, {holder}});
    }
    for (const Kind kind : {Kind::kContaining, Kind::kSameRow, Kind::kNear}) {
      guesses.push_back({kind, {anchor}});
    }
  }
  guesses.push_back({.kind = Kind::kUncovered});
  guesses.push_back({.kind = Kind::kNth, .position = position});
  return guesses;
}

// The first of `guesses` that leaves only the element `handle`, as source; "" if none does.
std::string Verify(const Look& look, const Target& target, const std::vector<Refinement>& guesses,
                   Handle handle) {
  for (const Refinement& guess : guesses) {
    const Target refined = target.With(guess);
    Query query;
    query.Add(refined);
    const Snapshot page = look(query);
    const std::vector<Match> matches = Resolve(page, refined);
    if (matches.size() == 1 && page[matches.front().item.node].handle == handle) {
      return ToSource(guess);
    }
  }
  return "";
}

// The page matches loosely, so a search for part of a text also finds it in another case.
std::vector<std::string> NearMisses(const Look& look, const Start& start) {
  if (!start.text || start.text->kind() == Pattern::Kind::kRegex) {
    return {};
  }
  const Pattern part = Pattern::Contains(start.text->text());
  std::vector<Target> searches = {{.start = {.kind = Start::Kind::kControl, .text = part}},
                                  {.start = {.kind = Start::Kind::kField, .text = part}},
                                  TextTarget(part)};
  if (start.kind == Start::Kind::kRole) {
    searches.insert(searches.begin(), RoleTarget(start.key, part));
  }
  const Snapshot page = LookAt(look, searches);
  std::vector<std::string> notes;
  std::vector<int> listed;
  for (const Target& search : searches) {
    // Inner elements come later, and say the most.
    std::vector<int> found = page.Found(search.start);
    std::sort(found.begin(), found.end(),
              [&](int a, int b) { return page.Rank(a) < page.Rank(b); });
    for (auto at = found.rbegin(); at != found.rend() && notes.size() < kMostListed; ++at) {
      const Node& node = page[*at];
      const auto overlaps = [&](int other) {
        return page.Holds(other, *at) || page.Holds(*at, other);
      };
      const bool by_text = search.start.kind == Start::Kind::kText || node.role.empty();
      const std::string& words = by_text || node.name.empty() ? node.text : node.name;
      if (words.empty() || Shorten(words, kLongestName) != words ||
          std::any_of(listed.begin(), listed.end(), overlaps)) {
        continue;
      }
      listed.push_back(*at);
      const Pattern exact = Pattern::Exact(words);
      const Target fitting = by_text ? TextTarget(exact) : RoleTarget(node.role, exact);
      const std::string note =
          fmt::format("near miss: {}, which {} fits", Describe(node), ToSource(fitting));
      if (std::find(notes.begin(), notes.end(), note) == notes.end()) {
        notes.insert(notes.begin(), note);
      }
    }
  }
  return notes;
}

std::vector<std::string> HiddenFits(const Look& look, const Target& target) {
  const Snapshot page = LookAt(look, {target}, /*hidden=*/true);
  std::set<std::string> notes;
  for (const Match& match : Resolve(page, target)) {
    const Node& node = page[match.item.node];
    if (node.hidden && notes.size() < kMostListed) {
      notes.insert(fmt::format("near miss: {} fits, but {}", Describe(node),
                               node.shown_by_hover
                                   ? "shows only on hover: hover() over what holds it first"
                                   : "is not visible"));
    }
  }
  return {notes.begin(), notes.end()};
}

void Append(std::vector<std::string>& notes, const std::vector<std::string>& more) {
  notes.insert(notes.end(), more.begin(), more.end());
}

// Finds the first part of the chain that leaves nothing.
std::vector<std::string> EmptyPart(const Look& look, Target target, Use use) {
  target.start.clue.reset();  // It would make the counts too low.
  const Snapshot page = LookAt(look, {target});
  if (const std::string gone = GoneRecord(page, target); !gone.empty()) {
    return {gone};
  }
  Target part{.start = target.start};
  size_t count = Resolve(page, part, use).size();
  if (count == 0) {
    std::vector<std::string> notes = NearMisses(look, target.start);
    if (!target.refinements.empty()) {
      notes.insert(notes.begin(), "nothing fits " + ToSource(part));
    }
    return notes;
  }
  for (const Refinement& refinement : target.refinements) {
    for (const Target& anchor : refinement.anchors) {
      if (Resolve(page, anchor, Use::kAnchor).empty()) {
        std::vector<std::string> notes = {"nothing fits the anchor " + ToSource(anchor)};
        Append(notes, EmptyPart(look, anchor, Use::kAnchor));
        return notes;
      }
    }
    const size_t left = Resolve(page, part.With(refinement), use).size();
    if (left == 0) {
      return {fmt::format("{} {} {}, and {} leaves none", count, count == 1 ? "fits" : "fit",
                          ToSource(part), ToSource(refinement))};
    }
    part = part.With(refinement);
    count = left;
  }
  return {};
}

}  // namespace

std::string Describe(const Node& node) {
  const std::string& words = node.name.empty() ? node.text : node.name;
  const std::string kind = !node.role.empty() ? node.role : node.text.empty() ? "element" : "text";
  return words.empty() ? kind : kind + " " + Quote(Shorten(words, kLongestName));
}

Explanation ListCandidates(const Look& look, const Target& target, Advice advice) {
  const Snapshot page = LookAt(look, {target});
  const std::vector<Match> matches = Resolve(page, target);
  std::vector<const Node*> nodes;
  for (size_t i = 0; i < std::min(matches.size(), kMostListed); ++i) {
    nodes.push_back(&page[matches[i].item.node]);
  }
  Explanation explanation;
  int position = 0;
  for (const Node* node : nodes) {
    const std::string text = TellingText(*node, nodes);
    std::string note = fmt::format("{}. {}", ++position, Describe(*node));
    if (!text.empty()) {
      note += node->context_role.empty() ? " beside " : " in the " + node->context_role + " ";
      note += Quote(text);
    }
    if (advice == Advice::kSingleOut) {
      const std::string added = Verify(look, target, Guesses(*node, text, position), node->handle);
      if (!added.empty() && explanation.fix.empty()) {
        explanation.fix = fmt::format("for number {}, add {}", position, added);
      } else if (!added.empty()) {
        note += ", which " + added + " leaves";
      }
    }
    explanation.notes.push_back(note);
  }
  if (matches.size() > nodes.size()) {
    explanation.notes.push_back(fmt::format("and {} more", matches.size() - nodes.size()));
  }
  return explanation;
}

Explanation ExplainMiss(const Look& look, const Target& target) {
  Explanation explanation{.notes = EmptyPart(look, target, Use::kSubject)};
  Append(explanation.notes, HiddenFits(look, target));
  return explanation;
}

}  // namespace vc::locator
