#pragma once

#include <optional>

#include "vc_test/runtime/session.h"

namespace vc::runtime {

// The state of a run just before a look at its page.
struct Moment {
  std::optional<Activity> unsettled;
  bool is_between_pages = false;
  Deadline time = Deadline::Never();

  static Moment Now(Session& session);
};

// The rule of `eventually`: something holds at some moment before a deadline. If it could hold too
// early, it must hold by the deadline, and go on holding until the run has settled.
class Eventual {
 public:
  Eventual(Session& session, Duration time);

  // The look that begins after the deadline is the last chance, however short the time was.
  bool IsLate(const Moment& moment) const { return deadline_ < moment.time; }

  // The verdict, if this look decides it. Throws Failure("page.unsettled").
  std::optional<bool> Weigh(const Moment& moment, bool holds, bool may_be_early);

  // When to look again, even if nothing changes.
  Deadline NextDeadline() const { return deadline_.Passed() ? Deadline::Never() : deadline_; }

 private:
  Session* session_;
  Deadline deadline_;
  Deadline too_late_;  // Not even a slow machine explains a first success after this.
  Deadline settle_by_;
  bool has_held_ = false;
};

}  // namespace vc::runtime
