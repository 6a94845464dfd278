#include "vc_test/browser/settling.h"

#include <spdlog/fmt/fmt.h>

namespace vc::browser {
namespace {

using cdp::Json;
using runtime::Activity;
using World = Channel::World;

// Values and layout change without any event, so no wait for one lasts longer than this.
constexpr Duration kBackstop{50};

Duration Capped(Deadline deadline) {
  return std::min(deadline.Left(), kBackstop);
}

Activity ActivityFromJson(const Json& job) {
  const std::string kind = job.at("kind");
  return {.kind = kind == "navigation" ? Activity::Kind::kNavigation
                  : kind == "request"  ? Activity::Kind::kRequest
                                       : Activity::Kind::kScript,
          .what = job.at("what"),
          .age = Duration(job.at("age").get<int64_t>()),
          .chain_age = Duration(job.at("chainAge").get<int64_t>())};
}

}  // namespace

std::vector<Channel::Question> Settling::Questions(Duration wait) const {
  std::vector<Channel::Question> questions;
  for (const int frame : channel_.frames().All()) {
    // The browser's own documents, such as an error page, may have no prelude.
    questions.push_back(
        {frame, fmt::format("window.__vcPending?.({}, {})",
                            channel_.frames().Find(frame)->jobs_ended, wait.count())});
  }
  return questions;
}

bool Settling::Ask(Duration wait, std::vector<Activity>& jobs) {
  const auto give_up = [&] { return wait > Duration::zero() && HasTrafficProgressed(); };
  traffic_ended_ = channel_.traffic().progress();
  if (wait > Duration::zero() && channel_.frames().All().size() > 1) {
    channel_.EvaluateEach(World::kPage, Questions(wait), Channel::Until::kAny, give_up);
    wait = Duration::zero();
  }
  const std::vector<Channel::Question> questions = Questions(wait);
  const auto answers =
      channel_.EvaluateEach(World::kPage, questions, Channel::Until::kAll, give_up);
  jobs.clear();
  bool has_any_ended = false;
  for (size_t i = 0; i < questions.size(); ++i) {
    Frame* const frame = channel_.frames().Find(questions[i].frame);
    if (frame != nullptr && answers[i] && answers[i]->is_object()) {
      has_any_ended |=
          std::exchange(frame->jobs_ended, answers[i]->at("ended")) != answers[i]->at("ended");
      for (const Json& job : answers[i]->at("jobs")) {
        jobs.push_back(ActivityFromJson(job));
      }
    } else if (frame != nullptr && !answers[i] && frame->is_tab &&
               !channel_.traffic().IsNavigating(frame->id)) {
      jobs.push_back({Activity::Kind::kNavigation, "the next page"});
    }
  }
  // What ended meanwhile, in the network or in another frame, may not have had its effect yet.
  return HasTrafficProgressed() || (has_any_ended && questions.size() > 1);
}

std::vector<Activity> Settling::Pending(Deadline progress) {
  constexpr int kMostRounds = 6;
  Traffic& traffic = channel_.traffic();
  const Frame* const tab = channel_.frames().Find(channel_.tab());
  if (tab == nullptr || tab->page.id == 0 || traffic.IsNavigating()) {
    channel_.RunUntil(
        [&] { return HasTrafficProgressed(); },
        Deadline::In(std::min(Capped(progress), tab == nullptr ? Duration(1) : kBackstop)));
    progress = Deadline::In(Duration::zero());
  }
  std::vector<Activity> jobs;
  Duration wait = HasTrafficProgressed() ? Duration::zero() : Capped(progress);
  for (int round = 1; Ask(std::exchange(wait, Duration::zero()), jobs) && round < kMostRounds;
       ++round) {
  }
  std::vector<Activity> pending = traffic.Pending();
  pending.insert(pending.end(), jobs.begin(), jobs.end());
  return pending;
}

void Settling::AwaitChange(Deadline deadline) {
  const Traffic& traffic = channel_.traffic();
  const bool is_navigating = traffic.IsNavigating();
  if (is_navigating || channel_.frames().Find(channel_.tab()) == nullptr) {
    channel_.RunUntil([&] { return is_navigating && !traffic.IsNavigating(); },
                      Deadline::In(Capped(deadline)));
  } else {
    channel_.EvaluateEach(
        World::kIsolated,
        channel_.AskAll(fmt::format("vc.awaitChange({})", Capped(deadline).count())),
        Channel::Until::kAny);
  }
}

}  // namespace vc::browser
