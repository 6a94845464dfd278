#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/ir/dictionary.h"
#include "vc_test/ir/ir.h"

namespace vc::language {

struct Parsed {
  // With errors, it has only what could be made out, which is good for its names alone.
  ir::Module module;
  std::vector<Diagnostic> errors;
};

// Turns the text of a .vc file into IR, which has yet to be checked. `file` is what diagnostics
// call it. `dictionary` tells a dotted word from a variable's member. Never throws for bad source.
Parsed Parse(std::string_view source, std::string file, const ir::Dictionary& dictionary);

}  // namespace vc::language
