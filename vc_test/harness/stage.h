#pragma once

#include <memory>
#include <optional>
#include <string>

#include "vc_test/browser/browser.h"
#include "vc_test/harness/site.h"

namespace vc::harness {

// What is known about a test's surroundings once it is over.
struct Aftermath {
  SiteReport site;
  Diagnostic browser;  // Only notes and a fix, and only if the browser came back unusable.
};

// One whole browser with a clean tab, for one test. Dropped without End(), it is discarded.
class Lease {
 public:
  virtual ~Lease() = default;

  // `used` is what ChromiumPage::Release() gave.
  virtual Aftermath End(const std::optional<browser::UsedTab>& used) = 0;

  browser::Tab tab;
  std::string site_url;  // Of the site that tests share; empty if each starts its own.
};

// What outlives a test: warm browsers, and the site if tests share it.
class Stage {
 public:
  virtual ~Stage() = default;

  // Throws Error if there is no browser, or the site does not start.
  virtual std::unique_ptr<Lease> Acquire(Deadline limit) = 0;
};

}  // namespace vc::harness
