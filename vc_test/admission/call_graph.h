#pragma once

#include <functional>
#include <vector>

#include "vc_test/admission/names.h"

namespace vc::admission {

// A step that calls a workflow.
struct CallSite {
  const Entry* callee = nullptr;
  Span span;
  int depth = 0;  // The `do` blocks around it.
};

struct Caller {
  Entry entry;
  std::vector<CallSite> calls;
  // Whether it reaches no cycle, and keeps to the limits on depth and steps.
  bool bounded = false;
};

// Puts `entries` in an order in which each comes after the workflows that it calls, unless they
// form a cycle. Reports cycles, and calls that go too deep or add up to too many steps.
std::vector<Caller> OrderByCalls(const std::vector<Entry>& entries, const Names& names,
                                 const std::function<void(const Entry&, Diagnostic)>& report);

}  // namespace vc::admission
