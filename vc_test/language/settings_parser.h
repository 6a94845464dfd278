#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "vc_test/ir/ir.h"
#include "vc_test/language/expression_parser.h"
#include "vc_test/language/token_stream.h"

namespace vc::language {

// Parses the `name = value` lines of one definition. Throws Error at the first mistake.
class SettingsParser {
 public:
  SettingsParser(TokenStream& tokens, ExpressionParser& expressions)
      : tokens_(tokens), expressions_(expressions) {}

  static const std::vector<std::string>& Names();

  // Parses the setting that comes next into `settings`.
  void Parse(ir::Settings& settings);

 private:
  template <typename Item>
  std::vector<Item> List(Item (SettingsParser::*item)());
  std::string Text();
  ir::Expr Value();
  std::vector<ir::Field> Fields();
  ir::Example Row();
  std::vector<ir::Example> Rows();

  TokenStream& tokens_;
  ExpressionParser& expressions_;
  std::set<std::string_view> seen_;
};

}  // namespace vc::language
