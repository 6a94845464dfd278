#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/ir/dictionary.h"
#include "vc_test/ir/ir.h"

namespace vc::admission {

// A file to load: source if its name ends in .vc, IR if in .vc.json.
struct Input {
  std::string path;
  std::string relative;  // Below the folder that was named; the file's name if it was named itself.
  std::string shown_as;  // If not empty, what diagnostics call the source file.
  std::string origin;    // If it was built for a test, the file that it was built from.

  // Where the paths that it names count from.
  std::string Folder() const;
};

// The .vc and .vc.json files that `paths` name, folders searched recursively, each file once and
// in a fixed order. Throws Error for a path that does not exist, a file of another kind, or a
// folder without any such file.
std::vector<Input> FindInputs(const std::vector<std::string>& paths);

// One loaded file.
struct File {
  Input input;
  ir::Module module;
  // Why it cannot run, in source order. A file that calls into such a file cannot run either, and
  // has a refusal of its own that says so.
  std::vector<Diagnostic> refusals;
  // Whether it could be read and parsed, so that its guarantees could be checked at all.
  bool parsed = false;
};

// A definition, with the file that holds it.
struct Entry {
  const File* file = nullptr;
  const ir::Definition* definition = nullptr;
};

// One thing to run: a scenario, one row of its examples, or a workflow that needs no arguments.
struct Case {
  std::string name;  // "Checkout", or "Checkout/2" for the second row.
  Entry entry;
  const ir::Example* example = nullptr;
  bool judged = false;  // Whether it has an expectation that can fail, which makes it a test.
};

// Files that are loaded and checked together, and so can call one another's workflows. Everything
// that runs comes through here, whether from source or from IR.
class Suite {
 public:
  // Never throws for what a file holds: that ends up in File::refusals.
  Suite(const std::vector<Input>& inputs, const ir::Dictionary& dictionary);
  Suite(const Suite&) = delete;
  Suite& operator=(const Suite&) = delete;

  const std::vector<File>& files() const { return files_; }

  // From the files without refusals, in file and source order.
  const std::vector<Case>& cases() const { return cases_; }

  // The scenario or workflow called `name`, if any file defines one.
  std::optional<Entry> Find(std::string_view name) const;

  // The files that must be loaded to run what `file` defines: itself, and those that it calls
  // into, however indirectly.
  std::vector<const File*> Needs(const File& file) const;

  // Throws Error if `workflow` cannot take parameters of these types. No file has refusals.
  void CheckParameters(const Entry& workflow, const std::vector<ir::Type>& types,
                       const ir::Dictionary& dictionary) const;

 private:
  std::vector<File> files_;
  std::vector<std::vector<size_t>> called_;  // For each file, the other files that it calls into.
  std::vector<Case> cases_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace vc::admission
