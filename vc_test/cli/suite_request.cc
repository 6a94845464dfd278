#include "vc_test/cli/suite_request.h"

#include <map>

#include "vc_test/base/file.h"
#include "vc_test/base/text.h"

namespace vc::cli {

SuiteRequest ReadSuiteRequest(const std::string& folder) {
  std::map<std::string, std::vector<std::string>> values;
  for (const std::string& line : SplitLines(ReadFile(folder + "/request.txt"))) {
    const size_t space = line.find(' ');
    values[line.substr(0, space)].push_back(line.substr(space + 1));
  }
  const auto one = [&](const char* key) { return values[key].empty() ? "" : values[key].front(); };
  SuiteRequest request{.settings = {.name = one("NAME"),
                                    .folder = folder,
                                    .source_base = one("SOURCE_BASE"),
                                    .junit_folder = one("JUNIT_DIR"),
                                    .site = {.serve = one("SERVE"),
                                             .app = values["APP"],
                                             .app_directory = one("WORKING_DIRECTORY"),
                                             .shared = one("SHARED") == "TRUE",
                                             .base_url = one("BASE_URL")},
                                    .timeout_seconds = std::stod(one("TIMEOUT")),
                                    .environment = values["ENVIRONMENT"]},
                       .ctest = {.tool = one("TOOL"),
                                 .binary = one("BINARY"),
                                 .working_folder = one("WORKING_DIRECTORY"),
                                 .labels = values["LABELS"],
                                 .resource_locks = values["RESOURCE_LOCK"],
                                 .has_written_tests = one("WRITTEN") == "TRUE"},
                       .scenarios = one("DIRECTORY")};
  std::vector<std::string>& app = request.settings.site.app;
  app.insert(app.end(), values["ARGS"].begin(), values["ARGS"].end());
  return request;
}

}  // namespace vc::cli
