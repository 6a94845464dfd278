#include "vc_test/runtime/precautions.h"

#include <algorithm>
#include <utility>

#include "vc_test/locator/resolve.h"
#include "vc_test/runtime/element_acts.h"

namespace vc::runtime {
namespace {

using locator::Target;

locator::Snapshot LookFor(Session& session, const Precautions& precautions) {
  locator::Query query;
  for (const auto* targets : {&precautions.ready, &precautions.busy, &precautions.overlays}) {
    for (const Target& target : *targets) {
      query.Add(target);
    }
  }
  return session.Look(query);
}

// The tap is an act too, and takes no precautions itself.
void Dismiss(Session& session, const Target& button) {
  struct Suspension {
    Precautions& precautions;
    Precautions kept = std::exchange(precautions, {});
    ~Suspension() { precautions = std::move(kept); }
  } const suspension{session.precautions()};
  session.journal().Add(evidence::Record::Kind::kNote,
                        "dismissing an overlay by " + ToSource(button));
  Operate(session, {button}, {.kind = Gesture::Kind::kTap});
  session.Settle(Settling::kLenient);
}

}  // namespace

std::optional<Diagnostic> TakePrecautions(Session& session) {
  const Precautions precautions = session.precautions();
  if (precautions.ready.empty() && precautions.busy.empty() && precautions.overlays.empty()) {
    return std::nullopt;
  }
  locator::Snapshot page = LookFor(session, precautions);
  std::vector<std::string>& dismissed = session.precautions().dismissed;
  for (const Target& button : precautions.overlays) {
    // One that is still fading out is not tapped again.
    const std::string source = ToSource(button);
    if (Resolve(page, button).empty()) {
      std::erase(dismissed, source);
    } else if (std::count(dismissed.begin(), dismissed.end(), source) == 0) {
      Dismiss(session, button);
      page = LookFor(session, precautions);
      if (!Resolve(page, button).empty()) {
        dismissed.push_back(source);
      }
    }
  }
  for (const Target& sign : precautions.ready) {
    if (Resolve(page, sign).empty()) {
      return Diagnostic{"page.not-ready", "the page is declared ready when " + ToSource(sign) +
                                              " shows, and it does not"};
    }
  }
  for (const Target& sign : precautions.busy) {
    if (!Resolve(page, sign).empty()) {
      return Diagnostic{"page.not-ready", "the page is declared busy while " + ToSource(sign) +
                                              " shows, and it does"};
    }
  }
  return std::nullopt;
}

void AwaitReadiness(Session& session) {
  const Deadline deadline = Deadline::In(session.options().wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    session.Settle(Settling::kStrict);
    const std::optional<Diagnostic> unready = TakePrecautions(session);
    if (!unready) {
      return;
    }
    if (is_last) {
      throw Failure(*unready);
    }
    session.AwaitChange(deadline);
  }
}

}  // namespace vc::runtime
