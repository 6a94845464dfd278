#pragma once

#include <span>

#include "vc_test/locator/item.h"

// What each relation keeps of a set of items, for one anchor.
namespace vc::locator {

enum class Direction { kRight, kLeft, kDown, kUp };

// The extent of `box` on an axis that grows in `direction`.
Extent Along(const Box& box, Direction direction);

// The items that are `node` or lie inside it.
std::span<const Item> Inside(const Snapshot& page, const Items& items, int node);

bool SharesRow(const Snapshot& page, const Item& anchor, const Item& item);

Items SameRow(const Snapshot& page, const Items& items, const Item& anchor);
Items SameColumn(const Snapshot& page, const Items& items, const Item& anchor);

// In the anchor's row or column, and on that side of it.
Items Towards(const Snapshot& page, const Items& items, const Item& anchor, Direction direction);

// `texts` is all the text on the page, a line an item.
Items Near(const Snapshot& page, const Items& items, const Item& anchor, const Items& texts);

Items Within(const Snapshot& page, const Items& items, const Item& anchor);

// The innermost of `items` that holds the anchor, or null. An element holds its own text.
const Item* Holder(const Snapshot& page, const Items& items, const Item& anchor);

}  // namespace vc::locator
