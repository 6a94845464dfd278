#include <spdlog/fmt/fmt.h>

#include <filesystem>
#include <iostream>

#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/cli/commands.h"

namespace vc::cli {

// The files of starter/.
std::string_view StarterProject();
std::string_view StarterScenario();
std::string_view StarterPage();

namespace {

// Returns whether the file was made. Even a link that leads nowhere counts as being there.
bool Offer(const std::filesystem::path& path, std::string_view content) {
  std::error_code ignored;
  const bool is_there = exists(symlink_status(path, ignored));
  if (!is_there) {
    WriteFile(path, content);
  }
  std::cout << (is_there ? "kept     " : "created  ") << Printable(path.lexically_normal().string())
            << (is_there ? ", which was there already\n" : "\n");
  return !is_there;
}

}  // namespace

int Init(const std::string& folder) {
  const std::filesystem::path root = folder;
  const bool has_project = Offer(root / "CMakeLists.txt", StarterProject());
  Offer(root / "scenarios/hello.vc", StarterScenario());
  Offer(root / "web/hello.html", StarterPage());
  const std::string_view lines = StarterProject().substr(StarterProject().find("find_package"));
  if (!has_project) {
    std::cout << "\nCMakeLists.txt needs these lines:\n";
    for (const std::string& line : SplitLines(lines)) {
      std::cout << "  " << line << '\n';
    }
  }
  std::cout << fmt::format(
      "\nTo run it{}:\n"
      "  vc run scenarios --serve web\n"
      "Or through ctest, with vc_test installed where CMake finds it:\n"
      "  cmake -B build && cmake --build build && ctest --test-dir build\n",
      folder == "." ? "" : ", from " + Printable(folder));
  return kExitOk;
}

}  // namespace vc::cli
