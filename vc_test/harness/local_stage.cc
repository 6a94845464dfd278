#include "vc_test/harness/local_stage.h"

#include <deque>
#include <future>
#include <mutex>

#include "vc_test/base/log.h"

namespace vc::harness {
namespace {

struct Ready {
  std::unique_ptr<browser::Browser> browser;
  browser::Tab tab;
};

class LocalStage : public Stage {
 public:
  LocalStage(SiteOptions site, bool headed, Preparation preparation)
      : site_options_(std::move(site)),
        headed_(headed),
        policy_(preparation == Preparation::kAhead ? std::launch::async : std::launch::deferred) {
    ready_.push_back(std::async(policy_, [this] { return Launch(); }));
  }

  std::unique_ptr<Lease> Acquire(Deadline limit) override {
    auto lease = std::make_unique<LocalLease>(*this);
    lease->site = SharedSite(limit);
    lease->site_url = lease->site ? lease->site->url() : "";
    Ready ready = TakeReady();
    lease->browser = std::move(ready.browser);
    lease->tab = ready.tab;
    return lease;
  }

 private:
  struct LocalLease : Lease {
    explicit LocalLease(LocalStage& owner) : stage(owner) {}

    Aftermath End(const std::optional<browser::UsedTab>& used) override {
      Aftermath aftermath{.site = site ? site->Report() : SiteReport()};
      if (used) {
        stage.Recycle(std::move(browser), *used);
      } else {
        browser->process().Explain(aftermath.browser);
      }
      return aftermath;
    }

    LocalStage& stage;
    std::shared_ptr<const Site> site;
    std::unique_ptr<browser::Browser> browser;
  };

  Ready Launch() const {
    Ready ready{std::make_unique<browser::Browser>(headed_)};
    ready.tab = ready.browser->Lend();
    return ready;
  }

  void Recycle(std::unique_ptr<browser::Browser> returned, const browser::UsedTab& used) {
    auto prepare = [this, used, browser = std::move(returned)]() mutable -> Ready {
      try {
        const browser::Tab tab = browser->Exchange(used);
        return {std::move(browser), tab};
      } catch (const Error& error) {
        log::Debug(std::string("discarding a browser: ") + error.what());
        browser.reset();
        return Launch();
      }
    };
    const std::lock_guard lock(ready_mutex_);
    ready_.push_back(std::async(policy_, std::move(prepare)));
  }

  Ready TakeReady() {
    std::unique_lock lock(ready_mutex_);
    if (ready_.empty()) {
      lock.unlock();
      return Launch();
    }
    std::future<Ready> next = std::move(ready_.front());
    ready_.pop_front();
    lock.unlock();
    Ready ready = next.get();
    return ready.browser->process().IsRunning() ? std::move(ready) : Launch();
  }

  // An app that has crashed is started again. One that did not start is not waited for again.
  std::shared_ptr<const Site> SharedSite(Deadline limit) {
    if (site_options_.IsPerTest()) {
      return nullptr;
    }
    const std::lock_guard lock(site_mutex_);
    if (site_error_) {
      throw Error(*site_error_);
    }
    try {
      if (!site_ || site_->Report().crash) {
        site_ = std::make_shared<const Site>(site_options_, limit);
      }
    } catch (const Error& error) {
      site_error_ = error.diagnostic();
      throw;
    }
    return site_;
  }

  const SiteOptions site_options_;
  const bool headed_;
  const std::launch policy_;
  std::mutex site_mutex_;
  std::shared_ptr<const Site> site_;
  std::optional<Diagnostic> site_error_;
  std::mutex ready_mutex_;
  std::deque<std::future<Ready>> ready_;
};

}  // namespace

std::unique_ptr<Stage> MakeLocalStage(const SiteOptions& site, bool headed,
                                      Preparation preparation) {
  return std::make_unique<LocalStage>(site, headed, preparation);
}

}  // namespace vc::harness
