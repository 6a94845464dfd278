#pragma once

#include <functional>
#include <string>
#include <vector>

#include "vc_test/locator/snapshot.h"

namespace vc::locator {

// Takes a fresh look at the page.
using Look = std::function<Snapshot(const Query&)>;

// The notes and the fix of a diagnostic about a target.
struct Explanation {
  std::vector<std::string> notes;
  std::string fix;
};

// `button "Save"`, from whatever the node's facts hold.
std::string Describe(const Node& node);

// kSingleOut: give each candidate a refinement that was tried on the page, and leaves it alone.
enum class Advice { kNone, kSingleOut };

// Lists what fits `target`.
Explanation ListCandidates(const Look& look, const Target& target, Advice advice);

// Says which part of `target` fits nothing, and lists the near misses with the target that would
// fit each.
Explanation ExplainMiss(const Look& look, const Target& target);

}  // namespace vc::locator
