#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/deadline.h"
#include "vc_test/evidence/journal.h"
#include "vc_test/locator/explain.h"
#include "vc_test/runtime/page.h"
#include "vc_test/runtime/precautions.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::runtime {

struct Options {
  std::string base_url;
  Duration wait = std::chrono::seconds(5);
  Deadline limit = Deadline::Never();  // For the whole test.
  Duration slow_motion{0};             // A pause before each act, for a person who is watching.
  Device device;
  std::vector<Pattern> allowed_errors;
  std::vector<Pattern> background;
  std::string source_folder;    // Where the paths in a test count from.
  std::string evidence_folder;  // Empty if nothing is kept.
};

// How thoroughly to wait for the run to settle.
enum class Settling {
  kNavigation,  // Only for a document to be there.
  kLenient,     // For all, but a request is given only a second.
  kStrict,      // For all that the last act caused.
};

// One test's use of a page: the rules for waiting, and for what the page does unasked.
class Session {
 public:
  Session(Page& page, evidence::Journal& journal, Options options);

  const Options& options() const { return options_; }
  evidence::Journal& journal() { return journal_; }

  // Changes the options of a session in use.
  void Reconfigure(Options options);

  // Marks the start of an act, and gives the page to do it on.
  Page& BeginAct();

  // Waits for the run to settle. Throws Failure("page.unsettled") if it does not in the default
  // wait, and any fault that the page has reported.
  void Settle(Settling settling);

  // Settles as an act needs it, and then pauses if the run is in slow motion.
  void PrepareAct();

  // What keeps the run from being settled right now, if anything does.
  std::optional<Activity> Unsettled(Settling settling);

  // The Failure("page.unsettled") for `activity`.
  [[noreturn]] void FailUnsettled(const Activity& activity) const;

  // The last wait of a test, for a fault that is still on its way.
  void Conclude();

  // The page as it is now. Between pages, it waits for the next.
  locator::Snapshot Look(const locator::Query& query);
  bool IsBetweenPages() const { return page_.IsBetweenPages(); }

  // Look(), as the locator's explanations take it: without secrets, since they cut texts short.
  locator::Look Looker();

  // Returns when another look may show something new, or at the deadline.
  void AwaitChange(Deadline deadline);

  Precautions& precautions() { return precautions_; }
  Tabs& tabs() { return page_.tabs(); }
  Dragging& dragging() { return page_.dragging(); }
  Scrolling& scrolling() { return page_.scrolling(); }
  Downloads& downloads() { return page_.incidents().downloads; }
  Dialogs& dialogs() { return page_.incidents().dialogs; }
  View ViewOf(const locator::Snapshot& page) const {
    return {page, incidents(), options_.source_folder};
  }
  const Incidents& incidents() const { return page_.incidents(); }

  // Whether any act has been done: before that, the page is blank.
  bool has_acted() const { return has_acted_; }

 private:
  // Waits, and returns what is still in the way when the default wait is over.
  std::optional<Activity> Await(Settling settling);

  // How much longer `activity` is waited for; zero if it is not.
  Duration Patience(const Activity& activity, Settling settling) const;

  locator::Facts Observe(const locator::Query& query);
  std::vector<Activity> Pending(Deadline progress);
  void NoteGoingOn(const std::vector<Activity>& pending);
  void RaiseFaults();

  Page& page_;
  evidence::Journal& journal_;
  Options options_;
  Precautions precautions_;
  std::chrono::steady_clock::time_point act_began_;
  bool has_acted_ = false;
  std::vector<std::string> noted_;  // The requests that were left open since the last act.
};

}  // namespace vc::runtime
