#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>

#include "reporters/json.h"
#include "vc_test/admission/guarantees.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"
#include "vc_test/cli/sources.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::cli {
namespace {

using admission::File;
using admission::Suite;

// A file that does not parse is bad input; one that breaks a guarantee is refused.
int StatusOf(const Suite& suite) {
  int status = kExitOk;
  for (const File& file : suite.files()) {
    if (!file.refusals.empty()) {
      status = std::max(status, file.parsed ? kExitFailed : kExitBadInput);
    }
  }
  return status;
}

std::vector<std::string> Unchecked(const File& file) {
  std::vector<std::string> places;
  for (const Place& place : UncheckedSteps(file, runtime::BuiltinVocabulary().dictionary())) {
    places.push_back(Printable(Describe(place)));
  }
  return places;
}

std::string JsonLine(const File& file) {
  nlohmann::ordered_json line = {{"name", Printable(file.input.path)}, {"status", "passed"}};
  if (!file.refusals.empty()) {
    line["status"] = file.parsed ? "failed" : "error";
    line["code"] = file.refusals.front().code;
    line["message"] = Printable(file.refusals.front().message);
  }
  for (const admission::Guarantee& guarantee : GuaranteesOf(file)) {
    line["guarantees"][std::string(guarantee.id)] = StandingName(guarantee.standing);
  }
  line["unchecked"] = Unchecked(file);
  line["diagnostics"] = nlohmann::ordered_json::array();
  for (const Diagnostic& refusal : file.refusals) {
    line["diagnostics"].push_back(nlohmann::ordered_json::parse(reporters::ToJson(refusal)));
  }
  return line.dump();
}

// A guarantee stands for the suite as it does for its worst file.
void PrintGuarantees(const Suite& suite) {
  std::vector<admission::Guarantee> worst = GuaranteesOf(suite.files().front());
  size_t refused = 0;
  for (const File& file : suite.files()) {
    const std::vector<admission::Guarantee> own = GuaranteesOf(file);
    for (size_t i = 0; i < own.size(); ++i) {
      if (worst[i].standing != admission::Standing::kBroken &&
          own[i].standing != admission::Standing::kHeld) {
        worst[i] = own[i];
      }
    }
    for (const std::string& place : Unchecked(file)) {
      std::cout << place << ": unchecked: a script can do anything\n";
    }
    refused += file.refusals.empty() ? 0 : 1;
  }
  for (const admission::Guarantee& guarantee : worst) {
    std::cout << fmt::format("{} {:<12} {}\n", guarantee.id, guarantee.title,
                             StandingName(guarantee.standing));
  }
  const size_t count = suite.files().size();
  std::cout << fmt::format("{} {} checked, {} refused\n", count, count == 1 ? "file" : "files",
                           refused);
}

// With `json`, a path that cannot be used has its line too.
std::vector<admission::Input> FindInputsToCheck(const std::vector<std::string>& paths, bool json) {
  try {
    return admission::FindInputs(paths);
  } catch (const Error& error) {
    if (json) {
      const Diagnostic& refusal = error.diagnostic();
      std::cout << JsonLine({.input = {refusal.place.file}, .refusals = {refusal}}) << '\n';
    }
    throw;
  }
}

void RefuseClashingOutputs(const Suite& suite, const std::string& folder) {
  std::map<std::string, const File*> sources;
  for (const File& file : suite.files()) {
    const auto [other, is_new] = sources.emplace(IrPath(file, folder), &file);
    if (!is_new) {
      throw Error({.code = "file.duplicate",
                   .message = fmt::format("{} and {} would both be built to {}",
                                          other->second->input.path, file.input.path, other->first),
                   .fix = "name the folder that holds both"});
    }
  }
}

}  // namespace

int Check(const std::vector<std::string>& paths, bool json) {
  const Suite suite(FindInputsToCheck(paths, json), runtime::BuiltinVocabulary().dictionary());
  if (json) {
    for (const File& file : suite.files()) {
      std::cout << JsonLine(file) << '\n';
    }
  } else {
    PrintRefusals(suite);
    PrintGuarantees(suite);
  }
  return StatusOf(suite);
}

int Build(const std::vector<std::string>& paths, const std::string& folder) {
  const Suite suite(admission::FindInputs(paths), runtime::BuiltinVocabulary().dictionary());
  if (PrintRefusals(suite)) {
    return StatusOf(suite);
  }
  RefuseClashingOutputs(suite, folder);
  for (const File& file : suite.files()) {
    WriteIr(file, folder);
  }
  return kExitOk;
}

}  // namespace vc::cli
