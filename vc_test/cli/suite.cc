#include <spdlog/fmt/fmt.h>
#include <unistd.h>

#include <filesystem>
#include <iostream>
#include <map>
#include <set>

#include "reporters/console.h"
#include "vc_test/base/file.h"
#include "vc_test/base/log.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"
#include "vc_test/cli/sources.h"
#include "vc_test/cli/suite_request.h"
#include "vc_test/harness/broker.h"
#include "vc_test/harness/built_suite.h"
#include "vc_test/ir/json.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::cli {
namespace {

using admission::File;
using harness::Listing;

// The source lines of what is left out are blank, so that the rest keep their numbers.
ir::Module WithoutOtherScenarios(const admission::Entry& entry) {
  const ir::Module& whole = entry.file->module;
  ir::Module part{.file = whole.file};
  for (size_t i = 0; i < whole.definitions.size(); ++i) {
    const ir::Definition& definition = whole.definitions[i];
    if (&definition != entry.definition && definition.kind == ir::Definition::Kind::kScenario) {
      continue;
    }
    part.definitions.push_back(definition);
    const size_t next = i + 1 < whole.definitions.size() ? whole.definitions[i + 1].span.line : 0;
    const size_t end = next > 0 ? std::min(next, whole.lines.size()) : whole.lines.size();
    part.lines.resize(std::max(part.lines.size(), end));
    for (size_t line = std::max(definition.span.line, 1) - 1; line < end; ++line) {
      part.lines[line] = whole.lines[line];
    }
  }
  return part;
}

// Turns a folder of scenarios into IR and a list of tests. What is wrong with the folder does not
// stop the build: it becomes a test that fails, beside those that can run.
class Lister {
 public:
  explicit Lister(std::string ir_folder) : ir_folder_(std::move(ir_folder)) {}

  void List(const std::string& scenarios) {
    const admission::Suite suite(admission::FindInputs({scenarios}),
                                 runtime::BuiltinVocabulary().dictionary());
    PrintRefusals(suite);
    for (const File& file : suite.files()) {
      if (file.refusals.empty()) {
        WriteIr(file, ir_folder_);
        inputs.push_back(Built(file));
      }
    }
    for (const admission::Case& test : suite.cases()) {
      if (test.judged) {
        AddCase(suite, test);
      }
    }
    AddRefused(suite);
  }

  void AddFailing(const std::string& name, const Diagnostic& refusal,
                  std::vector<std::string> tags) {
    names_.insert(name);
    tests.push_back(
        {.name = name, .place = refusal.place, .tags = std::move(tags), .refusal = refusal});
  }

  std::vector<Listing> tests;
  std::vector<admission::Input> inputs;

 private:
  admission::Input Built(const File& file) const {
    return {IrPath(file, ir_folder_), file.input.relative, file.module.file, file.input.path};
  }

  // Each test is a process that loads and checks its IR, so it gets that without other scenarios.
  admission::Input BuiltAlone(const admission::Entry& entry) {
    admission::Input input = Built(*entry.file);
    const auto [slice, is_new] = slices_.emplace(
        entry.definition, fmt::format("{}/.tests/{}.vc.json", ir_folder_, slices_.size()));
    if (is_new) {
      WriteFile(slice->second, ir::ToJson(WithoutOtherScenarios(entry)));
    }
    input.path = slice->second;
    return input;
  }

  void AddCase(const admission::Suite& suite, const admission::Case& test) {
    const ir::Definition& definition = *test.entry.definition;
    Listing listing{
        test.name, {test.entry.file->module.file, definition.span}, definition.settings.tags};
    for (const File* needed : suite.Needs(*test.entry.file)) {
      listing.inputs.push_back(needed == test.entry.file ? BuiltAlone(test.entry) : Built(*needed));
    }
    names_.insert(test.name);
    tags_.insert(listing.tags.begin(), listing.tags.end());
    tests.push_back(std::move(listing));
  }

  // So that no `ctest -R` or `-L` that would have run a scenario passes without it, the failing
  // tests have the scenarios' names where those are known, and every label.
  void AddRefused(const admission::Suite& suite) {
    const std::vector<std::string> tags(tags_.begin(), tags_.end());
    for (const File& file : suite.files()) {
      if (file.refusals.empty()) {
        continue;
      }
      const size_t listed = tests.size();
      for (const ir::Definition& definition : file.module.definitions) {
        if (definition.kind == ir::Definition::Kind::kScenario && IsUsable(definition.name)) {
          std::vector<std::string> labels = tags;
          std::copy_if(definition.settings.tags.begin(), definition.settings.tags.end(),
                       std::back_inserter(labels), [](const std::string& tag) {
                         return tag.find_first_of(";[]\\") == tag.npos;
                       });
          AddFailing(definition.name, AllRefusals(file), std::move(labels));
        }
      }
      if (tests.size() == listed) {
        AddFailing(ReplaceAll(Printable(file.input.relative), "\n", " "), AllRefusals(file), tags);
      }
    }
  }

  bool IsUsable(const std::string& name) const {
    constexpr int kLongest = 200;
    return !name.empty() && !names_.contains(name) &&
           Shorten(Fold(Printable(name)), kLongest) == name;
  }

  std::string ir_folder_;
  std::map<const ir::Definition*, std::string> slices_;
  std::set<std::string> names_;
  std::set<std::string> tags_;
};

}  // namespace

int PrepareSuite(const std::string& folder) {
  const auto [settings, ctest, scenarios] = ReadSuiteRequest(folder);
  const std::string ir_folder = settings.folder + "/ir";
  std::filesystem::remove_all(ir_folder);
  Lister lister(ir_folder);
  try {
    if (!scenarios.empty()) {
      lister.List(scenarios);
    }
    if (lister.tests.empty() && !ctest.has_written_tests) {
      throw Error({.code = "suite.empty",
                   .message = "there is no scenario to run in this folder",
                   .place = {scenarios}});
    }
  } catch (const Error& error) {
    std::cerr << Render(error.diagnostic());
    lister.AddFailing("NoScenarios", error.diagnostic(), {});
  }
  const harness::Manifest manifest{settings, std::move(lister.tests)};
  WriteManifest(manifest, lister.inputs);
  WriteCtestFile(manifest, ctest);
  return kExitOk;
}

int StartSuite(const std::string& folder) {
  const harness::BuiltSuite suite(folder, "");
  suite.reports().Clear();
  try {
    StartBroker(suite.BrokerFolder(), suite.site(), getppid());
  } catch (const Error& error) {
    if (suite.site().shared) {
      throw;
    }
    log::Warn(fmt::format("{}; each test will start a browser of its own", error.what()));
  }
  return kExitOk;
}

int RunSuiteTest(const std::string& folder, const std::string& test) {
  harness::BuiltSuite suite(folder, test);
  if (suite.manifest().tests.empty()) {
    throw Error("suite.empty", "the suite has no test " + Quote(test));
  }
  const Listing& listing = suite.manifest().tests.front();
  suite.reports().Begin(test, listing.place);
  const evidence::Result result = suite.Run(listing);
  suite.reports().Write(result);
  std::cout << reporters::Describe(result);
  if (result.status == evidence::Status::kSkipped) {
    return harness::kSkipExitStatus;
  }
  return result.status == evidence::Status::kPassed ? kExitOk : kExitFailed;
}

int ReportSuite(const std::string& folder) {
  const harness::BuiltSuite suite(folder, "");
  const reporters::Merged merged = suite.reports().MergeAll();
  harness::StopBroker(suite.BrokerFolder());
  if (merged.tests == 0) {
    const Error nothing = harness::NothingRan(
        fmt::format("to leave the suite out, exclude its fixtures too: ctest -E '^{}[.:]'",
                    suite.manifest().settings.name));
    suite.reports().WriteInsteadOfMerge(harness::Refused(harness::kWholeRun, nothing), "");
    std::cout << Render(nothing.diagnostic());
    return kExitFailed;
  }
  std::cout << fmt::format("{}: {} tests, {} failed, {} errors, {} skipped\n",
                           suite.reports().MergedPath(), merged.tests, merged.failures,
                           merged.errors, merged.skipped);
  return kExitOk;
}

}  // namespace vc::cli
