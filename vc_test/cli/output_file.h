#pragma once

#include <chrono>
#include <string>

#include "vc_test/evidence/journal.h"

namespace vc::cli {

// The file of `vc run --out`. From its making on it is whole JSON about this run, and says that it
// is incomplete until the run has passed. Every member throws Error if it cannot be written.
class OutputFile {
 public:
  explicit OutputFile(std::string path);

  // Saves the rows so far, in case this process is killed. It spends a small share of the run's
  // time on that, so a large file is saved less often.
  void Checkpoint(const std::string& name, const evidence::Journal& journal);

  void Write(const evidence::Result& result) const;

 private:
  std::string path_;
  size_t saved_rows_ = 0;
  std::chrono::steady_clock::time_point next_checkpoint_;
};

}  // namespace vc::cli
