#pragma once

#include <string_view>

#include "vc_test/language/token.h"

// Each of these reads the token that `rest`, the remainder of a line, starts with.
namespace vc::language {

// From a digit or a minus sign: a number, a duration or a size.
Token ScanNumber(std::string_view rest);

// From a slash.
Token ScanRegex(std::string_view rest);

// From a quote, or from the brace that ends an insertion, up to the next quote or insertion.
Token ScanString(std::string_view rest);

}  // namespace vc::language
