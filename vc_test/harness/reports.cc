#include "vc_test/harness/reports.h"

#include <spdlog/fmt/fmt.h>

#include <filesystem>

#include "reporters/json.h"
#include "vc_test/base/child.h"
#include "vc_test/base/file.h"
#include "vc_test/base/text.h"

namespace vc::harness {
namespace {

namespace fs = std::filesystem;

constexpr const char* kJunit = "/junit.xml";
constexpr const char* kEvidence = "/evidence.json";

}  // namespace

std::string FolderName(const std::string& name) {
  constexpr size_t kLongest = 120;
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.";
  std::string folder;
  bool is_reversible = name.size() <= kLongest && !name.starts_with('.');
  for (const char c : name.substr(0, kLongest)) {
    const bool is_plain = kPlain.find(c) != std::string_view::npos;
    folder += is_plain ? c : '-';
    is_reversible = is_reversible && (is_plain || c == '/');
  }
  return is_reversible ? folder
                       : fmt::format("_{}+{:016x}", folder, std::hash<std::string>()(name));
}

void ClearTestFolder(const std::string& folder) {
  std::error_code ignored;
  for (const char* file : {kJunit, kEvidence, "/failure.png", "/app.log"}) {
    fs::remove(folder + file, ignored);
  }
  fs::remove_all(folder + "/downloads", ignored);
  if (fs::is_directory(folder, ignored)) {
    fs::remove(folder, ignored);  // Only if that has emptied it.
  }
}

void WriteEvidence(const std::string& folder, const evidence::Result& result) {
  WriteFile(folder + kEvidence, reporters::ToJsonEvidence(result) + "\n");
}

Error NothingRan(std::string fix) {
  return Error({.code = "suite.empty",
                .message = "no test ran, and running nothing is a failure",
                .fix = std::move(fix)});
}

evidence::Result Refused(const std::string& name, const Error& error) {
  evidence::Result result{
      .name = name, .place = error.diagnostic().place, .started = std::chrono::system_clock::now()};
  result.Blame(error);
  return result;
}

evidence::Result Unfinished(const std::string& name, const Place& place) {
  constexpr const char* kMessage =
      "the test's process crashed or was killed before it had a verdict";
  return Refused(name, Error({.code = "test.crashed", .message = kMessage, .place = place}));
}

reporters::JunitOptions JunitOptionsFromEnvironment() {
  const std::string dialect = GetEnvironment("VC_JUNIT_DIALECT");
  if (!dialect.empty() && dialect != "rich" && dialect != "strict") {
    throw Error("value.invalid", "VC_JUNIT_DIALECT is rich or strict, not " + Quote(dialect));
  }
  return {.strict = dialect == "strict",
          .attachment_base = GetEnvironment("VC_JUNIT_ATTACHMENT_BASE")};
}

Reports::Reports(std::string folder, std::string suite, std::string source_base)
    : folder_(std::move(folder)), suite_(std::move(suite)), source_base_(std::move(source_base)) {}

std::string Reports::FolderOf(const std::string& test) const {
  return TestsFolder() + "/" + FolderName(test);
}

std::string Reports::MergedPath(const std::string& suffix) const {
  return fmt::format("{}/TEST-{}{}.xml", folder_, suite_, suffix);
}

std::vector<std::string> Reports::TestFolders() const {
  std::vector<std::string> folders;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(TestsFolder(), ignored)) {
    folders.push_back(entry.path());
  }
  return folders;
}

void Reports::Clear() const {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder_, ignored)) {
    if (entry.path().filename().string().starts_with("TEST-" + suite_ + ".shard-")) {
      fs::remove(entry.path(), ignored);
    }
  }
  fs::remove(MergedPath(), ignored);
  for (const std::string& folder : TestFolders()) {
    ClearTestFolder(folder);
  }
}

void Reports::Begin(const std::string& test, const Place& place) const {
  ClearTestFolder(FolderOf(test));
  WriteJunit(FolderOf(test) + kJunit, Unfinished(test, place));
}

void Reports::WriteJunit(const std::string& path, const evidence::Result& result) const {
  reporters::JunitOptions options = JunitOptionsFromEnvironment();
  options.source_base = source_base_;
  WriteFile(path, reporters::ToJunit(suite_, {result}, options));
}

void Reports::Write(const evidence::Result& result) const {
  WriteEvidence(FolderOf(result.name), result);
  WriteJunit(FolderOf(result.name) + kJunit, result);
}

void Reports::WriteInsteadOfMerge(const evidence::Result& result, const std::string& suffix) const {
  WriteJunit(MergedPath(suffix), result);
}

reporters::Merged Reports::MergeFolders(std::vector<std::string> folders,
                                        const std::string& suffix) const {
  for (std::string& folder : folders) {
    folder += kJunit;
  }
  reporters::Merged merged = reporters::MergeJunit(suite_, folders);
  WriteFile(MergedPath(suffix), merged.xml);
  return merged;
}

reporters::Merged Reports::Merge(const std::vector<std::string>& tests,
                                 const std::string& suffix) const {
  std::vector<std::string> folders;
  folders.reserve(tests.size());
  for (const std::string& test : tests) {
    folders.push_back(FolderOf(test));
  }
  return MergeFolders(std::move(folders), suffix);
}

reporters::Merged Reports::MergeAll() const {
  std::vector<std::string> folders = TestFolders();
  // A folder that someone has put a file of their own in outlives its test's result.
  std::erase_if(folders, [](const std::string& folder) { return !fs::exists(folder + kJunit); });
  return MergeFolders(std::move(folders), "");
}

}  // namespace vc::harness
