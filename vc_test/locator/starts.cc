#include "vc_test/locator/starts.h"

#include <algorithm>
#include <map>
#include <set>

namespace vc::locator {
namespace {

// "Email: *" also matches as "Email:" and as "Email".
bool MatchesLabel(const Pattern& pattern, std::string_view label) {
  while (!pattern.Matches(label)) {
    if (!label.ends_with(':') && !label.ends_with('*')) {
      return false;
    }
    label.remove_suffix(1);
    label.remove_suffix(label.ends_with(' ') ? 1 : 0);
  }
  return true;
}

// "Edit [e]" also matches as "Edit", and so does "Edit [alt-shift-e]".
bool MatchesName(const Pattern& pattern, std::string_view name) {
  static const Pattern hint = Pattern::Regex(R"((?i)^ \[((alt|ctrl|shift|option)[-+])*\pL\]$)");
  const size_t bracket = name.rfind(" [");
  return pattern.Matches(name) || (bracket != name.npos && hint.Matches(name.substr(bracket)) &&
                                   pattern.Matches(name.substr(0, bracket)));
}

bool FitsText(const Pattern& pattern, const Node& node, Use use) {
  const auto fits = [&](const std::string& text) {
    return !text.empty() &&
           (use == Use::kAnchor ? MatchesLabel(pattern, text) : pattern.Matches(text));
  };
  return fits(node.text) || fits(node.shown);
}

bool FitsLabel(const Pattern& pattern, const Node& node) {
  return std::any_of(node.labels.begin(), node.labels.end(),
                     [&](const std::string& label) { return MatchesLabel(pattern, label); });
}

bool FitsName(const Pattern& pattern, const Node& node) {
  const bool named_by_label = !node.labels.empty();
  return MatchesName(pattern, node.name) || FitsText(pattern, node, Use::kSubject) ||
         (named_by_label && MatchesLabel(pattern, node.name));
}

bool Fits(const Start& start, const Node& node, Use use) {
  if (!start.text || start.kind == Start::Kind::kCell) {
    return true;
  }
  if (start.kind == Start::Kind::kText) {
    return FitsText(*start.text, node, use);
  }
  return start.kind == Start::Kind::kField ? FitsLabel(*start.text, node)
                                           : FitsName(*start.text, node);
}

Items Smallest(const Snapshot& page, const Items& items) {
  Items smallest;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i + 1 == items.size() || !page.Holds(items[i].node, items[i + 1].node)) {
      smallest.push_back(items[i]);
    }
  }
  return smallest;
}

// The header cells that say `column`, by table. A header may hold a sort arrow beside its text, or
// have no height at all where a table scrolls under a copy of it.
std::multimap<int, int> Headers(const Snapshot& page, const Items& cells, const Pattern& column) {
  std::set<int> named;
  for (const Item& text : Fitting(page, TextTarget(column).start, Use::kAnchor)) {
    named.insert(page.CellOf(text.node));
  }
  std::multimap<int, int> headers;
  for (const Item& item : cells) {
    const Node& node = page[item.node];
    if (node.cell->is_header && (named.contains(item.node) || MatchesLabel(column, node.name))) {
      headers.emplace(node.cell->table, item.node);
    }
  }
  return headers;
}

// The rows that hold `text`.
std::set<int> Rows(const Snapshot& page, const Pattern& text) {
  std::set<int> rows;
  for (const Item& item : Fitting(page, TextTarget(text).start, Use::kAnchor)) {
    const int cell = page.CellOf(item.node);
    if (cell != kNoNode) {
      rows.insert(page[cell].cell->rows.begin(), page[cell].cell->rows.end());
    }
  }
  return rows;
}

Items AtCrossing(const Snapshot& page, const Start& start, const Items& cells) {
  const std::multimap<int, int> headers = Headers(page, cells, start.column.value());
  const std::set<int> rows = Rows(page, start.text.value());
  Items crossing;
  for (const Item& item : cells) {
    const Cell& cell = page[item.node].cell.value();
    const auto heads_it = [&](const std::pair<int, int>& entry) {
      const Cell& header = page[entry.second].cell.value();
      return entry.second != item.node && header.first_column <= cell.last_column &&
             cell.first_column <= header.last_column;
    };
    const auto [first, last] = headers.equal_range(cell.table);
    if (!page[item.node].hidden && std::any_of(first, last, heads_it) &&
        std::any_of(cell.rows.begin(), cell.rows.end(), [&](int row) { return rows.count(row); })) {
      crossing.push_back(item);
    }
  }
  return crossing;
}

}  // namespace

Items Fitting(const Snapshot& page, const Start& start, Use use) {
  const bool is_text = start.kind == Start::Kind::kText;
  Items items;
  for (const int node : page.Found(start)) {
    if (Fits(start, page[node], use)) {
      items.push_back(is_text ? Item::OfText(page, node) : Item::OfElement(page, node));
    }
  }
  std::sort(items.begin(), items.end(),
            [&](const Item& a, const Item& b) { return page.Rank(a.node) < page.Rank(b.node); });
  if (start.kind == Start::Kind::kCell) {
    return AtCrossing(page, start, items);
  }
  return is_text ? Smallest(page, items) : items;
}

}  // namespace vc::locator
