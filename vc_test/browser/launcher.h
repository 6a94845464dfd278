#pragma once

#include <memory>
#include <string>

#include "vc_test/base/child.h"
#include "vc_test/base/diagnostic.h"

namespace vc::browser {

// The executable that VC_BROWSER names; else the headless shell, Chromium or Chrome from PATH.
// Throws Error("browser.missing").
std::string FindBrowser(bool headed);

// A browser that we started, with a profile of its own and no debugging port.
class Process {
 public:
  explicit Process(bool headed);

  // Speaks DevTools, as a cdp::Pipe.
  int socket() const { return socket_.get(); }

  // A private folder that goes when the browser does.
  const std::string& folder() const { return folder_; }

  bool IsRunning() const { return !child_->AwaitEnd(Deadline::In(Duration::zero())); }

  // Adds the browser's own words, and the remedy if one is known, to an error about it.
  void Explain(Diagnostic& diagnostic) const;

 private:
  std::string executable_;
  std::string folder_;
  Fd socket_;
  std::unique_ptr<Child> child_;
};

}  // namespace vc::browser
