#include "vc_test/harness/site.h"

#include "fixtures/app.h"
#include "fixtures/static_server.h"
#include "vc_test/runtime/url.h"

namespace vc::harness {

Site::Site(const SiteOptions& options, Deadline limit) : url_(options.base_url) {
  constexpr std::chrono::seconds kLongestStart{30};
  if (!options.serve.empty()) {
    server_ = std::make_unique<fixtures::StaticServer>(options.serve);
    url_ = server_->url();
  } else if (!options.app.empty()) {
    fixtures::AppOptions app{options.app, options.app_directory};
    app.grace = std::min(app.grace, options.grace.value_or(app.grace));
    app_ = std::make_unique<fixtures::App>(app, std::min(limit, Deadline::In(kLongestStart)));
    url_ = app_->url();
  } else if (!url_.empty()) {
    runtime::CheckBaseUrl(url_);
  }
}

Site::~Site() = default;

SiteReport Site::Report() const {
  SiteReport report;
  if (!app_) {
    return report;
  }
  try {
    app_->CheckAlive();
  } catch (const Failure& failure) {
    report.crash = failure.diagnostic();
  }
  report.output = app_->Output();
  return report;
}

}  // namespace vc::harness
