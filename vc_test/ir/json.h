#pragma once

#include <string>
#include <string_view>

#include "vc_test/ir/ir.h"

namespace vc::ir {

// The version of the JSON form that this release writes, and the newest that it reads.
inline constexpr int kFormatVersion = 1;

// The .vc.json form of `module`. The same module always gives the same bytes.
// Throws an Error if it has a hole, or if the result would be too large to read back.
std::string ToJson(const Module& module);

// Whether the two differ in nothing but their source text and the positions in it.
bool MeanTheSame(const Module& a, const Module& b);

// Reads a .vc.json file's text. Throws an Error that names `path` and the place in the document
// if it is broken, too new, past a limit, or has a field that this version does not know.
Module FromJson(std::string_view text, const std::string& path);

// The JSON Schema of that form.
std::string_view JsonSchema();

}  // namespace vc::ir
