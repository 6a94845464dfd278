#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "vc_test/runtime/session.h"

// How every act on an element finds it: it waits, for the default wait, until exactly one fits and
// the try at it lands. Otherwise it throws a Failure with a "target." code.
namespace vc::runtime {

struct Quarry {
  Spot spot;
  locator::Query query;  // What is needed besides the target.
  bool may_be_disabled = false;
  bool is_in_mid_gesture = false;  // So no overlay can be dismissed.
};

// What to do with the one element that fits: a gesture, another try, nothing at all, or wait.
using Deed = std::function<Attempt(const locator::Snapshot&, const Choice&)>;
struct NothingToDo {};
using Plan = std::variant<Gesture, Deed, NothingToDo, Diagnostic>;
using Planner = std::function<Plan(const locator::Node&)>;

// The element as it was when the try landed.
struct Landing {
  locator::Node node;
  Choice choice;
  bool performed = false;
};

Landing Pursue(Session& session, Quarry quarry, const Planner& planner);

// The one element of `page` that an act could use, or why there is none.
std::variant<Landing, Diagnostic> Pick(const locator::Snapshot& page, const Quarry& quarry);

// Whether anything fits `target` right now.
bool IsPresent(Session& session, const locator::Target& target);

}  // namespace vc::runtime
