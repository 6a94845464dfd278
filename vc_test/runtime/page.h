#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/deadline.h"
#include "vc_test/base/diagnostic.h"
#include "vc_test/locator/facts.h"
#include "vc_test/runtime/device.h"
#include "vc_test/runtime/dialogs.h"
#include "vc_test/runtime/keys.h"
#include "vc_test/runtime/tabs.h"

namespace vc::runtime {

// Something that an act set going, and that is not over. What goes on by itself is never listed.
struct Activity {
  enum class Kind { kNavigation, kScript, kRequest };

  Kind kind = Kind::kScript;
  std::string what;       // The URL, or what kind of script.
  Duration age{0};        // Since it began.
  Duration chain_age{0};  // Since the first link of the chain that led to it began.
};

// An element of the latest Facts, with the nodes that its choice rests on. All are handles.
struct Choice {
  locator::Handle element = 0;
  std::vector<locator::Handle> witnesses;
  bool at_text = false;  // Aim at its glyphs.
};

struct Gesture {
  enum class Kind { kTap, kDoubleTap, kHover, kFill, kType, kPress, kSelect };

  Kind kind = Kind::kTap;
  std::string text;         // kFill.
  std::vector<Chord> keys;  // kType and kPress.
  int option = 0;           // kSelect: an index of Node::options.
};

// How one try at a gesture ended. Unless it landed, the page saw nothing of it that trying again
// would repeat.
struct Attempt {
  enum class Outcome {
    kLanded,
    kChanged,     // The facts behind the choice no longer hold.
    kMoving,      // It is being animated.
    kCovered,     // `detail` is what covers it.
    kReadOnly,    // It is a field that takes no text.
    kUnsuitable,  // It cannot take this gesture; `detail` says why.
  };

  Outcome outcome = Outcome::kLanded;
  std::string detail;
  std::vector<std::string> context;  // The element's Node::context, just before a tap.
};

// What the page did that no step asked for.
struct Incidents {
  std::vector<Diagnostic> faults;          // "page.error" and the like, until they are handled.
  std::vector<std::string> server_errors;  // Of the whole run.
  Dialogs dialogs;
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
  virtual Incidents& incidents() = 0;

  // A PNG of the viewport; empty if the page cannot give one.
  virtual std::string Screenshot() = 0;
};

}  // namespace vc::runtime
