#include "vc_test/admission/load.h"

#include "vc_test/base/file.h"
#include "vc_test/ir/json.h"
#include "vc_test/ir/limits.h"
#include "vc_test/language/parser.h"

namespace vc::admission {

ir::Module ReadIr(const std::string& path) {
  return ir::FromJson(ReadFile(path, ir::kMostIrBytes), path);
}

File Load(const Input& input, const ir::Dictionary& dictionary) {
  const std::string& name = input.shown_as.empty() ? input.path : input.shown_as;
  File file{.input = input, .module = {.file = name}};
  try {
    if (input.path.ends_with(kIrEnding)) {
      file.module = ReadIr(input.path);
      file.module.file = input.shown_as.empty() ? file.module.file : name;
    } else {
      language::Parsed parsed =
          language::Parse(ReadFile(input.path, ir::kMostSourceBytes), name, dictionary);
      file.module = std::move(parsed.module);
      file.refusals = std::move(parsed.errors);
    }
  } catch (const Error& error) {
    file.refusals.push_back(error.diagnostic());
  }
  if (file.refusals.empty() && file.module.definitions.empty()) {
    file.refusals.push_back({.code = "file.empty",
                             .message = "the file has no scenario and no workflow",
                             .place = {.file = name},
                             .fix = "write scenario Name { … } in it, or delete it"});
  }
  file.parsed = file.refusals.empty();
  return file;
}

}  // namespace vc::admission
