#pragma once

#include <string>
#include <string_view>

#include "vc_test/ir/ir.h"

namespace vc::language {

struct Token {
  enum class Kind {
    kEnd,
    kName,
    kSymbol,
    kLiteral,       // A number, duration, size or regular expression.
    kString,        // "text"
    kStringHead,    // "text${
    kStringMiddle,  // }text${
    kStringTail,    // }text"
    kInvalid,
  };

  // Whether it is the name or symbol `text`.
  bool Is(std::string_view text) const {
    return (kind == Kind::kName || kind == Kind::kSymbol) && source == text;
  }

  Kind kind = Kind::kEnd;
  std::string_view source;
  Span span;
  bool starts_line = false;
  decltype(ir::Expr::node) value;  // Of a literal, or the text of a piece of a string.
  // Why it is malformed, if it is. It keeps its kind where it has one, for the sake of recovery.
  std::string problem;
  std::string fix;
};

}  // namespace vc::language
