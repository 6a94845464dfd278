#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "vc_test/ir/ir.h"

namespace vc::ir {

// `expr` as it is written in a scenario, on one line.
std::string ToSource(const Expr& expr);
std::string ToSource(const Expectation& line);

// "==", "contains", ...
std::string_view ToSource(Comparison::Op op);

// The operator that is written as `source`, if one is.
std::optional<Comparison::Op> FindOperator(std::string_view source);

// A name as messages show it: in backticks, cut short if it is long, and a member as `.count`.
std::string Mention(std::string_view name);

}  // namespace vc::ir
