#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vc_test/language/lexer.h"

namespace vc::language {

// Throws the Error that parsing recovers from.
[[noreturn]] void Refuse(Span span, std::string message, std::string fix = "",
                         std::string code = "syntax.error");

// Throws it for a construct that is nested past ir::kMostNesting.
[[noreturn]] void RefuseNesting(Span span, std::string fix);

// The parser's view of a file: the next two tokens, and the brackets that are open.
class TokenStream {
 public:
  // A place that Rewind() can go back to.
  struct Position {
    Lexer lexer;
    Token next;
    Token second;
    int braces = 0;
    int parentheses = 0;
  };

  explicit TokenStream(const std::vector<std::string>& lines);

  const Token& next() const { return at_.next; }
  const Token& second() const { return at_.second; }
  bool AtEnd() const { return next().kind == Token::Kind::kEnd; }
  bool At(std::string_view text) const { return next().Is(text); }

  // Whether `name =` or `name:` comes next.
  bool AtLabel() const;

  // Moves past the next token, and refuses it if it is malformed.
  Token Take();
  // Moves past it, whatever it is.
  void Skip();
  // Moves past it if it is `text`.
  bool Accept(std::string_view text);

  // Takes the next token, or refuses it for not being `text`, or not of `kind`.
  Token Expect(std::string_view text, std::string fix = "");
  Token Expect(Token::Kind kind, std::string_view wanted);

  // Refuses the next token: for its own problem, or else for not being `wanted`.
  [[noreturn]] void RefuseNext(std::string_view wanted, std::string fix = "") const;

  // From `start` to the last token that has been taken on its line.
  Span SpanFrom(Span start) const;

  int open_braces() const { return at_.braces; }
  int open_parentheses() const { return at_.parentheses; }

  const Position& position() const { return at_; }
  void Rewind(Position position) { at_ = std::move(position); }

 private:
  Position at_;
  std::vector<int> line_ends_;  // By line: the column after the last token taken.
};

}  // namespace vc::language
