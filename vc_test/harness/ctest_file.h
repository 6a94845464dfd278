#pragma once

#include <string>
#include <vector>

#include "vc_test/harness/manifest.h"

// The scripts from which ctest learns a suite's tests.
namespace vc::harness {

struct CtestSettings {
  std::string tool;    // The vc that starts the broker and merges the reports.
  std::string binary;  // The GoogleTest binary; empty if the tool runs the tests too.
  std::string working_folder;
  std::vector<std::string> labels;
  std::vector<std::string> resource_locks;
  bool has_written_tests = false;  // Whether the binary may hold tests in C++.
};

// Writes tests.cmake: the two fixtures and the manifest's tests.
void WriteCtestFile(const Manifest& manifest, const CtestSettings& ctest);

// Writes the script that tests.cmake includes for the tests in C++, which are named "Suite.Test".
void WriteCtestFile(const std::string& folder, const std::vector<std::string>& tests);

}  // namespace vc::harness
