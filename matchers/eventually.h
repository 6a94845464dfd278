#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <map>
#include <optional>
#include <ostream>
#include <string>

#include "vc_test/gtest/page.h"

namespace vc {
namespace internal {

// The waiting of one Eventually(), whatever its subject.
class Waiter {
 public:
  using Attempt = std::function<bool(testing::MatchResultListener*)>;

  explicit Waiter(std::optional<Duration> time) : time_(time) {}

  // `subject` tells the things that one matcher is applied to from one another.
  bool Wait(Driver& driver, const std::string& subject, const Attempt& attempt,
            testing::MatchResultListener* listener);
  void DescribeTo(bool negated, std::ostream* out);

 private:
  struct Verdict {
    bool held = false;
    std::string explanation;
  };
  using Verdicts = std::map<std::string, Verdict>;

  Verdict Decide(Driver& driver, const Attempt& attempt) const;

  std::optional<Duration> time_;
  // An EXPECT_THAT that has failed describes its matcher, and then runs it again to have the
  // failure explained. That run, and no other, is given the verdicts of the first.
  Verdicts reached_;
  Verdicts to_repeat_;
};

template <typename Subject>
class EventuallyOf : public testing::MatcherInterface<Subject> {
 public:
  EventuallyOf(testing::Matcher<Subject> inner, std::optional<Duration> time)
      : inner_(std::move(inner)), waiter_(time) {}

  bool MatchAndExplain(Subject subject, testing::MatchResultListener* listener) const override {
    const auto attempt = [&](testing::MatchResultListener* inner) {
      return inner_.MatchAndExplain(subject, inner);
    };
    return waiter_.Wait(subject.driver(), testing::PrintToString(subject), attempt, listener);
  }

  void DescribeTo(std::ostream* out) const override { Describe(false, out); }
  void DescribeNegationTo(std::ostream* out) const override { Describe(true, out); }

 private:
  void Describe(bool negated, std::ostream* out) const {
    waiter_.DescribeTo(negated, out);
    inner_.DescribeTo(out);
  }

  testing::Matcher<Subject> inner_;
  mutable Waiter waiter_;
};

template <typename Inner>
struct EventuallyMatcher {
  template <typename Subject>
  operator testing::Matcher<Subject>() const {  // NOLINT(google-explicit-constructor)
    return testing::Matcher<Subject>(
        new EventuallyOf<const Subject&>(testing::SafeMatcherCast<const Subject&>(inner), time));
  }

  Inner inner;
  std::optional<Duration> time;
};

}  // namespace internal

// `matcher`, of a Page or an Element, holds at some moment within `time`; by default, within the
// default wait. One that could hold too early, such as a Not() or a count, must also hold once
// the run has settled.
template <typename Inner>
internal::EventuallyMatcher<Inner> Eventually(Inner matcher,
                                              std::optional<Duration> time = std::nullopt) {
  return {std::move(matcher), time};
}

}  // namespace vc
