#pragma once

#include <set>
#include <string>

#include "vc_test/cdp/connection.h"

namespace vc::browser {

// Watches what a tab does to its browser context. Cookies, caches and the storage of an origin can
// be cleared. Anything else that a later tab could notice, or that happens out of our sight, means
// that the context must go.
class Footprint {
 public:
  explicit Footprint(cdp::Connection& connection);
  Footprint(const Footprint&) = delete;
  Footprint& operator=(const Footprint&) = delete;

  const std::set<std::string>& origins() const { return origins_; }

  // An answer that is still to come may set a cookie after the scrubbing.
  bool CanBeScrubbed() const { return !is_indelible_ && unanswered_.empty(); }

 private:
  void OnNavigated(const cdp::Json& frame);
  void OnRequest(const cdp::Json& event);
  void OnResponse(const cdp::Json& response);

  std::set<std::string> origins_;
  std::string top_origin_;
  std::set<std::string> unanswered_;  // Requests, by id.
  bool is_indelible_ = false;
};

}  // namespace vc::browser
