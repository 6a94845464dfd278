#include "vc_test/cli/sources.h"

#include <iostream>
#include <utility>

#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/json.h"

namespace vc::cli {

std::string IrPath(const admission::File& file, const std::string& folder) {
  return folder + "/" + file.input.relative +
         (file.input.relative.ends_with(".json") ? "" : ".json");
}

void WriteIr(const admission::File& file, const std::string& folder) {
  ir::Module module = file.module;
  if (!file.input.relative.ends_with(".json")) {
    module.file = file.input.relative;
  }
  WriteFile(IrPath(file, folder), ir::ToJson(module));
}

Diagnostic AllRefusals(const admission::File& file) {
  Diagnostic all = file.refusals.at(0);
  if (file.refusals.size() > 1 && !all.fix.empty()) {
    all.notes.push_back("fix: " + std::exchange(all.fix, ""));
  }
  for (size_t i = 1; i < file.refusals.size(); ++i) {
    const std::vector<std::string> lines = SplitLines(Render(file.refusals[i]));
    all.notes.insert(all.notes.end(), lines.begin(), lines.end());
  }
  return all;
}

bool PrintRefusals(const admission::Suite& suite) {
  bool any = false;
  for (const admission::File& file : suite.files()) {
    for (const Diagnostic& refusal : file.refusals) {
      std::cerr << Render(refusal);
      any = true;
    }
  }
  return any;
}

}  // namespace vc::cli
