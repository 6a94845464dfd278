#pragma once

#include <vector>

#include "vc_test/locator/item.h"
#include "vc_test/locator/relations.h"

// Which item comes first: in reading order as laid out, or by distance from an anchor.
namespace vc::locator {

// Items in order. Those that tie share a group.
using Ranking = std::vector<Items>;

Ranking InReadingOrder(const Snapshot& page, Items items);
Ranking ByDistance(Items items, Direction direction);

// The item at `position` (from 1), with all that tie with it; none if that is past the end.
Items AtPosition(const Snapshot& page, const Ranking& ranking, int position);

// The next item after, or before, the anchor, unless some other of `texts` lies between.
Items After(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts);
Items Before(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts);

Items Between(const Snapshot& page, const Items& items, const Item& from, const Item& to);

}  // namespace vc::locator
