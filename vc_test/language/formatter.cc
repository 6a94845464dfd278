#include "vc_test/language/formatter.h"

#include "vc_test/ir/json.h"
#include "vc_test/language/layout.h"
#include "vc_test/language/parser.h"

namespace vc::language {

Formatted Format(std::string_view source, const std::string& file,
                 const ir::Dictionary& dictionary) {
  Parsed before = Parse(source, file, dictionary);
  if (!before.errors.empty()) {
    return {.errors = std::move(before.errors)};
  }
  const bool has_crlf = source.substr(0, source.find('\n')).ends_with('\r');
  std::string text;
  for (const std::string& line : LayOut(before.module.lines)) {
    text += line + (has_crlf ? "\r\n" : "\n");
  }
  const Parsed after = Parse(text, file, dictionary);
  if (!after.errors.empty() || !ir::MeanTheSame(before.module, after.module)) {
    return {.errors = {{.code = "format.unsafe",
                        .message = "in the standard layout, the file would not mean the same",
                        .place = {.file = file},
                        .fix = "lay it out by hand, and report this with the file"}}};
  }
  return {.text = std::move(text)};
}

}  // namespace vc::language
