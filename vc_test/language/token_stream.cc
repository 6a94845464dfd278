#include "vc_test/language/token_stream.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc::language {

void Refuse(Span span, std::string message, std::string fix, std::string code) {
  throw Error({.code = std::move(code),
               .message = std::move(message),
               .place = {.span = span},
               .fix = std::move(fix)});
}

void RefuseNesting(Span span, std::string fix) {
  Refuse(span, fmt::format("this is nested more than {} deep", ir::kMostNesting), std::move(fix),
         "limit.nesting");
}

TokenStream::TokenStream(const std::vector<std::string>& lines)
    : at_{.lexer = Lexer(lines)}, line_ends_(lines.size() + 1) {
  at_.next = at_.lexer.Next();
  at_.second = at_.lexer.Next();
}

bool TokenStream::AtLabel() const {
  return next().kind == Token::Kind::kName && (second().Is("=") || second().Is(":"));
}

Token TokenStream::Take() {
  if (!next().problem.empty()) {
    RefuseNext("");
  }
  Token taken = next();
  Skip();
  return taken;
}

void TokenStream::Skip() {
  at_.braces += static_cast<int>(At("{")) - static_cast<int>(At("}"));
  at_.parentheses += static_cast<int>(At("(")) - static_cast<int>(At(")"));
  line_ends_[next().span.line] = next().span.column + next().span.length;
  at_.next = std::move(at_.second);
  at_.second = at_.lexer.Next();
}

bool TokenStream::Accept(std::string_view text) {
  const bool found = At(text);
  if (found) {
    Skip();
  }
  return found;
}

Token TokenStream::Expect(std::string_view text, std::string fix) {
  if (!At(text)) {
    RefuseNext(ir::Mention(text), std::move(fix));
  }
  return Take();
}

Token TokenStream::Expect(Token::Kind kind, std::string_view wanted) {
  if (next().kind != kind) {
    RefuseNext(wanted);
  }
  return Take();
}

void TokenStream::RefuseNext(std::string_view wanted, std::string fix) const {
  if (!next().problem.empty()) {
    Refuse(next().span, next().problem, next().fix);
  }
  const std::string found = AtEnd() ? "the end of the file" : ir::Mention(next().source);
  Refuse(next().span, fmt::format("expected {}, found {}", wanted, found), std::move(fix));
}

Span TokenStream::SpanFrom(Span start) const {
  return {start.line, start.column, line_ends_[start.line] - start.column};
}

}  // namespace vc::language
