#pragma once

#include <set>
#include <string>
#include <vector>

#include "vc_test/ir/dictionary.h"
#include "vc_test/ir/ir.h"
#include "vc_test/language/token_stream.h"

namespace vc::language {

// Parses the expressions of one definition. Throws Error at the first mistake.
//
//   expression = "not" expression | value [operator value]
//   value      = (literal | string | word [arguments] | variable | "(" expression ")") {member}
//   member     = "." name [arguments]
class ExpressionParser {
 public:
  ExpressionParser(TokenStream& tokens, const ir::Dictionary& dictionary)
      : tokens_(tokens), dictionary_(dictionary) {}

  // From here on, `name` alone is a variable.
  void Declare(const std::string& name) {
    if (variables_.insert(name).second) {
      declared_.push_back(name);
    }
  }

  // CloseScope() forgets the variables that were declared since the OpenScope() that gave `scope`.
  size_t OpenScope() const { return declared_.size(); }
  void CloseScope(size_t scope) {
    for (; declared_.size() > scope; declared_.pop_back()) {
      variables_.erase(declared_.back());
    }
  }

  ir::Expr ParseExpression() { return Expression(1); }

  // An expression without an operator, so that the next item of a list needs no comma before it.
  ir::Expr ParseValue() { return Value(1); }

 private:
  ir::Expr Expression(int depth);
  ir::Expr Value(int depth);
  ir::Expr Primary(int depth);
  ir::Expr Interpolation(int depth);
  ir::Expr Named(int depth);
  static ir::Expr Member(ir::Expr receiver, const Token& name, Span span);
  void Arguments(ir::Expr& callee, int depth);

  bool AtOperator() const;
  bool AtArguments() const;
  size_t WordLength(const std::vector<Token>& path) const;
  // Gives `expr` its span, and refuses it if it has become too deep.
  ir::Expr Finish(ir::Expr expr, Span start) const;

  TokenStream& tokens_;
  const ir::Dictionary& dictionary_;
  std::set<std::string, std::less<>> variables_;
  std::vector<std::string> declared_;  // The same, in the order of declaration.
};

}  // namespace vc::language
