#pragma once

#include <set>
#include <string>
#include <utility>

#include "vc_test/admission/fault.h"
#include "vc_test/admission/names.h"

namespace vc::admission {

// The parameters of words that a value is passed to as it is: pairs of a word and a parameter.
using Uses = std::set<std::pair<std::string, std::string>>;

// The type of `expr` if it is a literal, else ir::kNothing.
ir::Type LiteralType(const ir::Expr& expr);

// Checks what makes a literal wrong anywhere: a broken regular expression, a duration out of range.
void CheckLiteral(const ir::Expr& literal, Faults& faults);

// If `expr` is a literal, asks the words in `uses` whether it can be right for them.
void CheckLiteralUses(const ir::Expr& expr, const Uses& uses, const Names& names, Faults& faults);

}  // namespace vc::admission
