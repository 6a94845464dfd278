#include <filesystem>
#include <iostream>

#include "vc_test/admission/suite.h"
#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"
#include "vc_test/ir/limits.h"
#include "vc_test/language/formatter.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::cli {
namespace {

namespace fs = std::filesystem;

// A link stays a link, and the file keeps its permissions.
void Rewrite(const std::string& path, const std::string& text) {
  const fs::path real = fs::canonical(path);
  const fs::perms permissions = fs::status(real).permissions();
  WriteFile(real, text);
  fs::permissions(real, permissions);
}

int FormatFile(const std::string& path, bool only_check) {
  const std::string source = ReadFile(path, ir::kMostSourceBytes);
  const language::Formatted formatted =
      language::Format(source, path, runtime::BuiltinVocabulary().dictionary());
  for (const Diagnostic& error : formatted.errors) {
    std::cerr << Render(error);
  }
  if (!formatted.errors.empty()) {
    return kExitBadInput;
  }
  if (formatted.text == source) {
    return kExitOk;
  }
  if (!only_check) {
    Rewrite(path, formatted.text);
  }
  std::cout << (only_check ? "not formatted: " : "formatted ") << Printable(path) << '\n';
  return only_check ? kExitFailed : kExitOk;
}

}  // namespace

int Format(const std::vector<std::string>& paths, bool only_check) {
  std::vector<admission::Input> inputs = admission::FindInputs(paths);
  std::erase_if(inputs, [](const admission::Input& input) { return !input.path.ends_with(".vc"); });
  if (inputs.empty()) {
    throw Error({.code = "input.empty",
                 .message = "there is only IR here, and no source to format",
                 .fix = "name .vc files, or a folder of them"});
  }
  int status = kExitOk;
  for (const admission::Input& input : inputs) {
    try {
      status = std::max(status, FormatFile(input.path, only_check));
    } catch (const Error& error) {
      std::cerr << Render(error.diagnostic());
      status = kExitBadInput;
    }
  }
  return status;
}

}  // namespace vc::cli
