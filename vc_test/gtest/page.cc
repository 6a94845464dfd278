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

std::string Element::Selected() const {
  return Read(*driver_, "target.selected", {target_});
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

void Page::Tap(const ui::Spot& target, Caller caller) const {
  Act("tap", {target}, caller);
}

void Page::DoubleTap(const ui::Spot& target, Caller caller) const {
  Act("double_tap", {target}, caller);
}

void Page::Hover(const ui::Spot& target, Caller caller) const {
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

void Page::TapHolding(const ui::Spot& target, const std::string& keys, Caller caller) const {
  Act("tap", {target, keys}, caller);
}

void Page::RightClick(const ui::Spot& target, Caller caller) const {
  Act("right_click", {target}, caller);
}

void Page::Wheel(const ui::Spot& target, double down, double right, Caller caller) const {
  Act("wheel", {target, down, right}, caller);
}

void Page::Drag(const ui::Spot& from, const ui::Spot& to, Caller caller) const {
  Act("drag", {from, to}, caller);
}

void Page::ScrollTo(const ui::Target& target, Caller caller) const {
  Act("scroll_to", {target}, caller);
}

void Page::ScrollTo(const ui::Target& target, const ui::Target& list, Caller caller) const {
  Act("scroll_to", {target, list}, caller);
}

void Page::Slide(const ui::Target& target, double to, Caller caller) const {
  Act("slide", {target, to}, caller);
}

void Page::SelectAll(const ui::Target& target, std::vector<ui::Value> labels, Caller caller) const {
  labels.insert(labels.begin(), target);
  Act("select", labels, caller);
}

void Page::Upload(const ui::Target& target, std::vector<ui::Value> paths, Caller caller) const {
  paths.insert(paths.begin(), target);
  Act("upload", paths, caller);
}

void Page::PrintToPdf(Caller caller) const {
  Act("print_to_pdf", {}, caller);
}

void Page::SaveDownload(Caller caller) const {
  Act("save_download", {}, caller);
}

void Page::SetClipboard(const ui::Value& text, Caller caller) const {
  Act("set_clipboard", {text}, caller);
}

std::string Page::DownloadName() const {
  return Read(*driver_, "download.name");
}

std::string Page::DownloadText() const {
  return Read(*driver_, "download.text");
}

std::string Page::ClipboardText() const {
  return Read(*driver_, "clipboard.text");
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
