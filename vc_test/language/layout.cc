#include "vc_test/language/layout.h"

#include <algorithm>
#include <utility>

#include "vc_test/ir/print.h"
#include "vc_test/language/lexer.h"
#include "vc_test/language/spelling.h"

namespace vc::language {
namespace {

using Kind = Token::Kind;

struct Line {
  std::vector<Token> tokens;
  std::string_view comment;
  size_t gap = 0;  // Between the last token and the comment.

  bool IsBlank() const { return tokens.empty() && comment.empty(); }
};

const char* EndOf(const Token& token) {
  return token.source.data() + token.source.size();
}

std::vector<Line> Cut(const std::vector<std::string>& source) {
  std::vector<Line> lines(source.size());
  Lexer lexer(source);
  for (Token token = lexer.Next(); token.kind != Kind::kEnd; token = lexer.Next()) {
    lines[token.span.line - 1].tokens.push_back(token);
  }
  for (size_t i = 0; i < lines.size(); ++i) {
    Line& line = lines[i];
    std::string_view rest = source[i];
    rest.remove_prefix(line.tokens.empty() ? 0 : EndOf(line.tokens.back()) - rest.data());
    line.gap = BlankSize(rest);
    rest.remove_prefix(line.gap);
    line.comment = rest.substr(0, rest.find_last_not_of(" \t\r") + 1);
  }
  return lines;
}

bool Opens(const Token& token) {
  return token.Is("{") || token.Is("(") || token.Is("[");
}

bool Closes(const Token& token) {
  return token.Is("}") || token.Is(")") || token.Is("]");
}

bool IsKeywordAt(const std::vector<Token>& tokens, size_t i) {
  return tokens[i].kind == Kind::kName && IsKeyword(tokens[i].source) &&
         (i == 0 || !tokens[i - 1].Is("."));
}

// What cannot end a step.
bool IsOperatorAt(const std::vector<Token>& tokens, size_t i) {
  const bool is_word_or_sign = tokens[i].kind == Kind::kSymbol || IsKeywordAt(tokens, i);
  const bool is_call = tokens[i].Is("contains") && i + 1 < tokens.size() && tokens[i + 1].Is("(");
  return tokens[i].Is("=") || tokens[i].Is(".") ||
         (is_word_or_sign && !is_call && ir::FindOperator(tokens[i].source));
}

bool ClingsToNext(const Token& token) {
  return token.Is("(") || token.Is("[") || token.Is(".") || token.kind == Kind::kStringHead ||
         token.kind == Kind::kStringMiddle;
}

bool ClingsToLast(const Token& token) {
  return token.Is(")") || token.Is("]") || token.Is(",") || token.Is(";") || token.Is(":") ||
         token.Is(".") || token.kind == Kind::kStringMiddle || token.kind == Kind::kStringTail;
}

// A bracket that is open, or the file itself.
struct Level {
  int indent = 0;          // Of the lines inside it.
  bool is_list = false;    // [ … ]
  bool is_tight = false;   // Braces in a list: [{a = 1}].
  bool in_header = false;  // After `if` or `for … in`, and before their brace.
};

class Layout {
 public:
  std::string Write(const Line& line) {
    const int indent = IndentOf(line.tokens);
    std::string text(2 * static_cast<size_t>(indent), ' ');
    for (size_t i = 0; i < line.tokens.size(); ++i) {
      text.append(i == 0 ? 0 : SpacesBefore(line.tokens, i), ' ').append(line.tokens[i].source);
      Follow(line.tokens, i, indent);
    }
    if (!line.tokens.empty()) {
      is_unfinished_ = IsOperatorAt(line.tokens, line.tokens.size() - 1);
      text.append(line.comment.empty() ? 0 : std::max<size_t>(line.gap, 2), ' ');
    }
    return text.append(line.comment);
  }

 private:
  int IndentOf(const std::vector<Token>& tokens) const {
    const Level& level = levels_.back();
    if (tokens.empty()) {
      return level.indent + (level.in_header || is_unfinished_ ? 1 : 0);
    }
    if (Closes(tokens.front())) {
      return std::max(level.indent - 1, 0);
    }
    const bool continues =
        level.in_header || is_unfinished_ || IsOperatorAt(tokens, 0) || tokens.front().Is("within");
    return level.indent + (continues && !tokens.front().Is("{") ? 1 : 0);
  }

  size_t SpacesBefore(const std::vector<Token>& tokens, size_t i) const {
    const Token& last = tokens[i - 1];
    const Token& token = tokens[i];
    const auto written = static_cast<size_t>(token.source.data() - EndOf(last));
    // Here the space tells a reader, or the lexer, which of two things is meant.
    if ((last.Is("contains") && token.Is("(")) || (last.kind == Kind::kLiteral && token.Is("."))) {
      return std::min<size_t>(written, 1);
    }
    if (ClingsToNext(last) || ClingsToLast(token)) {
      return 0;
    }
    if (last.Is("{") || token.Is("}")) {
      return levels_.back().is_tight || (last.Is("{") && token.Is("}")) ? 0 : 1;
    }
    if (token.Is("(") && last.kind == Kind::kName) {
      return IsKeywordAt(tokens, i - 1) ? 1 : 0;
    }
    // Fields without commas between them: { a = 1  b = 2 }.
    const bool is_label = i + 1 < tokens.size() && tokens[i + 1].Is("=");
    const bool follows_value = Closes(last) ||
                               (last.kind != Kind::kSymbol && !IsKeywordAt(tokens, i - 1)) ||
                               last.Is("true") || last.Is("false");
    const bool is_field = token.kind == Kind::kName && is_label && follows_value;
    return is_field && written > 1 ? 2 : 1;
  }

  void Follow(const std::vector<Token>& tokens, size_t i, int indent) {
    const Token& token = tokens[i];
    Level& level = levels_.back();
    if (Opens(token)) {
      const bool ends_header = token.Is("{") && std::exchange(level.in_header, false);
      levels_.push_back({.indent = std::min(indent, ends_header ? level.indent : indent) + 1,
                         .is_list = token.Is("["),
                         .is_tight = token.Is("{") && level.is_list});
    } else if (Closes(token) && levels_.size() > 1) {
      levels_.pop_back();
    } else if (IsKeywordAt(tokens, i) && i + 1 < tokens.size() && !tokens[i + 1].Is("=")) {
      const bool is_loop = token.Is("for") && i + 2 < tokens.size() && tokens[i + 2].Is("in");
      level.in_header = level.in_header || is_loop || token.Is("if");
    }
  }

  std::vector<Level> levels_ = {Level()};
  bool is_unfinished_ = false;  // Whether the last line with tokens ended in an operator.
};

// Blank lines part groups, so none comes at either end of a bracket.
bool MayBeParted(const Line& above, const Line& below) {
  return (above.tokens.empty() || !Opens(above.tokens.back())) &&
         (below.tokens.empty() || !Closes(below.tokens.front()));
}

}  // namespace

std::vector<std::string> LayOut(const std::vector<std::string>& lines) {
  std::vector<std::string> laid_out;
  Layout layout;
  const Line* last = nullptr;
  for (const Line& line : Cut(lines)) {
    if (line.IsBlank()) {
      continue;
    }
    if (last != nullptr && last + 1 != &line && MayBeParted(*last, line)) {
      laid_out.emplace_back();
    }
    laid_out.push_back(layout.Write(line));
    last = &line;
  }
  return laid_out;
}

}  // namespace vc::language
