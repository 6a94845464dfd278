#include "vc_test/language/settings_parser.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/ir/print.h"
#include "vc_test/language/faults.h"

namespace vc::language {

const std::vector<std::string>& SettingsParser::Names() {
  static const std::vector<std::string> names = {"tags",         "skip",       "wait",    "device",
                                                 "allow_errors", "background", "examples"};
  return names;
}

void SettingsParser::Parse(ir::Settings& settings) {
  const Token name = tokens_.Take();
  if (std::find(Names().begin(), Names().end(), name.source) == Names().end()) {
    const std::string all =
        fmt::format("the settings are {}; a variable starts with `let`", fmt::join(Names(), ", "));
    Refuse(name.span, "there is no setting " + ir::Mention(name.source),
           SpellingFix(name.source, Names(), all), "setting.unknown");
  }
  if (!seen_.insert(name.source).second) {
    Refuse(name.span, ir::Mention(name.source) + " is set twice", "keep one of them",
           "setting.duplicate");
  }
  tokens_.Expect("=");
  if (name.Is("tags")) {
    settings.tags = List(&SettingsParser::Text);
  } else if (name.Is("skip")) {
    settings.skip = Text();
  } else if (name.Is("wait")) {
    settings.wait = Value();
  } else if (name.Is("device")) {
    tokens_.Expect("Browser", "write device = Browser { viewport = 390x844 }");
    settings.device = Fields();
  } else if (name.Is("allow_errors")) {
    settings.allow_errors = List(&SettingsParser::Value);
  } else if (name.Is("background")) {
    settings.background = List(&SettingsParser::Value);
  } else {
    settings.examples = Rows();
  }
}

template <typename Item>
std::vector<Item> SettingsParser::List(Item (SettingsParser::*item)()) {
  std::vector<Item> items;
  tokens_.Expect("[", "a list goes in brackets, even if it has one item");
  while (!tokens_.Accept("]")) {
    items.push_back((this->*item)());
    tokens_.Accept(",");
  }
  return items;
}

std::string SettingsParser::Text() {
  return std::get<std::string>(
      tokens_.Expect(Token::Kind::kString, "a plain text in double quotes").value);
}

ir::Expr SettingsParser::Value() {
  return expressions_.ParseValue();
}

std::vector<ir::Field> SettingsParser::Fields() {
  std::vector<ir::Field> fields;
  tokens_.Expect("{");
  while (!tokens_.Accept("}")) {
    if (!tokens_.AtLabel()) {
      tokens_.RefuseNext("`name = value` or `}`");
    }
    const Token name = tokens_.Take();
    tokens_.Skip();
    ir::Expr value = Value();
    fields.push_back({std::string(name.source), std::move(value), name.span});
    if (!tokens_.Accept(",")) {
      tokens_.Accept(";");
    }
  }
  return fields;
}

ir::Example SettingsParser::Row() {
  const Span start = tokens_.next().span;
  std::vector<ir::Field> fields = Fields();
  return {std::move(fields), tokens_.SpanFrom(start)};
}

std::vector<ir::Example> SettingsParser::Rows() {
  const Span start = tokens_.next().span;
  std::vector<ir::Example> rows = List(&SettingsParser::Row);
  if (rows.empty()) {
    Refuse(tokens_.SpanFrom(start), "`examples` has no rows, so nothing would run",
           "add a row such as {name = \"value\"}, or remove the setting", "examples.invalid");
  }
  return rows;
}

}  // namespace vc::language
