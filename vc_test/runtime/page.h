#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/deadline.h"
#include "vc_test/base/diagnostic.h"
#include "vc_test/locator/facts.h"
#include "vc_test/runtime/device.h"
#include "vc_test/runtime/dialogs.h"
#include "vc_test/runtime/downloads.h"
#include "vc_test/runtime/dragging.h"
#include "vc_test/runtime/gesture.h"
#include "vc_test/runtime/keys.h"
#include "vc_test/runtime/scrolling.h"
#include "vc_test/runtime/tabs.h"
#include "vc_test/runtime/transfers.h"

namespace vc::runtime {

// Something that an act set going, and that is not over. What goes on by itself is never listed.
struct Activity {
  enum class Kind { kNavigation, kScript, kRequest };

  Kind kind = Kind::kScript;
  std::string what;       // The URL, or what kind of script.
  Duration age{0};        // Since it began.
  Duration chain_age{0};  // Since the first link of the chain that led to it began.
};

// What the page did that no step asked for.
struct Incidents {
  std::vector<Diagnostic> faults;          // "page.error" and the like, until they are handled.
  std::vector<std::string> server_errors;  // Of the whole run.
  Dialogs dialogs;
  Downloads downloads;
  int print_count = 0;  // Calls of window.print().
};

// The tab of a browser that a test is in, as the runtime sees it. A browser engine is an
// implementation of this.
//
// Any call throws Failure if the page crashes or stops answering, and Error if the browser is lost.
class Page {
 public:
  virtual ~Page() = default;

  // Comes first. A page that takes longer than `patience` over one call has stopped answering, and
  // no call lasts beyond `limit`.
  virtual void Configure(const Device& device, Duration patience, Deadline limit) = 0;

  // These return once the navigation is under way; Pending() lists it until it is over.
  virtual void Navigate(const std::string& url) = 0;
  virtual void Reload() = 0;
  virtual void Back() = 0;

  // Lets the page run the tasks that it has queued, and lists what is still going on. If that is
  // all that was listed last time, first waits until `progress` for some of it to end.
  virtual std::vector<Activity> Pending(Deadline progress) = 0;

  // Whether one document is giving way to another.
  virtual bool IsBetweenPages() const = 0;

  // The facts at one instant; nothing between pages.
  virtual std::optional<locator::Facts> Observe(const locator::Query& query) = 0;

  // Returns when the latest facts may have become out of date, or at the deadline.
  virtual void AwaitChange(Deadline deadline) = 0;

  // Tries `gesture` on an element, with trusted input.
  virtual Attempt Perform(const Gesture& gesture, const Choice& choice) = 0;

  // Presses keys wherever the focus is.
  virtual void Press(const Chord& chord) = 0;

  // Runs `code` as the body of an async function of `argument`, in the page's own world. Throws
  // Failure("script.failed") if it throws.
  virtual void RunScript(const std::string& code, const std::string& argument) = 0;

  virtual Tabs& tabs() = 0;
  virtual Dragging& dragging() = 0;
  virtual Scrolling& scrolling() = 0;
  virtual Transfers& transfers() = 0;
  virtual Incidents& incidents() = 0;

  // The page as the browser would print it.
  virtual std::string PrintToPdf() = 0;

  // A PNG of the viewport; empty if the page cannot give one.
  virtual std::string Screenshot() = 0;
};

}  // namespace vc::runtime
