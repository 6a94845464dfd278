#pragma once

#include <string>

#include "vc_test/admission/suite.h"

// What the commands that read scenario files share.
namespace vc::cli {

// Where the IR of `file` goes in `folder`.
std::string IrPath(const admission::File& file, const std::string& folder);

// Writes it there. It names its source as it is named below the input folder, so that the same
// source gives the same bytes anywhere.
void WriteIr(const admission::File& file, const std::string& folder);

// All the refusals of `file`, as one diagnostic: the first, with the rest in its notes.
Diagnostic AllRefusals(const admission::File& file);

// Prints every refusal to standard error, and returns whether there was any.
bool PrintRefusals(const admission::Suite& suite);

}  // namespace vc::cli
