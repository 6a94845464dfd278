#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "vc_test/language/token.h"

namespace vc::language {

// Cuts lines of valid UTF-8 into tokens. No token spans lines. A copy goes on from the same place.
class Lexer {
 public:
  // `lines` must outlive the lexer and its tokens.
  explicit Lexer(const std::vector<std::string>& lines) : lines_(&lines) {}

  // After the last token, gives Token::Kind::kEnd for ever.
  Token Next();

 private:
  void SkipBlanksAndComment();
  void Advance(size_t bytes);
  Token Scan() const;
  void TrackInsertions(Token& token);

  const std::vector<std::string>* lines_;
  std::string_view rest_;  // Of the current line.
  int line_ = 0;
  int column_ = 1;
  int open_insertions_ = 0;
};

}  // namespace vc::language
