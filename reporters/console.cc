#include "reporters/console.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <filesystem>

#include "vc_test/base/text.h"

namespace vc::reporters {
namespace {

using evidence::Record;
using evidence::Result;
using evidence::Status;

std::string OneLine(std::string_view text) {
  return ReplaceAll(Printable(text), "\n", "\\n");
}

std::string DescribeRecord(const Record& record) {
  const double seconds = std::chrono::duration<double>(record.time).count();
  const std::string lead = fmt::format("{:7.3f}s  {:<7}  ", seconds, ToString(record.kind));
  // Further lines are indented, so that a page's text cannot pass for a record.
  std::string text = ReplaceAll(Printable(record.text), "\n", '\n' + std::string(lead.size(), ' '));
  if (record.span.line > 0) {
    const std::string file = std::filesystem::path(record.file).filename();
    text += fmt::format("  ({}:{})", OneLine(file), record.span.line);
  }
  return lead + text + '\n';
}

}  // namespace

std::string Describe(const Result& result) {
  constexpr std::string_view kVerdicts[] = {"PASS", "FAIL", "ERROR", "SKIP"};
  const auto duration = std::chrono::round<std::chrono::milliseconds>(result.duration);
  std::string text =
      fmt::format("{:<5} {} ({} ms)\n", kVerdicts[static_cast<size_t>(result.status)],
                  OneLine(result.name), duration.count());
  if (result.reason) {
    text += Render(*result.reason);
  }
  for (const std::string& path : result.attachments) {
    text += fmt::format("  evidence: {}\n", OneLine(path));
  }
  return text;
}

std::string DescribeRecords(const Result& result) {
  std::string text;
  for (const Record& record : result.records) {
    text += DescribeRecord(record);
  }
  return text;
}

std::string Summarize(const std::vector<Result>& results) {
  const auto count = [&](Status status) {
    return std::count_if(results.begin(), results.end(),
                         [&](const Result& result) { return result.status == status; });
  };
  return fmt::format("{} passed, {} failed, {} skipped", count(Status::kPassed),
                     count(Status::kFailed) + count(Status::kError), count(Status::kSkipped));
}

}  // namespace vc::reporters
