#pragma once

#include <string>
#include <vector>

#include "vc_test/evidence/result.h"

// Results as JUnit XML; docs/reports.md describes it. Any bytes in a result give valid XML.
namespace vc::reporters {

struct JunitOptions {
  bool strict = false;          // Valid against Jenkins xUnit's junit-10.xsd: no file or line.
  std::string source_base;      // `file` attributes are relative to this folder, when below it.
  std::string attachment_base;  // The same for the paths in [[ATTACHMENT|path]].
};

// A report of one suite, with the results in the order given.
std::string ToJunit(const std::string& suite, const std::vector<evidence::Result>& results,
                    const JunitOptions& options);

struct Merged {
  std::string xml;
  int tests = 0;
  int failures = 0;
  int errors = 0;
  int skipped = 0;
};

// Joins files that ToJunit wrote, with the tests ordered by name. A file that is missing or broken
// becomes a test with the error "report.unreadable". That test is named after the file's folder
// if the file is a junit.xml, and else after its path.
Merged MergeJunit(const std::string& suite, const std::vector<std::string>& paths);

}  // namespace vc::reporters
