#pragma once

#include <string>
#include <vector>

#include "reporters/junit.h"
#include "vc_test/evidence/result.h"

namespace vc::harness {

// A folder name for the test `name`. Different tests get different folders.
std::string FolderName(const std::string& name);

// Removes what an earlier run of a test left in its folder, and nothing else.
void ClearTestFolder(const std::string& folder);

// Writes evidence.json into a test's folder.
void WriteEvidence(const std::string& folder, const evidence::Result& result);

// What a report calls a run as a whole, where it has no test to blame.
inline constexpr const char* kWholeRun = "(the run)";

// The error for a run without a single test.
Error NothingRan(std::string fix);

// The result of a test that `error` has kept from running.
evidence::Result Refused(const std::string& name, const Error& error);

// The result that stands for a test until it has ended: an error.
evidence::Result Unfinished(const std::string& name, const Place& place);

// As VC_JUNIT_DIALECT and VC_JUNIT_ATTACHMENT_BASE say. Throws Error for an unknown dialect.
reporters::JunitOptions JunitOptionsFromEnvironment();

// The report files of one suite.
class Reports {
 public:
  Reports(std::string folder, std::string suite, std::string source_base);

  std::string FolderOf(const std::string& test) const;
  std::string MergedPath(const std::string& suffix = "") const;

  // Removes the results of earlier runs.
  void Clear() const;

  // Records that a test has begun. If it never ends, that is its result: an error.
  void Begin(const std::string& test, const Place& place) const;

  void Write(const evidence::Result& result) const;

  // Writes the merged report of `tests`, or of all whose results are in the folder.
  reporters::Merged Merge(const std::vector<std::string>& tests, const std::string& suffix) const;
  reporters::Merged MergeAll() const;

  // Writes a merged report that holds `result` alone.
  void WriteInsteadOfMerge(const evidence::Result& result, const std::string& suffix) const;

 private:
  std::string TestsFolder() const { return folder_ + "/" + suite_ + ".tests"; }
  reporters::Merged MergeFolders(std::vector<std::string> folders, const std::string& suffix) const;
  std::vector<std::string> TestFolders() const;
  void WriteJunit(const std::string& path, const evidence::Result& result) const;

  std::string folder_;
  std::string suite_;
  std::string source_base_;
};

}  // namespace vc::harness
