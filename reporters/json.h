#pragma once

#include <string>

#include "vc_test/base/diagnostic.h"
#include "vc_test/evidence/result.h"

// Results as JSON, for programs; docs/reports.md lists the fields. Each function returns one line
// of ASCII with no newline at its end. Invalid UTF-8 becomes U+FFFD.
namespace vc::reporters {

// The verdict, and unless the test passed, the reason.
std::string ToJsonLine(const evidence::Result& result);

// The same, with a format, a version and the records.
std::string ToJsonEvidence(const evidence::Result& result);

// The file that `vc run --out` writes: the values and tables, and whether they are complete.
std::string ToJsonOutput(const evidence::Result& result);

std::string ToJson(const Diagnostic& diagnostic);

}  // namespace vc::reporters
