#pragma once

#include <iosfwd>
#include <string>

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
  void Tap(const ui::Target& target, Caller caller = {}) const;
  void DoubleTap(const ui::Target& target, Caller caller = {}) const;
  void Hover(const ui::Target& target, Caller caller = {}) const;
  void Check(const ui::Target& target, Caller caller = {}) const;
  void Uncheck(const ui::Target& target, Caller caller = {}) const;
  void Fill(const ui::Target& target, const ui::Value& text, Caller caller = {}) const;
  void Type(const ui::Target& target, const ui::Value& text, Caller caller = {}) const;
  void Select(const ui::Target& target, const ui::Value& label, Caller caller = {}) const;
  void Press(const std::string& key, Caller caller = {}) const;
  void Press(const ui::Target& target, const std::string& key, Caller caller = {}) const;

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
