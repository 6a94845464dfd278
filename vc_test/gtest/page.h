#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "vc_test/gtest/driver.h"
#include "vc_test/gtest/ui.h"

namespace vc {

// A target on a page. It is looked up afresh at each use, so it may fit nothing yet, or several.
//
// The readers wait for the run to settle. All but Count() need exactly one element, and else end
// the test; inside Eventually() they only spoil that attempt.
class Element {
 public:
  Element(Driver& driver, ui::Target target) : driver_(&driver), target_(std::move(target)) {}

  int Count() const;
  std::string Text() const;
  std::string Value() const;
  std::string Attribute(const std::string& name) const;
  std::string Selected() const;
  bool IsChecked() const;
  bool IsEnabled() const;
  bool IsFocused() const;

  Driver& driver() const { return *driver_; }
  const ui::Target& target() const { return target_; }

 private:
  Driver* driver_;
  ui::Target target_;
};

// The page of a ScenarioTest. Each act waits and refuses as in a scenario. One that fails reports
// the line that called it, and ends the test.
class Page {
 public:
  explicit Page(Driver& driver) : driver_(&driver) {}

  void Navigate(const ui::Value& url, Caller caller = {}) const;
  void Reload(Caller caller = {}) const;
  void Back(Caller caller = {}) const;
  void Tap(const ui::Spot& target, Caller caller = {}) const;
  void DoubleTap(const ui::Spot& target, Caller caller = {}) const;
  void Hover(const ui::Spot& target, Caller caller = {}) const;
  void Check(const ui::Target& target, Caller caller = {}) const;
  void Uncheck(const ui::Target& target, Caller caller = {}) const;
  void Fill(const ui::Target& target, const ui::Value& text, Caller caller = {}) const;
  void Type(const ui::Target& target, const ui::Value& text, Caller caller = {}) const;
  void Select(const ui::Target& target, const ui::Value& label, Caller caller = {}) const;
  void Press(const std::string& key, Caller caller = {}) const;
  void Press(const ui::Target& target, const std::string& key, Caller caller = {}) const;

  // `keys` is "Control", "Shift", "Alt" or "Meta", or several joined by "+".
  void TapHolding(const ui::Spot& target, const std::string& keys, Caller caller = {}) const;
  void RightClick(const ui::Spot& target, Caller caller = {}) const;
  void Wheel(const ui::Spot& target, double down, double right = 0, Caller caller = {}) const;
  void Drag(const ui::Spot& from, const ui::Spot& to, Caller caller = {}) const;
  void ScrollTo(const ui::Target& target, Caller caller = {}) const;
  void ScrollTo(const ui::Target& target, const ui::Target& list, Caller caller = {}) const;
  void Slide(const ui::Target& target, double to, Caller caller = {}) const;
  void SelectAll(const ui::Target& target, std::vector<ui::Value> labels, Caller caller = {}) const;

  // Paths count from the folder of the test's source file.
  void Upload(const ui::Target& target, std::vector<ui::Value> paths, Caller caller = {}) const;
  void PrintToPdf(Caller caller = {}) const;
  void SaveDownload(Caller caller = {}) const;
  void SetClipboard(const ui::Value& text, Caller caller = {}) const;

  // Of the one file that the last act has downloaded.
  std::string DownloadName() const;
  std::string DownloadText() const;
  std::string ClipboardText() const;

  // Any other act of the vocabulary: Act("accept_next_dialog", {"Sure?"}).
  void Act(std::string word, const std::vector<ui::Value>& arguments = {},
           Caller caller = {}) const;

  Element Find(ui::Target target) const { return {*driver_, std::move(target)}; }
  std::string Url() const;
  std::string Title() const;

  Driver& driver() const { return *driver_; }

 private:
  Driver* driver_;
};

// How GoogleMock shows them in a failure.
void PrintTo(const Element& element, std::ostream* out);
void PrintTo(const Page& page, std::ostream* out);

}  // namespace vc
