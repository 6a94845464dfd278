#include "vc_test/gtest/page.h"

#include <ostream>

#include "vc_test/ir/print.h"

namespace vc {
namespace {

std::string Read(Driver& driver, std::string word, const std::vector<ui::Value>& arguments = {}) {
  std::string why;
  const std::optional<std::string> text =
      driver.Read(ui::Call(std::move(word), arguments).expr(), why);
  if (!text && !driver.IsWaiting()) {
    driver.Abort(why);
  }
  return text.value_or("");
}

}  // namespace

int Element::Count() const {
  return std::stoi(Read(*driver_, "target.count", {target_}));
}

std::string Element::Text() const {
  return Read(*driver_, "target.text", {target_});
}

std::string Element::Value() const {
  return Read(*driver_, "target.value", {target_});
}

std::string Element::Attribute(const std::string& name) const {
  return Read(*driver_, "target.attribute", {target_, name});
}

bool Element::IsChecked() const {
  return Read(*driver_, "target.is_checked", {target_}) == "true";
}

bool Element::IsEnabled() const {
  return Read(*driver_, "target.is_enabled", {target_}) == "true";
}

bool Element::IsFocused() const {
  return Read(*driver_, "target.is_focused", {target_}) == "true";
}

void Page::Act(std::string word, const std::vector<ui::Value>& arguments, Caller caller) const {
  driver_->Act(std::get<ir::Call>(ui::Call(std::move(word), arguments).expr().node), caller);
}

void Page::Navigate(const ui::Value& url, Caller caller) const {
  Act("navigate", {url}, caller);
}

void Page::Reload(Caller caller) const {
  Act("reload", {}, caller);
}

void Page::Back(Caller caller) const {
  Act("back", {}, caller);
}

void Page::Tap(const ui::Target& target, Caller caller) const {
  Act("tap", {target}, caller);
}

void Page::DoubleTap(const ui::Target& target, Caller caller) const {
  Act("double_tap", {target}, caller);
}

void Page::Hover(const ui::Target& target, Caller caller) const {
  Act("hover", {target}, caller);
}

void Page::Check(const ui::Target& target, Caller caller) const {
  Act("check", {target}, caller);
}

void Page::Uncheck(const ui::Target& target, Caller caller) const {
  Act("uncheck", {target}, caller);
}

void Page::Fill(const ui::Target& target, const ui::Value& text, Caller caller) const {
  Act("fill", {target, text}, caller);
}

void Page::Type(const ui::Target& target, const ui::Value& text, Caller caller) const {
  Act("type", {target, text}, caller);
}

void Page::Select(const ui::Target& target, const ui::Value& label, Caller caller) const {
  Act("select", {target, label}, caller);
}

void Page::Press(const std::string& key, Caller caller) const {
  Act("press", {key}, caller);
}

void Page::Press(const ui::Target& target, const std::string& key, Caller caller) const {
  Act("press", {target, key}, caller);
}

std::string Page::Url() const {
  return Read(*driver_, "page.url");
}

std::string Page::Title() const {
  return Read(*driver_, "page.title");
}

void PrintTo(const Element& element, std::ostream* out) {
  *out << ir::ToSource(element.target().expr());
}

void PrintTo(const Page& /*page*/, std::ostream* out) {
  *out << "the page";
}

}  // namespace vc
