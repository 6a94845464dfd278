#include "matchers/eventually.h"

#include <utility>

namespace vc::internal {

Waiter::Verdict Waiter::Decide(Driver& driver, const Attempt& attempt) const {
  std::string explanation = "where the next page was still loading";
  const bool held = driver.Eventually(time_, [&](bool is_last) {
    if (!is_last) {
      testing::internal::DummyMatchResultListener silent;
      return attempt(&silent);
    }
    testing::StringMatchResultListener explaining;
    const bool holds = attempt(&explaining);
    explanation = explaining.str();
    return holds;
  });
  return {held, held ? "where that came to hold" : explanation};
}

bool Waiter::Wait(Driver& driver, const std::string& subject, const Attempt& attempt,
                  testing::MatchResultListener* listener) {
  const std::string question = std::to_string(driver.act_count()) + " " + subject;
  const Verdicts::node_type earlier = to_repeat_.extract(question);
  const bool is_repeat = earlier && listener->IsInterested();
  const Verdict verdict = is_repeat ? earlier.mapped() : Decide(driver, attempt);
  if (!is_repeat) {
    reached_[question] = verdict;
  }
  *listener << verdict.explanation;
  return verdict.held;
}

void Waiter::DescribeTo(bool negated, std::ostream* out) {
  to_repeat_ = std::exchange(reached_, {});
  *out << (negated ? "at no moment within " : "within ")
       << (time_ ? FormatDuration(*time_) : "the default wait") << ", ";
}

}  // namespace vc::internal
