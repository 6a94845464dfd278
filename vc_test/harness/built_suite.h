#pragma once

#include <memory>
#include <optional>
#include <string>

#include "vc_test/harness/manifest.h"
#include "vc_test/harness/reports.h"
#include "vc_test/harness/test_run.h"

namespace vc::harness {

// ctest counts a test that exits with this as skipped.
inline constexpr int kSkipExitStatus = 77;

// A suite that add_vc_scenario() has built, as one of its processes sees it.
class BuiltSuite {
 public:
  // `only` is the one test that ctest has started this process for; it then uses ctest's broker.
  // Puts the suite's ENVIRONMENT into effect.
  BuiltSuite(const std::string& folder, const std::optional<std::string>& only);

  const Manifest& manifest() const { return manifest_; }
  const Reports& reports() const { return reports_; }
  std::string BrokerFolder() const { return manifest_.settings.folder + "/broker"; }

  // The suite's application, with no more time to stop than TIMEOUT leaves.
  SiteOptions site() const;

  // Nothing is started before the first call.
  Stage& stage();

  RunOptions OptionsFor(const std::string& test) const;

  // Whatever goes wrong is in the result.
  evidence::Result Run(const Listing& test);

  // All the workflows of the suite.
  const admission::Suite& Workflows();

 private:
  Manifest manifest_;
  Reports reports_;
  bool is_under_ctest_;
  std::unique_ptr<Stage> stage_;
  std::unique_ptr<admission::Suite> workflows_;
};

// The default wait: VC_WAIT, or else 5 s. Throws Error if that is not a duration.
Duration DefaultWait();

}  // namespace vc::harness
