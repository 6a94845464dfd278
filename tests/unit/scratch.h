#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "vc_test/base/child.h"
#include "vc_test/base/file.h"

namespace vc {

// A folder that lasts for one test.
class Scratch {
 public:
  Scratch() = default;
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  const std::string& folder() const { return folder_; }
  std::string Path(const std::string& name) const { return folder_ + '/' + name; }

  // Returns the file's path.
  std::string Write(const std::string& name, std::string_view content) const {
    WriteFile(Path(name), content);
    return Path(name);
  }

 private:
  std::string folder_ = MakeScratchFolder();
};

}  // namespace vc
