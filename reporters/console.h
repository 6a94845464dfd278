#pragma once

#include <string>
#include <vector>

#include "vc_test/evidence/result.h"

// Results as text for people. It is safe to print, whatever bytes a result holds.
namespace vc::reporters {

// "PASS  Name (12 ms)", or FAIL, ERROR or SKIP; then the diagnostic, and a line for each
// attachment. Every line ends in a newline.
std::string Describe(const evidence::Result& result);

// The step log: the time, kind, text and source line of each record. Every line ends in a newline.
std::string DescribeRecords(const evidence::Result& result);

// "3 passed, 1 failed, 0 skipped", without a newline. Errors count as failed.
std::string Summarize(const std::vector<evidence::Result>& results);

}  // namespace vc::reporters
