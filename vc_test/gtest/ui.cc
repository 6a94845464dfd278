#include "vc_test/gtest/ui.h"

namespace vc::ui {

Value Call(std::string word, const std::vector<Value>& arguments) {
  ir::Call call{std::move(word)};
  for (const Value& argument : arguments) {
    call.arguments.push_back({.value = argument.expr()});
  }
  return Value(ir::Expr{std::move(call)});
}

Value Contains(const std::string& text) {
  return Call("contains", {text});
}

Value Regex(const std::string& source) {
  return Value(ir::Expr{ir::Regex{source}});
}

Value Secret(const std::string& environment_variable) {
  return Call("secret", {environment_variable});
}

Spot::Spot(const Target& target) : Value(target) {}

Spot::Spot(const Target& target, double x, double y) : Value(Call("target.at", {target, x, y})) {}

Target Target::Refine(const std::string& member, std::vector<Value> arguments) const {
  arguments.insert(arguments.begin(), *this);
  return Target(Call("target." + member, arguments));
}

Target Target::Colored(Color color) const {
  return Refine("color", {Call(std::string(locator::kColorNames[static_cast<size_t>(color)]))});
}

Target Text(const Value& text) {
  return Target(Call("ui.text", {text}));
}

Target Field(const Value& label) {
  return Target(Call("ui.field", {label}));
}

Target Cell(const Value& row, const Value& column) {
  return Target(
      Value(ir::Expr{ir::Call{"ui.cell", {{"row", row.expr()}, {"column", column.expr()}}}}));
}

Target Node(const std::string& id) {
  return Target(Call("ui.node", {id}));
}

Target Css(const std::string& selector) {
  return Target(Call("ui.css", {selector}));
}

}  // namespace vc::ui
