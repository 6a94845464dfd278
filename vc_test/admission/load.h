#pragma once

#include <string>

#include "vc_test/admission/suite.h"

namespace vc::admission {

inline constexpr const char* kSourceEnding = ".vc";
inline constexpr const char* kIrEnding = ".vc.json";

// Reads a .vc.json file. Throws Error.
ir::Module ReadIr(const std::string& path);

// Reads and parses `input`, without checking it. What stands in the way is in its refusals.
File Load(const Input& input, const ir::Dictionary& dictionary);

}  // namespace vc::admission
