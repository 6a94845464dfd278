#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/ir/ir.h"
#include "vc_test/locator/color.h"

// The targets of the scenario language, spelled in C++:
//
//   ui::Checkbox().RightOf("Pending review").Enabled().First()
namespace vc::ui {

using Color = locator::Color;

// A text, number, boolean, pattern, secret or target.
class Value {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a literal stands for itself, as in a scenario.
  Value(const char* text) : expr_{std::string(text)} {}
  Value(std::string_view text) : expr_{std::string(text)} {}
  Value(const std::string& text) : expr_{text} {}
  template <std::same_as<bool> Bool>
  Value(Bool truth) : expr_{truth} {}
  template <typename Number>
  requires(std::is_arithmetic_v<Number> && !std::same_as<Number, bool>) Value(Number number)
      : expr_{static_cast<double>(number)} {}
  // NOLINTEND(google-explicit-constructor)

  explicit Value(ir::Expr expr) : expr_(std::move(expr)) {}

  const ir::Expr& expr() const { return expr_; }

 private:
  ir::Expr expr_;
};

// A call of any word of the vocabulary.
Value Call(std::string word, const std::vector<Value>& arguments = {});

Value Contains(const std::string& text);
Value Regex(const std::string& source);  // RE2 syntax; it searches.
Value Secret(const std::string& environment_variable);

class Target;

// Where the pointer goes: to a Target, or to a position in one.
class Spot : public Value {
 public:
  Spot(const Target& target);  // NOLINT(google-explicit-constructor)
  Spot(const Target& target, double x, double y);
};

// An anchor is a Target, or a text short for Text() of it.
class Target : public Value {
 public:
  explicit Target(const Value& call) : Value(call) {}

  Target SameRow(const Value& anchor) const { return Refine("same_row", {anchor}); }
  Target RightOf(const Value& anchor) const { return Refine("right_of", {anchor}); }
  Target LeftOf(const Value& anchor) const { return Refine("left_of", {anchor}); }
  Target SameColumn(const Value& anchor) const { return Refine("same_column", {anchor}); }
  Target Below(const Value& anchor) const { return Refine("below", {anchor}); }
  Target Above(const Value& anchor) const { return Refine("above", {anchor}); }
  Target After(const Value& anchor) const { return Refine("after", {anchor}); }
  Target Before(const Value& anchor) const { return Refine("before", {anchor}); }
  Target Between(const Value& from, const Value& to) const { return Refine("between", {from, to}); }
  Target Near(const Value& anchor) const { return Refine("near", {anchor}); }
  Target Within(const Value& anchor) const { return Refine("within", {anchor}); }
  Target Containing(const Value& anchor) const { return Refine("containing", {anchor}); }
  Target Enabled() const { return Refine("enabled"); }
  Target Disabled() const { return Refine("disabled"); }
  Target Checked() const { return Refine("checked"); }
  Target Unchecked() const { return Refine("unchecked"); }
  Target Focused() const { return Refine("focused"); }
  Target Uncovered() const { return Refine("uncovered"); }
  Target Colored(Color color) const;
  Target First() const { return Refine("first"); }
  Target Last() const { return Refine("last"); }
  Target Nth(int position) const { return Refine("nth", {position}); }
  Spot At(double x, double y) const { return {*this, x, y}; }

 private:
  Target Refine(const std::string& member, std::vector<Value> arguments = {}) const;
};

// Elements of any ARIA role, with or without a name: Role("tab", "Network").
template <typename... Name>
Target Role(const std::string& role, const Name&... name) {
  return Target(Call("ui." + role, {Value(name)...}));
}

Target Button(const auto&... name) {
  return Role("button", name...);
}
Target Checkbox(const auto&... name) {
  return Role("checkbox", name...);
}
Target Combobox(const auto&... name) {
  return Role("combobox", name...);
}
Target Dialog(const auto&... name) {
  return Role("dialog", name...);
}
Target Heading(const auto&... name) {
  return Role("heading", name...);
}
Target Link(const auto&... name) {
  return Role("link", name...);
}
Target ListItem(const auto&... name) {
  return Role("listitem", name...);
}
Target Radio(const auto&... name) {
  return Role("radio", name...);
}
Target Row(const auto&... name) {
  return Role("row", name...);
}
Target Textbox(const auto&... name) {
  return Role("textbox", name...);
}
Target Control(const auto&... name) {
  return Role("control", name...);
}
Target Icon(const auto&... name) {
  return Role("icon", name...);
}

Target Text(const Value& text);
Target Field(const Value& label);
Target Cell(const Value& row, const Value& column);
Target Node(const std::string& id);
Target Css(const std::string& selector);

}  // namespace vc::ui
