#pragma once

#include <optional>

#include "vc_test/runtime/session.h"

namespace vc::runtime {

// Where and how far to look for an element that is not drawn until it is scrolled to.
struct Search {
  std::optional<locator::Target> list;  // The list, or anything in it.
  int most_screens = 500;               // In each direction.
};

// Scrolls an element into sight, searching for it first if nothing fits. Refuses as Pursue() does.
void ScrollTo(Session& session, const locator::Target& target, const Search& search);

}  // namespace vc::runtime
