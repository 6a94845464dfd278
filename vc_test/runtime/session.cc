#include "vc_test/runtime/session.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "vc_test/base/text.h"
#include "vc_test/runtime/url.h"

namespace vc::runtime {
namespace {

using namespace std::chrono_literals;

constexpr Duration kRequestPatience = 1s;
constexpr Duration kLeastAnswerTime = 10s;

bool AnyMatches(const std::vector<Pattern>& patterns, const std::string& text) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [&](const Pattern& pattern) { return pattern.Matches(Fold(text)); });
}

}  // namespace

Session::Session(Page& page, evidence::Journal& journal, Options options)
    : page_(page), journal_(journal), act_began_(std::chrono::steady_clock::now()) {
  Reconfigure(std::move(options));
}

void Session::Reconfigure(Options options) {
  options_ = std::move(options);
  page_.Configure(options_.device, std::max(options_.wait, kLeastAnswerTime), options_.limit);
}

Page& Session::BeginAct() {
  act_began_ = std::chrono::steady_clock::now();
  has_acted_ = true;
  noted_.clear();
  downloads().BeginAct();
  return page_;
}

Duration Session::Patience(const Activity& activity, Settling settling) const {
  const Duration endless = options_.wait + 1h;
  // A frame that streams for ever can be declared as background too.
  const bool is_background =
      AnyMatches(options_.background, activity.what) && activity.kind != Activity::Kind::kScript;
  if (activity.kind == Activity::Kind::kNavigation && (!is_background || page_.IsBetweenPages())) {
    return endless;
  }
  const bool is_request = activity.kind == Activity::Kind::kRequest;
  if (settling == Settling::kNavigation || is_background) {
    return 0ms;
  }
  // What an earlier act left open may still bring an error, but is not waited for again and again.
  const bool is_earlier = activity.chain_age > std::chrono::steady_clock::now() - act_began_;
  Duration patience = is_earlier ? options_.wait - activity.chain_age : endless;
  if (is_request && settling == Settling::kLenient) {
    patience =
        std::min(patience, kRequestPatience - (is_earlier ? activity.chain_age : activity.age));
  }
  return std::max(patience, 0ms);
}

std::vector<Activity> Session::Pending(Deadline progress) {
  std::vector<Activity> pending = has_acted_ ? page_.Pending(progress) : std::vector<Activity>();
  RaiseFaults();
  return pending;
}

std::optional<Activity> Session::Await(Settling settling) {
  const Deadline deadline = Deadline::In(options_.wait);
  for (Deadline progress = Deadline::In(0ms);;) {
    const bool is_last = deadline.Passed();
    const std::vector<Activity> pending = Pending(progress);
    std::optional<Activity> obstacle;
    progress = deadline;
    for (const Activity& activity : pending) {
      const Duration patience = Patience(activity, settling);
      if (patience > 0ms) {
        progress = std::min(progress, Deadline::In(patience));
        obstacle = !obstacle || activity.kind < obstacle->kind ? activity : obstacle;
      }
    }
    if (!obstacle && settling != Settling::kNavigation) {
      NoteGoingOn(pending);
    }
    if (!obstacle || is_last) {
      return obstacle;
    }
  }
}

void Session::NoteGoingOn(const std::vector<Activity>& pending) {
  for (const Activity& activity : pending) {
    if (activity.kind == Activity::Kind::kRequest &&
        !AnyMatches(options_.background, activity.what) &&
        std::find(noted_.begin(), noted_.end(), activity.what) == noted_.end()) {
      noted_.push_back(activity.what);
      journal_.Add(evidence::Record::Kind::kNote,
                   fmt::format("went on with a request still open after {}: {}",
                               FormatDuration(activity.age), activity.what));
    }
  }
}

void Session::Settle(Settling settling) {
  const std::optional<Activity> obstacle = Await(settling);
  if (obstacle && settling == Settling::kLenient && obstacle->kind == Activity::Kind::kRequest) {
    NoteGoingOn({*obstacle});
  } else if (obstacle) {
    FailUnsettled(*obstacle);
  }
}

void Session::PrepareAct() {
  Settle(Settling::kLenient);
  if (has_acted_ && options_.slow_motion > 0ms) {
    std::this_thread::sleep_for(options_.slow_motion);
    Settle(Settling::kLenient);
  }
}

std::optional<Activity> Session::Unsettled(Settling settling) {
  for (const Activity& activity : Pending(Deadline::In(0ms))) {
    if (Patience(activity, settling) > 0ms) {
      return activity;
    }
  }
  return std::nullopt;
}

void Session::Conclude() {
  for (const Deadline deadline = Deadline::In(options_.wait); incidents().dialogs.IsAwaiting();) {
    if (deadline.Passed()) {
      throw Failure(incidents().dialogs.Missing());
    }
    AwaitChange(deadline);
    RaiseFaults();
  }
  const std::optional<Activity> obstacle = Await(Settling::kStrict);
  if (obstacle && obstacle->kind != Activity::Kind::kRequest) {
    FailUnsettled(*obstacle);
  }
  if (obstacle) {
    NoteGoingOn({*obstacle});
  }
  // The browser reports a rejection that nobody handled only some tasks after it happened.
  for (int round = 0; round < 2; ++round) {
    Pending(Deadline::In(0ms));
  }
}

void Session::FailUnsettled(const Activity& activity) const {
  const std::string what = Shorten(journal_.Redact(activity.what), 300);
  Diagnostic diagnostic{.code = "page.unsettled",
                        .message = fmt::format("after {}, ", FormatDuration(options_.wait)),
                        .fix = "if it only needs longer, set a longer `wait` in the scenario"};
  if (activity.kind == Activity::Kind::kNavigation) {
    diagnostic.message += what + " has not loaded";
  } else if (activity.kind == Activity::Kind::kScript) {
    diagnostic.message += "the page still has " + what + " to run";
  } else {
    const std::string path = what.substr(OriginOf(what).size());
    diagnostic.message += "the request for " + what + " is still open";
    diagnostic.fix = fmt::format("if it stays open on purpose, declare it: background = [{}]",
                                 Quote(path.substr(0, path.find('?'))));
  }
  throw Failure(diagnostic);
}

void Session::RaiseFaults() {
  for (Diagnostic& fault : std::exchange(page_.incidents().faults, {})) {
    if (fault.code != "page.error" || !AnyMatches(options_.allowed_errors, fault.message)) {
      throw Failure(std::move(fault));
    }
  }
}

locator::Facts Session::Observe(const locator::Query& query) {
  const Deadline deadline = Deadline::In(options_.wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    std::optional<locator::Facts> facts = page_.Observe(query);
    RaiseFaults();
    if (facts) {
      return std::move(*facts);
    }
    if (is_last) {
      FailUnsettled({.kind = Activity::Kind::kNavigation, .what = "the next page"});
    }
    Settle(Settling::kNavigation);
  }
}

locator::Snapshot Session::Look(const locator::Query& query) {
  return {query, Observe(query)};
}

locator::Look Session::Looker() {
  return [this](const locator::Query& query) {
    locator::Facts facts = Observe(query);
    for (locator::Node& node : facts.nodes) {
      node.name = journal_.Redact(std::move(node.name));
      node.text = journal_.Redact(std::move(node.text));
    }
    return locator::Snapshot(query, std::move(facts));
  };
}

void Session::AwaitChange(Deadline deadline) {
  page_.AwaitChange(deadline);
}

}  // namespace vc::runtime
