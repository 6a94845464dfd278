#pragma once

#include <string>
#include <string_view>

#include "vc_test/ir/ir.h"

namespace vc::ir {

// `expr` as it is written in a scenario, on one line.
std::string ToSource(const Expr& expr);
std::string ToSource(const Expectation& line);

// "==", "contains", ...
std::string_view ToSource(Comparison::Op op);

}  // namespace vc::ir
