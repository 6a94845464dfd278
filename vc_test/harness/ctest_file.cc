#include "vc_test/harness/ctest_file.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/file.h"
#include "vc_test/base/pattern.h"
#include "vc_test/base/text.h"
#include "vc_test/harness/built_suite.h"

namespace vc::harness {
namespace {

constexpr const char* kWrittenTests = "/written-tests.cmake";

// A bracket argument, in which nothing is interpreted.
std::string Literal(const std::string& text) {
  std::string level = "=";
  while ((text + "]").find("]" + level + "]") != std::string::npos) {
    level += '=';
  }
  return fmt::format("[{0}[{1}]{0}]", level, text);
}

std::string List(const std::vector<std::string>& items) {
  std::string list;
  for (const std::string& item : items) {
    list += (list.empty() ? "" : ";") + ReplaceAll(item, ";", "\\;");
  }
  return Literal(list);
}

// By GoogleTest's convention, which the binary follows when it is run by hand.
bool IsDisabled(const std::string& name) {
  static const Pattern disabled = Pattern::Regex("(^|[./])DISABLED_");
  return disabled.Matches(name);
}

std::string AddTest(const std::string& name, const std::vector<std::string>& tags, bool disabled) {
  return fmt::format("vc_add_test({} {} {})\n", Literal(name), List(tags), disabled ? "ON" : "OFF");
}

// The labels that every test has. The fixtures get them too, so that a `ctest -LE` that leaves out
// all the tests leaves out the fixtures.
std::vector<std::string> CommonLabels(const Manifest& manifest, const CtestSettings& ctest) {
  std::vector<std::string> labels;
  if (!ctest.has_written_tests && !manifest.tests.empty()) {
    labels = manifest.tests.front().tags;
  }
  for (const Listing& test : manifest.tests) {
    std::erase_if(labels, [&](const std::string& label) {
      return std::find(test.tags.begin(), test.tags.end(), label) == test.tags.end();
    });
  }
  labels.insert(labels.end(), ctest.labels.begin(), ctest.labels.end());
  return labels;
}

}  // namespace

void WriteCtestFile(const Manifest& manifest, const CtestSettings& ctest) {
  constexpr std::string_view kScript = R"(# Written by the build. Edits are lost.
set(vc_suite {name})
foreach(role start report)
  add_test("${{vc_suite}}:${{role}}" {tool} suite ${{role}} {folder})
  set_tests_properties("${{vc_suite}}:${{role}}" PROPERTIES
    WORKING_DIRECTORY {working_folder} LABELS {common_labels} TIMEOUT 120)
endforeach()
set_tests_properties("${{vc_suite}}:start" PROPERTIES FIXTURES_SETUP "vc:${{vc_suite}}")
set_tests_properties("${{vc_suite}}:report" PROPERTIES FIXTURES_CLEANUP "vc:${{vc_suite}}")

function(vc_add_test name tags disabled)
  add_test("${{vc_suite}}.${{name}}" {command} "--vc_case=${{name}}")
  set(labels {labels})
  set_tests_properties("${{vc_suite}}.${{name}}" PROPERTIES
    FIXTURES_REQUIRED "vc:${{vc_suite}}"
    WORKING_DIRECTORY {working_folder}
    SKIP_RETURN_CODE {skip}
    TIMEOUT {timeout}
    LABELS "${{labels}};${{tags}}"
    ENVIRONMENT {environment}
    RESOURCE_LOCK {locks}
    DISABLED ${{disabled}})
endfunction()

if({has_written})
  include({written} OPTIONAL RESULT_VARIABLE listed)
  if(NOT listed)
    vc_add_test(NOT_BUILT "" OFF)
  endif()
endif()
)";
  const SuiteSettings& suite = manifest.settings;
  const std::string by_tool =
      fmt::format("{} suite run {}", Literal(ctest.tool), Literal(suite.folder));
  std::string script =
      fmt::format(kScript, fmt::arg("name", Literal(suite.name)),
                  fmt::arg("tool", Literal(ctest.tool)), fmt::arg("folder", Literal(suite.folder)),
                  fmt::arg("working_folder", Literal(ctest.working_folder)),
                  fmt::arg("command", ctest.binary.empty() ? by_tool : Literal(ctest.binary)),
                  fmt::arg("labels", List(ctest.labels)),
                  fmt::arg("common_labels", List(CommonLabels(manifest, ctest))),
                  fmt::arg("skip", kSkipExitStatus), fmt::arg("timeout", suite.timeout_seconds),
                  fmt::arg("environment", List(suite.environment)),
                  fmt::arg("locks", List(ctest.resource_locks)),
                  fmt::arg("has_written", ctest.has_written_tests ? 1 : 0),
                  fmt::arg("written", Literal(suite.folder + kWrittenTests)));
  for (const Listing& test : manifest.tests) {
    script += AddTest(test.name, test.tags, !test.refusal && IsDisabled(test.name));
  }
  WriteFile(suite.folder + "/tests.cmake", script);
}

void WriteCtestFile(const std::string& folder, const std::vector<std::string>& tests) {
  std::string script;
  for (const std::string& test : tests) {
    script += AddTest(test, {}, IsDisabled(test));
  }
  WriteFile(folder + kWrittenTests, script);
}

}  // namespace vc::harness
