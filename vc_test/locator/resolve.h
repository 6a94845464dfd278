#pragma once

#include <vector>

#include "vc_test/locator/item.h"
#include "vc_test/locator/starts.h"

namespace vc::locator {

// One element that fits a target.
struct Match {
  Item item;
  std::vector<int> witnesses;  // The anchors that the choice rests on.
};

// The elements that fit `target`, in reading order. The snapshot's query must have had the target
// added. Throws Failure("target.undecided") if that turns on a colour that the page cannot read,
// and Error("limit.target") if so many anchors fit that the work has no reasonable end.
std::vector<Match> Resolve(const Snapshot& page, const Target& target, Use use = Use::kSubject);

}  // namespace vc::locator
