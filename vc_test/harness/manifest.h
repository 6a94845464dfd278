#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/admission/suite.h"
#include "vc_test/harness/site.h"

namespace vc::harness {

// What add_vc_scenario() was given. Paths are absolute.
struct SuiteSettings {
  std::string name;
  std::string folder;  // In the build tree: the manifest, the IR and the broker's socket.
  std::string source_base;
  std::string junit_folder;
  SiteOptions site;
  double timeout_seconds = 120;
  std::vector<std::string> environment;
};

// One test of a suite.
struct Listing {
  std::string name;
  Place place;
  std::vector<std::string> tags;
  std::vector<admission::Input> inputs;  // The IR that it needs.
  std::optional<Diagnostic> refusal;     // If present, the test fails with this and runs nothing.
};

// What the build leaves for the tests, so that they parse no source and list without a browser.
struct Manifest {
  SuiteSettings settings;
  std::vector<Listing> tests;
};

// Writes the manifest into its suite's folder. `inputs` is all the IR of the suite.
void WriteManifest(const Manifest& manifest, const std::vector<admission::Input>& inputs);

// Reads the manifest in `folder`; with `only`, no test but the one of that name, if it has one.
Manifest ReadManifest(const std::string& folder, const std::optional<std::string>& only);

// The `inputs` that the manifest in `folder` was written with.
std::vector<admission::Input> ReadInputs(const std::string& folder);

}  // namespace vc::harness
