#include "vc_test/language/parser.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/language/definition_parser.h"
#include "vc_test/language/faults.h"
#include "vc_test/language/spelling.h"
#include "vc_test/language/token_stream.h"

namespace vc::language {
namespace {

// Throws Error for what makes a whole file unfit to parse.
std::vector<std::string> ReadLines(std::string_view source) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (source.size() > ir::kMostSourceBytes) {
    Refuse({},
           fmt::format("the file has {} bytes, and the limit is {}", source.size(),
                       ir::kMostSourceBytes),
           "split the file", "limit.size");
  }
  source.remove_prefix(source.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  if (const size_t bad = std::min(FindInvalidUtf8(source), source.find('\0')); bad != source.npos) {
    const auto line = static_cast<int>(SplitLines(source.substr(0, bad + 1)).size());
    Refuse({.line = line}, "the file is not UTF-8 text",
           "save it as UTF-8, not as UTF-16 or in a code page such as Latin-1", "file.encoding");
  }
  return SplitLines(source);
}

void RefuseMergeConflict(const std::vector<std::string>& lines) {
  constexpr int kMarkerSize = 7;
  for (int i = 0; i < std::ssize(lines); ++i) {
    const std::string& line = lines[i];
    if (line.starts_with("<<<<<<<") || line.starts_with("=======") || line.starts_with(">>>>>>>")) {
      Refuse({i + 1, 1, kMarkerSize}, "the file has a merge conflict",
             "resolve it, and delete the marker lines");
    }
  }
}

// Examples may come after the steps that use their columns, so a definition that has any is
// parsed a second time, with the columns known.
ir::Definition ParseDefinition(TokenStream& tokens, const ir::Dictionary& dictionary,
                               Faults& faults) {
  const TokenStream::Position start = tokens.position();
  const size_t earlier_faults = faults.count();
  ir::Definition definition = DefinitionParser(tokens, dictionary, faults).Parse();
  if (definition.settings.examples.empty() || faults.count() > earlier_faults) {
    return definition;
  }
  tokens.Rewind(start);
  DefinitionParser parser(tokens, dictionary, faults);
  parser.DeclareColumns(definition.settings.examples.front());
  return parser.Parse();
}

bool AtMisspeltDefinition(const TokenStream& tokens) {
  return tokens.next().starts_line && tokens.open_braces() == 0 &&
         tokens.next().kind == Token::Kind::kName && !IsKeyword(tokens.next().source) &&
         tokens.second().kind == Token::Kind::kName;
}

void ParseDefinitions(ir::Module& module, const ir::Dictionary& dictionary, Faults& faults) {
  TokenStream tokens(module.lines);
  while (!tokens.AtEnd() && !GivenUp(faults)) {
    const Span start = tokens.next().span;
    const size_t earlier_faults = faults.count();
    ir::Definition definition = ParseDefinition(tokens, dictionary, faults);
    if (definition.span.line > 0) {
      module.definitions.push_back(std::move(definition));
    }
    tokens.Accept(";");
    while (
        faults.count() > earlier_faults && !GivenUp(faults) && !tokens.AtEnd() &&
        (tokens.next().span == start || !(AtDefinition(tokens) || AtMisspeltDefinition(tokens)))) {
      tokens.Skip();
    }
  }
}

}  // namespace

Parsed Parse(std::string_view source, std::string file, const ir::Dictionary& dictionary) {
  Parsed parsed{.module = {.file = std::move(file)}};
  Faults faults;
  try {
    parsed.module.lines = ReadLines(source);
    RefuseMergeConflict(parsed.module.lines);
    ParseDefinitions(parsed.module, dictionary, faults);
  } catch (const Error& error) {
    faults.Add(error.diagnostic());
  }
  parsed.errors = faults.Report(parsed.module);
  return parsed;
}

}  // namespace vc::language
