#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/base/pattern.h"

namespace vc::runtime {

// A file that the browser has saved, or a page that it has printed.
struct Download {
  enum class State { kRunning, kFinished, kFailed };

  // Read once. Throws Error("limit.size") past 256 MiB.
  const std::string& Bytes() const;

  // The text of a PDF or of a UTF-8 file; nothing for any other. Throws Error("tool.missing").
  const std::optional<std::string>& Text() const;
  bool IsPdf() const { return Bytes().starts_with("%PDF-"); }

  std::string name;  // The page chooses it, so it is never part of a path as it is.
  std::string path;  // Private, and gone after the test. Empty if `bytes` is all there is.
  State state = State::kRunning;
  mutable std::optional<std::string> bytes;
  mutable std::optional<std::string> text;
};

// The downloads of one test.
class Downloads {
 public:
  // The reference lasts.
  Download& Add(Download download) { return all_.emplace_back(std::move(download)); }
  void BeginAct() { before_act_ = all_.size(); }

  // The latest that has this name; without a name, the only one since the last act began. If there
  // is no such download, or it has not finished, returns null and says so in `why`.
  const Download* Find(const std::optional<Pattern>& name, std::string& why) const;

  int CountFinished(const std::optional<Pattern>& name) const;

  // A line for each of the latest.
  std::vector<std::string> Describe() const;

  // Writes `download` to a new file directly in `folder`, called as much like `name` as is safe.
  void Save(const Download& download, const std::string& folder, const std::string& name);
  const std::vector<std::string>& saved() const { return saved_; }

 private:
  std::deque<Download> all_;
  size_t before_act_ = 0;
  std::vector<std::string> saved_;
};

}  // namespace vc::runtime
