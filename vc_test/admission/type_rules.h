#pragma once

#include <string>

#include "vc_test/ir/dictionary.h"

// Which types go together, and what to tell someone whose types do not.
namespace vc::admission {

inline constexpr ir::Type kCondition = ir::kBoolean | ir::kTarget;
inline constexpr ir::Type kOutput = ir::kText | ir::kNumber | ir::kBoolean;
inline constexpr ir::Type kInsertable = ir::kText | ir::kNumber | ir::kBoolean | ir::kSecret;

// Whether some type of `left` can be compared with some type of `right`.
bool CanCompare(ir::Comparison::Op op, ir::Type left, ir::Type right);

std::string ComparisonFix(ir::Comparison::Op op, ir::Type left, ir::Type right);

// How to make a value of the type `found` into one that is `wanted`; "" if there is no short way.
std::string ConversionFix(ir::Type found, ir::Type wanted);

}  // namespace vc::admission
