#include "vc_test/language/expression_parser.h"

#include <algorithm>

#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"
#include "vc_test/language/spelling.h"

namespace vc::language {
namespace {

using Kind = Token::Kind;

constexpr const char* kSimplify = "make the expression simpler";

int Height(const ir::Expr& expr) {
  int below = 0;
  ir::ForEachOperand(expr,
                     [&](const ir::Expr& operand) { below = std::max(below, Height(operand)); });
  return below + 1;
}

// The first `length` names of `path`, with dots between them.
std::string Dotted(const std::vector<Token>& path, size_t length) {
  std::string name(path.front().source);
  for (size_t i = 1; i < length; ++i) {
    name.append(".").append(path[i].source);
  }
  return name;
}

// From the first name of `path` to the last of its first `length` that is on the same line.
Span SpanOf(const std::vector<Token>& path, size_t length) {
  Span span = path.front().span;
  for (size_t i = 1; i < length && path[i].span.line == span.line; ++i) {
    span.length = path[i].span.column + path[i].span.length - span.column;
  }
  return span;
}

}  // namespace

ir::Expr ExpressionParser::Expression(int depth) {
  const Span start = tokens_.next().span;
  if (depth > ir::kMostNesting) {
    RefuseNesting(start, kSimplify);
  }
  if (tokens_.Accept("not")) {
    ir::Not negation;
    negation.operand.push_back(Expression(depth + 1));
    return Finish({std::move(negation)}, start);
  }
  ir::Expr left = Value(depth);
  const auto op = AtOperator() ? ir::FindOperator(tokens_.Take().source) : std::nullopt;
  if (!op) {
    return left;
  }
  ir::Comparison comparison{.op = *op};
  comparison.operands.push_back(std::move(left));
  comparison.operands.push_back(Value(depth));
  if (AtOperator()) {
    Refuse(tokens_.next().span, "comparisons cannot be chained",
           "put each on a line of its own, or the first in parentheses");
  }
  return Finish({std::move(comparison)}, start);
}

ir::Expr ExpressionParser::Value(int depth) {
  const Span start = tokens_.next().span;
  ir::Expr value = Primary(depth);
  while (tokens_.Accept(".")) {
    value = Member(std::move(value), tokens_.Expect(Kind::kName, "a name after the dot"), start);
    Arguments(value, depth);
    value = Finish(std::move(value), start);
  }
  return value;
}

ir::Expr ExpressionParser::Primary(int depth) {
  const Token& next = tokens_.next();
  if (next.kind == Kind::kLiteral || next.kind == Kind::kString) {
    Token literal = tokens_.Take();
    return {std::move(literal.value), literal.span};
  }
  if (next.Is("true") || next.Is("false")) {
    const Token literal = tokens_.Take();
    return {literal.Is("true"), literal.span};
  }
  if (next.kind == Kind::kStringHead) {
    return Interpolation(depth);
  }
  if (tokens_.Accept("(")) {
    ir::Expr group = Expression(depth + 1);
    tokens_.Expect(")");
    return group;
  }
  const bool is_word = dictionary_.contains(next.source) && tokens_.second().Is("(");
  if (next.kind != Kind::kName || (IsKeyword(next.source) && !is_word)) {
    tokens_.RefuseNext("a value");
  }
  return Named(depth);
}

ir::Expr ExpressionParser::Interpolation(int depth) {
  const Span start = tokens_.next().span;
  ir::Template text;
  while (true) {
    Token piece = tokens_.Take();
    if (!std::get<std::string>(piece.value).empty()) {
      text.parts.push_back({std::move(piece.value), piece.span});
    }
    if (piece.kind == Kind::kStringTail) {
      return Finish({std::move(text)}, start);
    }
    text.parts.push_back(Expression(depth + 1));
    if (tokens_.next().kind != Kind::kStringMiddle && tokens_.next().kind != Kind::kStringTail) {
      tokens_.RefuseNext("the `}` that closes `${`");
    }
  }
}

// Names with dots between them are a word or a variable, and then its members.
ir::Expr ExpressionParser::Named(int depth) {
  std::vector<Token> path = {tokens_.Take()};
  const Span start = path.front().span;
  while (tokens_.Accept(".")) {
    path.push_back(tokens_.Expect(Kind::kName, "a name after the dot"));
    if (std::ssize(path) > ir::kMostNesting + 1) {
      RefuseNesting(tokens_.SpanFrom(start), kSimplify);
    }
  }
  const size_t length = WordLength(path);
  ir::Expr value{.span = SpanOf(path, length)};
  const bool called = path.size() == 1 && AtArguments();
  if (length == 1 && !called && variables_.contains(path.front().source)) {
    value.node = ir::Variable{Dotted(path, 1)};
  } else {
    value.node = ir::Call{.name = Dotted(path, length)};
  }
  for (size_t i = length; i < path.size(); ++i) {
    value = Member(std::move(value), path[i], SpanOf(path, i + 1));
  }
  Arguments(value, depth);
  return Finish(std::move(value), start);
}

ir::Expr ExpressionParser::Member(ir::Expr receiver, const Token& name, Span span) {
  ir::Call call{.name = std::string(ir::kMemberPrefix).append(name.source)};
  call.arguments.push_back({.value = std::move(receiver)});
  return {std::move(call), span};
}

void ExpressionParser::Arguments(ir::Expr& callee, int depth) {
  if (!AtArguments()) {
    return;
  }
  ir::Call& call = std::get<ir::Call>(callee.node);
  call.parenthesized = true;
  const Span opening = tokens_.Take().span;
  while (!tokens_.Accept(")")) {
    ir::Argument& argument = call.arguments.emplace_back();
    if (tokens_.AtLabel()) {
      argument.name = tokens_.Take().source;
      tokens_.Skip();
    }
    argument.value = Expression(depth + 1);
    if (tokens_.Accept(",") || tokens_.At(")")) {
      continue;
    }
    if (tokens_.next().starts_line || tokens_.AtEnd()) {
      Refuse(opening, "this `(` is not closed", "add `)`, or a comma before the next argument");
    }
    tokens_.RefuseNext("`,` or `)`");
  }
}

// A line that starts with `contains(` is a value of its own.
bool ExpressionParser::AtOperator() const {
  const Token& next = tokens_.next();
  const bool starts_call = next.starts_line && next.kind == Kind::kName &&
                           dictionary_.contains(next.source) && tokens_.second().Is("(");
  return !starts_call && ir::FindOperator(next.source).has_value();
}

// So is a line that starts with a parenthesis.
bool ExpressionParser::AtArguments() const {
  return tokens_.At("(") && !tokens_.next().starts_line;
}

// How many names at the start of `path` make its word or variable. If they make neither, it is
// all of them, so that the checker can suggest a word.
size_t ExpressionParser::WordLength(const std::vector<Token>& path) const {
  for (size_t length = path.size(); length > 1; --length) {
    const std::string name = Dotted(path, length);
    if (dictionary_.contains(name) && !name.starts_with(ir::kMemberPrefix)) {
      return length;
    }
  }
  return variables_.contains(path.front().source) ? 1 : path.size();
}

ir::Expr ExpressionParser::Finish(ir::Expr expr, Span start) const {
  expr.span = tokens_.SpanFrom(start);
  if (Height(expr) > ir::kMostNesting) {
    RefuseNesting(expr.span, kSimplify);
  }
  return expr;
}

}  // namespace vc::language
