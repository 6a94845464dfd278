#include "vc_test/runtime/eventual.h"

#include <utility>

namespace vc::runtime {

Moment Moment::Now(Session& session) {
  std::optional<Activity> unsettled = session.Unsettled(Settling::kStrict);
  return {std::move(unsettled), session.IsBetweenPages(), Deadline::In(Duration::zero())};
}

Eventual::Eventual(Session& session, Duration time)
    : session_(&session),
      deadline_(Deadline::In(time)),
      too_late_(Deadline::In(time + std::chrono::seconds(1))),
      settle_by_(Deadline::In(session.options().wait)) {}

std::optional<bool> Eventual::Weigh(const Moment& moment, bool holds, bool may_be_early) {
  // A page that is busy answers nothing until it is done.
  if (!std::exchange(has_held_, holds) && too_late_.Passed()) {
    return false;
  }
  if (holds && (!may_be_early || !moment.unsettled)) {
    return true;
  }
  if (!IsLate(moment)) {
    return std::nullopt;
  }
  if (holds && settle_by_.Passed()) {
    session_->FailUnsettled(moment.unsettled.value());
  }
  return holds ? std::nullopt : std::optional(false);
}

}  // namespace vc::runtime
