#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/deadline.h"
#include "vc_test/base/diagnostic.h"

namespace vc::fixtures {
class App;
class StaticServer;
}  // namespace vc::fixtures

namespace vc::harness {

// Where the application under test comes from: at most one of `serve`, `app` and `base_url`.
struct SiteOptions {
  std::string serve;
  std::vector<std::string> app;  // The program and its arguments.
  std::string app_directory;
  bool shared = false;  // Whether one run of the app serves all tests.
  std::string base_url;
  std::optional<Duration> grace;  // If the app cannot have its usual time to stop.

  bool IsPerTest() const { return !app.empty() && !shared; }
};

// How the application fared.
struct SiteReport {
  std::optional<Diagnostic> crash;
  std::string output;
};

// The application under test, running.
class Site {
 public:
  // Throws Error if it cannot be started by `limit`, or in 30 s.
  Site(const SiteOptions& options, Deadline limit);
  ~Site();

  // Empty if the options name no application.
  const std::string& url() const { return url_; }

  SiteReport Report() const;

 private:
  std::unique_ptr<fixtures::StaticServer> server_;
  std::unique_ptr<fixtures::App> app_;
  std::string url_;
};

}  // namespace vc::harness
