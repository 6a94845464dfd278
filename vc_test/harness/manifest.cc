#include "vc_test/harness/manifest.h"

#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/harness/json_forms.h"

namespace vc::admission {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Input, path, relative, shown_as, origin)
}  // namespace vc::admission

namespace vc::harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SiteOptions, serve, app, app_directory, shared, base_url)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SuiteSettings, name, folder, source_base, junit_folder, site,
                                   timeout_seconds, environment)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Listing, name, place, tags, inputs, refusal)

namespace {

using Json = nlohmann::json;

// A line of settings, then a line [name, listing] for each test, so that one is found unparsed.
constexpr const char* kManifest = "/manifest.jsonl";
constexpr const char* kInputs = "/inputs.json";

template <typename Read>
auto ReadBuilt(const std::string& path, Read read) {
  try {
    return read(ReadFile(path));
  } catch (const std::exception& error) {
    throw Error({.code = "suite.not-built",
                 .message = error.what(),
                 .place = {path},
                 .fix = "build the project again"});
  }
}

}  // namespace

void WriteManifest(const Manifest& manifest, const std::vector<admission::Input>& inputs) {
  std::string text = Dump(manifest.settings) + "\n";
  for (const Listing& test : manifest.tests) {
    text += Dump(Json::array({test.name, test})) + "\n";
  }
  WriteFile(manifest.settings.folder + kManifest, text);
  WriteFile(manifest.settings.folder + kInputs, Dump(inputs));
}

Manifest ReadManifest(const std::string& folder, const std::optional<std::string>& only) {
  return ReadBuilt(folder + kManifest, [&](const std::string& text) {
    const auto line_at = [&](size_t start) {
      return Json::parse(text.substr(start, text.find('\n', start) - start));
    };
    Manifest manifest{line_at(0)};
    const std::string wanted = only ? "\n[" + Dump(*only) + "," : "\n[";
    for (size_t at = text.find(wanted); at != std::string::npos; at = text.find(wanted, at + 1)) {
      manifest.tests.push_back(line_at(at + 1).at(1));
    }
    return manifest;
  });
}

std::vector<admission::Input> ReadInputs(const std::string& folder) {
  return ReadBuilt(folder + kInputs, [](const std::string& text) {
    return Json::parse(text).get<std::vector<admission::Input>>();
  });
}

}  // namespace vc::harness
