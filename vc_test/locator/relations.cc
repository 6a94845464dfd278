#include "vc_test/locator/relations.h"

#include <algorithm>
#include <iterator>

namespace vc::locator {
namespace {

constexpr double kFarthestNear = 100;
constexpr double kClearlyFartherFactor = 1.5;
constexpr double kClearlyFartherPixels = 4;

// An element has no relation to itself.
template <typename Predicate>
Items Others(std::span<const Item> items, const Item& anchor, Predicate keep) {
  Items kept;
  std::copy_if(items.begin(), items.end(), std::back_inserter(kept),
               [&](const Item& item) { return item.node != anchor.node && keep(item); });
  return kept;
}

// The cell of `row` that is or holds `node`; kNoNode if there is none.
int OwnCell(const Snapshot& page, int row, int node) {
  const int cell = page.CellOf(node);
  return cell != kNoNode && page.RowOf(cell) == row ? cell : kNoNode;
}

// The rows that `node` is in: one, unless its cell spans several.
std::vector<int> RowsOf(const Snapshot& page, int node) {
  const int row = page.RowOf(node);
  const int cell = OwnCell(page, row, node);
  return cell != kNoNode ? page[cell].cell->rows : std::vector{row};
}

// Whether `node` is in a cell that reaches down into one of `rows` from a row above.
bool ReachesInto(const Snapshot& page, const std::vector<int>& rows, int node) {
  const int cell = page.CellOf(node);
  if (cell == kNoNode || page[cell].cell->rows.size() < 2) {
    return false;
  }
  const std::vector<int>& spanned = page[cell].cell->rows;
  return std::find_first_of(spanned.begin(), spanned.end(), rows.begin(), rows.end()) !=
         spanned.end();
}

bool SharesColumn(const Snapshot& page, const Item& anchor, const Item& item) {
  const bool lined_up = anchor.box.x.LinesUpWith(item.box.x);
  const int anchor_cell = page.CellOf(anchor.node);
  if (anchor_cell == kNoNode) {
    return lined_up;
  }
  const Cell& ours = page[anchor_cell].cell.value();
  const int item_cell = page.CellIn(ours.table, item.node);
  if (item_cell == kNoNode || item_cell == anchor_cell) {
    return item_cell == anchor_cell && lined_up;
  }
  const Cell& theirs = page[item_cell].cell.value();
  return ours.first_column <= theirs.last_column && theirs.first_column <= ours.last_column;
}

bool HasRowOfItsOwn(const Snapshot& page, const Item& item, const Item& anchor,
                    const Items& texts) {
  return std::any_of(texts.begin(), texts.end(), [&](const Item& text) {
    return SharesRow(page, item, text) && !page.Holds(item.node, text.node) &&
           !page.Holds(anchor.node, text.node);
  });
}

}  // namespace

Extent Along(const Box& box, Direction direction) {
  const Extent& extent =
      direction == Direction::kRight || direction == Direction::kLeft ? box.x : box.y;
  return direction == Direction::kRight || direction == Direction::kDown ? extent
                                                                         : extent.Mirrored();
}

std::span<const Item> Inside(const Snapshot& page, const Items& items, int node) {
  const auto before = [&](const Item& item, int rank) { return page.Rank(item.node) < rank; };
  const auto first = std::lower_bound(items.begin(), items.end(), page.Rank(node), before);
  return {first, std::lower_bound(first, items.end(), page.RankAfter(node), before)};
}

bool SharesRow(const Snapshot& page, const Item& anchor, const Item& item) {
  const bool lined_up = anchor.box.y.LinesUpWith(item.box.y);
  const int row = page.RowOf(anchor.node);
  if (row == kNoNode) {
    return lined_up;
  }
  const int cell = OwnCell(page, row, anchor.node);
  if (cell != kNoNode && page.Holds(cell, item.node)) {
    return lined_up;
  }
  const std::vector<int> rows = RowsOf(page, anchor.node);
  for (const int spanned : rows) {
    if (page.Holds(spanned, item.node)) {
      return page.RowOf(item.node) == spanned || lined_up;
    }
  }
  return ReachesInto(page, rows, item.node);
}

Items SameRow(const Snapshot& page, const Items& items, const Item& anchor) {
  // Where no cell spans rows, only the row itself has to be searched.
  const int row = page.RowOf(anchor.node);
  const bool row_alone = row != kNoNode && !page.has_row_spans();
  return Others(row_alone ? Inside(page, items, row) : items, anchor,
                [&](const Item& item) { return SharesRow(page, anchor, item); });
}

Items SameColumn(const Snapshot& page, const Items& items, const Item& anchor) {
  return Others(items, anchor, [&](const Item& item) { return SharesColumn(page, anchor, item); });
}

Items Towards(const Snapshot& page, const Items& items, const Item& anchor, Direction direction) {
  const bool sideways = direction == Direction::kRight || direction == Direction::kLeft;
  const Items in_line = sideways ? SameRow(page, items, anchor) : SameColumn(page, items, anchor);
  const Extent from = Along(anchor.box, direction);
  return Others(in_line, anchor, [&](const Item& item) {
    const bool nested = anchor.box.Holds(item.box) || item.box.Holds(anchor.box);
    return Along(item.box, direction).Middle() > (nested ? from.Middle() + kTie : from.high);
  });
}

Items Near(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts) {
  const Items close = Others(items, anchor, [&](const Item& item) {
    return anchor.box.DistanceTo(item.box) <= kFarthestNear &&
           (SharesRow(page, anchor, item) || !HasRowOfItsOwn(page, item, anchor, texts));
  });
  double least = kFarthestNear;
  for (const Item& item : close) {
    least = std::min(least, anchor.box.DistanceTo(item.box));
  }
  return Others(close, anchor, [&](const Item& item) {
    const double distance = anchor.box.DistanceTo(item.box);
    return distance < least * kClearlyFartherFactor || distance < least + kClearlyFartherPixels;
  });
}

Items Within(const Snapshot& page, const Items& items, const Item& anchor) {
  const std::span<const Item> inside = Inside(page, items, anchor.node);
  Items within;
  std::copy_if(inside.begin(), inside.end(), std::back_inserter(within), [&](const Item& item) {
    return item.node != anchor.node || (item.is_text && !anchor.is_text);
  });
  return within;
}

const Item* Holder(const Snapshot& page, const Items& items, const Item& anchor) {
  const int innermost = anchor.is_text ? anchor.node : page[anchor.node].parent;
  for (int node = innermost; node != kNoNode; node = page[node].parent) {
    const std::span<const Item> inside = Inside(page, items, node);
    if (!inside.empty() && inside.front().node == node) {
      return &inside.front();
    }
  }
  return nullptr;
}

}  // namespace vc::locator
