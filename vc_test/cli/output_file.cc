#include "vc_test/cli/output_file.h"

#include <filesystem>

#include "reporters/json.h"
#include "vc_test/base/file.h"
#include "vc_test/harness/reports.h"

namespace vc::cli {

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path_, ignored);
  if (exists(status) && !is_regular_file(status)) {
    throw Error({.code = "file.unwritable",
                 .message = "--out replaces a plain file, and this is a folder, link or device",
                 .place = {.file = path_},
                 .fix = "name a file; for standard output, use --json"});
  }
  Write(harness::Unfinished("vc run", {}));
}

void OutputFile::Checkpoint(const std::string& name, const evidence::Journal& journal) {
  constexpr int kRunTimePerWriteTime = 20;
  size_t rows = 0;
  for (const auto& table : journal.output().tables) {
    rows += table.second.size();
  }
  const auto began = std::chrono::steady_clock::now();
  if (rows == saved_rows_ || began < next_checkpoint_) {
    return;
  }
  evidence::Result result = harness::Unfinished(name, {});
  result.output = journal.output();
  journal.Redact(result.output);
  Write(result);
  saved_rows_ = rows;
  next_checkpoint_ = began + kRunTimePerWriteTime * (std::chrono::steady_clock::now() - began);
}

void OutputFile::Write(const evidence::Result& result) const {
  WriteFile(path_, reporters::ToJsonOutput(result));
}

}  // namespace vc::cli
