#include "matchers/eventually.h"

#include <utility>

namespace vc::internal {

bool Waiter::Wait(Driver& driver, const void* subject, const Attempt& attempt,
                  testing::MatchResultListener* listener) {
  const std::optional<Mismatch> last = std::exchange(unexplained_, std::nullopt);
  if (last && listener->IsInterested() && last->subject == subject &&
      last->act_count == driver.act_count()) {
    *listener << last->explanation;
    return false;
  }
  std::string explanation = "the next page was still loading";
  const bool held = driver.Eventually(time_, [&](bool is_last) {
    testing::StringMatchResultListener explaining;
    testing::internal::DummyMatchResultListener silent;
    const bool holds =
        attempt(is_last ? static_cast<testing::MatchResultListener*>(&explaining) : &silent);
    explanation = explaining.str();
    return holds;
  });
  if (!held && !listener->IsInterested()) {
    unexplained_ = {subject, driver.act_count(), explanation};
  }
  *listener << explanation;
  return held;
}

void Waiter::DescribeTo(bool negated, std::ostream* out) const {
  *out << (negated ? "at no moment within " : "within ")
       << (time_ ? FormatDuration(*time_) : "the default wait") << ", ";
}

}  // namespace vc::internal
