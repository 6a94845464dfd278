#pragma once

#include <string_view>
#include <vector>

#include "vc_test/admission/suite.h"

namespace vc::admission {

enum class Standing { kHeld, kBroken, kUnchecked };

// "held", "broken" or "unchecked".
std::string_view StandingName(Standing standing);

struct Guarantee {
  std::string_view id;     // "G1".
  std::string_view title;  // "Declared".
  Standing standing = Standing::kUnchecked;
};

// G1 to G9, as they stand for `file`.
std::vector<Guarantee> GuaranteesOf(const File& file);

// The steps of `file` that run code, of which no guarantee can say anything.
std::vector<Place> UncheckedSteps(const File& file, const ir::Dictionary& dictionary);

}  // namespace vc::admission
