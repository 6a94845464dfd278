#include "vc_test/locator/order.h"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace vc::locator {
namespace {

bool Ties(double a, double b) {
  return std::abs(a - b) <= kTie;
}

// The horizontal extent on an axis that grows in the direction of writing.
Extent Across(const Snapshot& page, const Box& box) {
  return page.facts().right_to_left ? box.x.Mirrored() : box.x;
}

bool Precedes(const Snapshot& page, const Item& a, const Item& b) {
  const Box& end = a.last_line;
  const Box& start = b.first_line;
  if (end.y.LinesUpWith(start.y)) {
    return Across(page, end).Middle() < Across(page, start).Middle();
  }
  return end.y.Middle() < start.y.Middle();
}

template <typename Key>
void SortBy(Items::iterator first, Items::iterator last, Key key) {
  std::stable_sort(first, last, [&](const Item& a, const Item& b) { return key(a) < key(b); });
}

template <typename Tied>
Ranking Group(const Items& sorted, Tied tied) {
  Ranking ranking;
  for (const Item& item : sorted) {
    if (ranking.empty() || !tied(ranking.back().back(), item)) {
      ranking.emplace_back();
    }
    ranking.back().push_back(item);
  }
  return ranking;
}

Items InRankOrder(const Snapshot& page, Items items) {
  SortBy(items.begin(), items.end(), [&](const Item& item) { return page.Rank(item.node); });
  const auto same = [](const Item& a, const Item& b) { return a.node == b.node; };
  items.erase(std::unique(items.begin(), items.end(), same), items.end());
  return items;
}

// Looks from an anchor to its neighbour, forwards or backwards in reading order.
struct Search {
  const Snapshot& page;
  const Item& anchor;
  bool forwards;

  bool Leads(const Item& from, const Item& to) const {
    return forwards ? Precedes(page, from, to) : Precedes(page, to, from);
  }

  Items Next(std::span<const Item> items, std::span<const Item> texts) const {
    Items ahead;
    std::copy_if(items.begin(), items.end(), std::back_inserter(ahead),
                 [&](const Item& item) { return item.node != anchor.node && Leads(anchor, item); });
    if (ahead.empty()) {
      return {};
    }
    const Ranking ranking = InReadingOrder(page, std::move(ahead));
    Items next = forwards ? ranking.front() : ranking.back();
    std::erase_if(next, [&](const Item& item) {
      return std::any_of(texts.begin(), texts.end(), [&](const Item& text) {
        return Leads(anchor, text) && Leads(text, item) && !page.Holds(anchor.node, text.node) &&
               !page.Holds(item.node, text.node);
      });
    });
    return next;
  }

  // A frame or dialog is read by itself: what lies behind or beside it does not come between.
  Items NextInWindow(const Items& items, const Items& texts) const {
    for (int box = page[anchor.node].parent; box != kNoNode; box = page[box].parent) {
      if (page[box].is_window) {
        return Next(Inside(page, items, box), Inside(page, texts, box));
      }
    }
    return {};
  }

  // With captions above fields in columns, the next field on the page belongs to another caption.
  // Where the box that holds the anchor has a neighbour of its own, both are kept: a refusal.
  Items Neighbour(const Items& items, const Items& texts) const {
    Items next = Next(items, texts);
    if (next.empty()) {
      next = NextInWindow(items, texts);
    }
    if (next.empty()) {
      return next;
    }
    const int found = next.front().node;
    for (int box = anchor.node; box != kNoNode && !page.Holds(box, found); box = page[box].parent) {
      const Items own = Next(Inside(page, items, box), Inside(page, texts, box));
      next.insert(next.end(), own.begin(), own.end());
    }
    return InRankOrder(page, std::move(next));
  }
};

}  // namespace

Ranking InReadingOrder(const Snapshot& page, Items items) {
  SortBy(items.begin(), items.end(), [](const Item& item) { return item.first_line.y.low; });
  const auto start = [&](const Item& item) { return Across(page, item.first_line).low; };
  for (auto line = items.begin(); line != items.end();) {
    // The band narrows to what all of the line share, so one tall item cannot merge two lines.
    Extent band = line->first_line.y;
    auto end = line + 1;
    for (; end != items.end() && band.LinesUpWith(end->first_line.y); ++end) {
      band = {end->first_line.y.low, std::min(band.high, end->first_line.y.high)};
    }
    SortBy(line, end, start);
    line = end;
  }
  return Group(items, [&](const Item& a, const Item& b) {
    const bool nested = page.Holds(a.node, b.node) || page.Holds(b.node, a.node);
    return !nested && Ties(start(a), start(b)) && Ties(a.first_line.y.low, b.first_line.y.low);
  });
}

Ranking ByDistance(Items items, Direction direction) {
  const auto extent = [&](const Item& item) { return Along(item.box, direction); };
  SortBy(items.begin(), items.end(), [&](const Item& item) { return extent(item).low; });
  // Neighbours of different sizes are lined up by an edge or by their centres.
  return Group(items, [&](const Item& a, const Item& b) {
    return Ties(extent(a).low, extent(b).low) || Ties(extent(a).Middle(), extent(b).Middle());
  });
}

Items AtPosition(const Snapshot& page, const Ranking& ranking, int position) {
  for (const Items& group : ranking) {
    position -= static_cast<int>(group.size());
    if (position <= 0) {
      return InRankOrder(page, group);
    }
  }
  return {};
}

Items After(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts) {
  return Search{page, anchor, true}.Neighbour(items, texts);
}

Items Before(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts) {
  return Search{page, anchor, false}.Neighbour(items, texts);
}

Items Between(const Snapshot& page, const Items& items, const Item& from, const Item& to) {
  Items between;
  std::copy_if(items.begin(), items.end(), std::back_inserter(between), [&](const Item& item) {
    return item.node != from.node && item.node != to.node && Precedes(page, from, item) &&
           Precedes(page, item, to);
  });
  return between;
}

}  // namespace vc::locator
