#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/locator/target.h"

namespace vc::runtime {

class Session;

// What a test has declared about its application, for every later act on an element.
struct Precautions {
  std::vector<locator::Target> ready;     // Each must be there.
  std::vector<locator::Target> busy;      // None may be.
  std::vector<locator::Target> overlays;  // Each is tapped if it is there.
  std::vector<std::string> dismissed;     // The overlays that have been, and still show.
};

// Dismisses the declared overlays that are showing. Returns why the page is not ready, if it is
// not.
std::optional<Diagnostic> TakePrecautions(Session& session);

// Settles strictly, and waits for the page to be ready, for a choice that is made only once.
// Throws Failure("page.not-ready") after the default wait.
void AwaitReadiness(Session& session);

}  // namespace vc::runtime
