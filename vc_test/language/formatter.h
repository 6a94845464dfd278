#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/ir/dictionary.h"

namespace vc::language {

struct Formatted {
  std::string text;  // Empty if there are errors.
  std::vector<Diagnostic> errors;
};

// `source` in the standard layout, which has been parsed again and found to mean the same. The
// source must parse, but need not pass the checker. `file` is what diagnostics call it.
Formatted Format(std::string_view source, const std::string& file,
                 const ir::Dictionary& dictionary);

}  // namespace vc::language
