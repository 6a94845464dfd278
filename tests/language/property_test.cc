#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tests/language/loaded.h"
#include "vc_test/ir/json.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc {
namespace {

// Makes the choices of one test case. The same seed always makes the same ones.
class Chooser {
 public:
  explicit Chooser(int seed) : random_(seed) {}

  size_t Below(size_t limit) { return Draw(rc::gen::inRange<size_t>(0, limit)); }
  double Number() { return Draw(rc::gen::arbitrary<double>()); }
  std::string OneOf(const std::vector<std::string>& texts) { return texts[Below(texts.size())]; }

 private:
  template <typename Value>
  Value Draw(const rc::Gen<Value>& generator) {
    return generator(random_.split(), rc::kNominalSize).value();
  }

  rc::Random random_;
};

ir::Expr AnyText(Chooser& choose) {
  std::string text;
  for (size_t pieces = 1 + choose.Below(4); pieces > 0; --pieces) {
    text += choose.OneOf({"a", " ", "$", "{", "}", "${", "\"", "\\", "\n", "\r", "\x01", "#", "//",
                          "é", "😀", "\u2028", std::string(1, '\0')});
  }
  return {text};
}

ir::Expr AnyLeaf(Chooser& choose) {
  const auto small = [&] { return static_cast<int>(choose.Below(100'000)); };
  const ir::Expr leaves[] = {
      {choose.Number()},
      {choose.Below(2) == 0},
      {Duration(small())},
      {ir::Size{small(), small()}},
      {ir::Regex{choose.OneOf({"a", "(?i)a\\/b", "[\"#]\\\\", "^}${"})}},
      {ir::Variable{choose.OneOf({"x", "page", "target"})}},
      {ir::Call{choose.OneOf({"page.url", "green", "ui.row"})}},
  };
  return leaves[choose.Below(std::size(leaves))];
}

ir::Expr AnyExpr(Chooser& choose, int depth) {
  const auto inner = [&] { return AnyExpr(choose, depth - 1); };
  switch (depth == 0 ? 0 : choose.Below(6)) {
    case 1:
      return {ir::Not{{inner()}}};
    case 2:
      return {ir::Comparison{static_cast<ir::Comparison::Op>(choose.Below(8)), {inner(), inner()}}};
    case 3:
      return {ir::Template{{AnyText(choose), {ir::Not{{inner()}}}, AnyText(choose)}}};
    case 4:
      return {ir::Call{"ui.cell", {{"", inner()}, {"column", AnyText(choose)}}}};
    case 5:
      return {ir::Call{"target.near", {{"", {ir::Call{"ui.row"}}}, {"", inner()}}}};
    default:
      return AnyLeaf(choose);
  }
}

// The kind and the text of every node, with brackets that leave no doubt about what holds what.
std::string Shape(const ir::Expr& expr) {
  std::string shape = std::to_string(expr.node.index()) + ir::ToSource(expr) + "[";
  ir::ForEachOperand(expr, [&](const ir::Expr& operand) { shape += Shape(operand); });
  return shape + "]";
}

std::string Mutate(std::string text, const std::vector<std::string>& insertions, Chooser& choose) {
  for (size_t edits = 1 + choose.Below(3); edits > 0; --edits) {
    const size_t at = choose.Below(text.size());
    const std::string elsewhere = text.substr(choose.Below(text.size()), choose.Below(40));
    const std::string inserted = choose.OneOf({"", elsewhere, choose.OneOf(insertions)});
    text.replace(at, choose.Below(8), inserted);
  }
  return text;
}

// Changes the values of some fields, which mostly leaves the JSON well formed.
std::string SwapValues(std::string text, Chooser& choose) {
  const auto some_value = [&] {
    const size_t start = text.find(": \"", choose.Below(text.rfind(": \""))) + 3;
    return std::pair(start, text.find('"', start) - start);
  };
  for (size_t edits = 1 + choose.Below(4); edits > 0; --edits) {
    const auto [from, from_size] = some_value();
    const auto [to, to_size] = some_value();
    text.replace(to, to_size, text.substr(from, from_size));
  }
  return text;
}

// A file either has cases or says, in a way that can be shown, why it has none.
void ExpectAVerdict(const Loaded& loaded) {
  EXPECT_NE(loaded.suite().cases().empty(), loaded.file().refusals.empty());
  for (const Diagnostic& refusal : loaded.file().refusals) {
    EXPECT_FALSE(refusal.code.empty() || refusal.message.empty() || refusal.place.file.empty());
    EXPECT_EQ(FindInvalidUtf8(Render(refusal)), std::string::npos);
  }
}

TEST(Property, APrintedExpressionParsesToItselfAndSurvivesJson) {
  for (int seed = 0; seed < 1000; ++seed) {
    Chooser choose(seed);
    const ir::Expr expr = AnyExpr(choose, 4);
    const std::string source = "workflow A(x, page, target) { let y = " + ir::ToSource(expr) + " }";
    SCOPED_TRACE(source);
    const language::Parsed parsed = Parse(source);
    ASSERT_EQ(RenderAll(parsed.errors), "");
    const std::string json = ir::ToJson(parsed.module);
    const ir::Module read = ir::FromJson(json, "a.vc.json");
    ASSERT_EQ(ir::ToJson(read), json);
    ASSERT_EQ(Shape(std::get<ir::Let>(read.definitions.at(0).steps.at(0).node).value), Shape(expr));
  }
}

TEST(Property, MutatedSourceGetsAVerdict) {
  for (int seed = 0; seed < 2000 && !HasFailure(); ++seed) {
    Chooser choose(seed);
    const std::string source = Mutate(std::string(kSample),
                                      {"{",
                                       "}",
                                       "(",
                                       ")",
                                       "[",
                                       "\"",
                                       "${",
                                       "\\",
                                       "/",
                                       ".",
                                       "\n",
                                       "\xff",
                                       "“",
                                       " not ",
                                       " act ",
                                       " do \"a\" ",
                                       "\nscenario B ",
                                       " examples = [{a = 1}] ",
                                       " = ",
                                       "-"},
                                      choose);
    SCOPED_TRACE(source);
    ExpectAVerdict(Loaded(source));
  }
}

TEST(Property, MutatedIrGetsAVerdict) {
  const std::string json = ir::ToJson(Parse(kSample).module);
  for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    Chooser choose(seed);
    const std::string text =
        seed % 4 == 0 ? Mutate(json, {"{", "]", "\"", ",", "null", "1e999", "\xff"}, choose)
                      : SwapValues(json, choose);
    SCOPED_TRACE(seed);
    ExpectAVerdict(Loaded({{"a.vc.json", text}}));
  }
}

}  // namespace
}  // namespace vc
