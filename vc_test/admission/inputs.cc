#include <algorithm>
#include <filesystem>
#include <set>

#include "vc_test/admission/load.h"
#include "vc_test/admission/suite.h"

namespace vc::admission {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void Refuse(const char* code, const fs::path& path, std::string message,
                         std::string fix) {
  throw Error({.code = code,
               .message = std::move(message),
               .place = {.file = path.string()},
               .fix = std::move(fix)});
}

bool IsInput(std::string_view name) {
  return name.ends_with(kSourceEnding) || name.ends_with(kIrEnding);
}

// Whether `path` was most likely meant to be loaded, as x.VC or x.vc.txt was. A copy beside its
// original, such as x.vc.orig, was not.
bool IsNearMiss(const fs::path& path) {
  std::string name = path.filename().string();
  std::transform(name.begin(), name.end(), name.begin(),
                 [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
  if (IsInput(name) || name.ends_with(".vc ")) {
    return true;
  }
  const size_t ending = name.rfind(".vc.");
  if (ending == std::string::npos) {
    return false;
  }
  const std::string stem = (path.parent_path() / path.filename().string().substr(0, ending));
  std::error_code ignored;
  return !fs::exists(stem + kSourceEnding, ignored) && !fs::exists(stem + kIrEnding, ignored);
}

// Whether `path` is IR that was built from the source beside it.
bool IsBuiltBesideSource(const fs::path& path) {
  const fs::path source = fs::path(path).replace_extension();
  std::error_code ignored;
  if (!path.string().ends_with(kIrEnding) || !fs::is_regular_file(source, ignored)) {
    return false;
  }
  try {
    return fs::path(ReadIr(path.string()).file).filename() == source.filename();
  } catch (const Error&) {
    return false;  // Loading it will say what is wrong.
  }
}

std::vector<fs::path> ListFolder(const fs::path& folder) {
  std::vector<fs::path> paths;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) {
      paths.push_back(entry->path());
    }
  }
  if (error) {
    Refuse("file.unreadable", folder, "cannot read the folder: " + error.message(), "");
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

// What tells one file from another, whichever links lead to it.
fs::path Identity(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return error ? path : real;
}

void Search(const fs::path& folder, const fs::path& relative, std::set<fs::path>& searched,
            std::vector<Input>& found) {
  if (!searched.insert(Identity(folder)).second) {
    return;
  }
  for (const fs::path& path : ListFolder(folder)) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      Search(path, relative / path.filename(), searched, found);
    } else if (IsInput(path.string())) {
      if (!IsBuiltBesideSource(path)) {
        found.push_back({path.string(), (relative / path.filename()).string()});
      }
    } else if (IsNearMiss(path)) {
      Refuse("input.kind", path, "this looks like a scenario file, but its name ends differently",
             "end its name in .vc or .vc.json; or start it with a dot to have it ignored");
    }
  }
}

std::vector<Input> InputsAt(const fs::path& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) {
    Refuse("input.missing", path, "cannot find it: " + error.message(), "check the path");
  }
  if (!fs::is_directory(status)) {
    if (!IsInput(path.string())) {
      Refuse("input.kind", path, "this is not a scenario file",
             "name a .vc file, a .vc.json file or a folder");
    }
    return {{path.string(), path.filename().string()}};
  }
  std::set<fs::path> searched;
  std::vector<Input> found;
  Search(path, {}, searched, found);
  if (found.empty()) {
    Refuse("input.empty", path, "the folder has no .vc or .vc.json file, so nothing would run",
           "add a scenario, or name another folder");
  }
  return found;
}

}  // namespace

std::string Input::Folder() const {
  return fs::path(origin.empty() ? path : origin).parent_path();
}

std::vector<Input> FindInputs(const std::vector<std::string>& paths) {
  std::vector<Input> inputs;
  std::set<fs::path> seen;
  for (const std::string& path : paths) {
    for (Input& input : InputsAt(path)) {
      if (seen.insert(Identity(input.path)).second) {
        inputs.push_back(std::move(input));
      }
    }
  }
  return inputs;
}

}  // namespace vc::admission
