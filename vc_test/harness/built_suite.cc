#include "vc_test/harness/built_suite.h"

#include <algorithm>
#include <cstdlib>

#include "vc_test/base/child.h"
#include "vc_test/base/text.h"
#include "vc_test/harness/broker.h"
#include "vc_test/harness/local_stage.h"
#include "vc_test/runtime/vocabulary.h"

namespace vc::harness {
namespace {

using namespace std::chrono_literals;

Duration TimeoutOf(const Manifest& manifest) {
  return std::chrono::duration_cast<Duration>(
      std::chrono::duration<double>(manifest.settings.timeout_seconds));
}

// ctest's timeout kills without warning. Ours comes first, and leaves time to stop and report.
Duration TimeToStop(const Manifest& manifest) {
  const Duration timeout = TimeoutOf(manifest);
  return std::clamp<Duration>(timeout / 4, std::min<Duration>(timeout / 2, 1s), 10s);
}

std::unique_ptr<admission::Suite> Load(const std::vector<admission::Input>& inputs) {
  auto suite =
      std::make_unique<admission::Suite>(inputs, runtime::BuiltinVocabulary().dictionary());
  for (const admission::File& file : suite->files()) {
    if (!file.refusals.empty()) {
      throw Error(file.refusals.front());
    }
  }
  return suite;
}

}  // namespace

Duration DefaultWait() {
  const std::string text = GetEnvironment("VC_WAIT");
  const std::optional<Duration> wait = text.empty() ? runtime::Options().wait : ParseDuration(text);
  if (!wait || *wait <= 0s) {
    throw Error("value.invalid", "VC_WAIT is a duration such as 10s, not " + Quote(text));
  }
  return *wait;
}

BuiltSuite::BuiltSuite(const std::string& folder, const std::optional<std::string>& only)
    : manifest_(ReadManifest(folder, only)),
      reports_(manifest_.settings.junit_folder, manifest_.settings.name,
               manifest_.settings.source_base),
      is_under_ctest_(only.has_value()) {
  for (const std::string& entry : manifest_.settings.environment) {
    const size_t equals = entry.find('=');
    setenv(entry.substr(0, equals).c_str(), entry.substr(equals + 1).c_str(), /*overwrite=*/1);
  }
}

SiteOptions BuiltSuite::site() const {
  SiteOptions site = manifest_.settings.site;
  site.grace = TimeToStop(manifest_) / 2;
  return site;
}

Stage& BuiltSuite::stage() {
  if (!stage_ && is_under_ctest_) {
    stage_ = ConnectToBroker(BrokerFolder(), TimeToStop(manifest_) * 3 / 4);
  }
  if (!stage_) {
    stage_ = MakeLocalStage(site(), /*headed=*/false, Preparation::kOnDemand);
  }
  return *stage_;
}

RunOptions BuiltSuite::OptionsFor(const std::string& test) const {
  return {.site = site(),
          .wait = DefaultWait(),
          .time_limit = TimeoutOf(manifest_) - TimeToStop(manifest_),
          .evidence_folder = reports_.FolderOf(test)};
}

evidence::Result BuiltSuite::Run(const Listing& test) {
  evidence::Result result{
      .name = test.name, .place = test.place, .started = std::chrono::system_clock::now()};
  try {
    if (test.refusal) {
      throw Error(*test.refusal);
    }
    const std::unique_ptr<admission::Suite> suite = Load(test.inputs);
    for (const admission::Case& candidate : suite->cases()) {
      if (candidate.name == test.name) {
        return RunCase(*suite, candidate, stage(), OptionsFor(test.name));
      }
    }
    throw Error("suite.not-built", "the built IR has no such test: build the project again");
  } catch (const Error& error) {
    result.Blame(error);
    return result;
  }
}

const admission::Suite& BuiltSuite::Workflows() {
  if (!workflows_) {
    workflows_ = Load(ReadInputs(manifest_.settings.folder));
  }
  return *workflows_;
}

}  // namespace vc::harness
