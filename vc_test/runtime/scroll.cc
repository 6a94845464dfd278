#include "vc_test/runtime/scroll.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/runtime/precautions.h"
#include "vc_test/runtime/pursuit.h"

namespace vc::runtime {
namespace {

using locator::Node;
using locator::Target;
using Move = Scrolling::Move;

enum class Sweep { kFound, kAtEnd, kAtLimit };

// What a target says of its list: that it is .within() something that is there.
std::optional<Target> ListNamedBy(Session& session, const Target& target) {
  for (const locator::Refinement& refinement : target.refinements) {
    if (refinement.kind == locator::Refinement::Kind::kWithin &&
        IsPresent(session, refinement.anchors.front())) {
      return refinement.anchors.front();
    }
  }
  return std::nullopt;
}

std::vector<Scroller> ScrollersFor(Session& session, const std::optional<Target>& list) {
  if (!list) {
    return session.scrolling().Scrollers(std::nullopt);
  }
  const Landing found = Pursue(session, {.spot = {*list}, .may_be_disabled = true},
                               [](const Node&) { return NothingToDo{}; });
  return session.scrolling().Scrollers(found.choice);
}

bool AppearsIn(Session& session, const Target& target) {
  // Going on while rows are still being fetched would pass them by.
  session.Settle(Settling::kStrict);
  return IsPresent(session, target);
}

Sweep SweepThrough(Session& session, const Target& target, const Scroller& scroller, Move move,
                   int most_screens) {
  // At its end a list may grow, so it has ended only when it stays put twice.
  for (int screens = 0, stuck = 0; stuck < 2;) {
    if (screens == most_screens) {
      return Sweep::kAtLimit;
    }
    const bool has_moved = session.BeginAct().scrolling().Scroll(scroller, move);
    if (AppearsIn(session, target)) {
      return Sweep::kFound;
    }
    screens += has_moved ? 1 : 0;
    stuck = has_moved ? 0 : stuck + 1;
  }
  return Sweep::kAtEnd;
}

Diagnostic CannotTell(const Target& target, const std::vector<Scroller>& scrollers) {
  constexpr size_t kMostListed = 8;
  Diagnostic refusal{.code = "target.ambiguous",
                     .message = fmt::format(
                         "nothing fits {} yet, and {} parts of the page could be scrolled for it",
                         ToSource(target), scrollers.size()),
                     .guarantee = "G2",
                     .fix = "name the list, or anything in it: scroll_to(…, list = ui.list(…))"};
  for (size_t i = 0; i < std::min(scrollers.size(), kMostListed); ++i) {
    refusal.notes.push_back(fmt::format("{}. {}", i + 1, scrollers[i].description));
  }
  return refusal;
}

// Scrolls until something fits. Otherwise returns what to say if nothing comes by itself either.
std::optional<Diagnostic> Seek(Session& session, const Target& target, const Search& search) {
  const std::vector<Scroller> scrollers =
      ScrollersFor(session, search.list ? search.list : ListNamedBy(session, target));
  Diagnostic miss{"target.not-found", "nothing fits " + ToSource(target), "G2"};
  if (scrollers.size() != 1) {
    miss.message += ", and there is nothing to scroll";
    return scrollers.empty() ? miss : CannotTell(target, scrollers);
  }
  const Scroller& scroller = scrollers.front();
  const Sweep down = SweepThrough(session, target, scroller, Move::kForwards, search.most_screens);
  if (down == Sweep::kFound) {
    return std::nullopt;
  }
  session.scrolling().Scroll(scroller, Move::kToOrigin);
  const Sweep up = SweepThrough(session, target, scroller, Move::kBackwards, search.most_screens);
  if (up == Sweep::kFound) {
    return std::nullopt;
  }
  if (down == Sweep::kAtEnd && up == Sweep::kAtEnd) {
    miss.message += ", from one end of " + scroller.description + " to the other";
  } else {
    miss.message +=
        fmt::format(" within {} screens of {}", search.most_screens, scroller.description);
    miss.fix = "if it is further off, raise the bound: scroll_to(…, screens = …)";
  }
  return miss;
}

}  // namespace

void ScrollTo(Session& session, const Target& target, const Search& search) {
  // A list that is not ready has nothing to search.
  for (const Deadline deadline = Deadline::In(session.options().wait);
       TakePrecautions(session) && !deadline.Passed();) {
    session.AwaitChange(deadline);
  }
  const bool is_there = IsPresent(session, target) || AppearsIn(session, target);
  const std::optional<Diagnostic> miss = is_there ? std::nullopt : Seek(session, target, search);
  try {
    Pursue(session, {.spot = {target}, .may_be_disabled = true}, [&](const Node&) {
      return [&](const locator::Snapshot&, const Choice& choice) {
        return session.BeginAct().scrolling().Reveal(choice);
      };
    });
  } catch (const Failure& failure) {
    if (!miss || failure.diagnostic().code != "target.not-found") {
      throw;
    }
    Diagnostic refusal = *miss;
    refusal.notes = refusal.notes.empty() ? failure.diagnostic().notes : refusal.notes;
    refusal.fix = refusal.fix.empty() ? failure.diagnostic().fix : refusal.fix;
    throw Failure(std::move(refusal));
  }
}

}  // namespace vc::runtime
