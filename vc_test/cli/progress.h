#pragma once

#include <map>
#include <mutex>
#include <string>

#include "vc_test/evidence/journal.h"

namespace vc::cli {

// Standard output during a run. On a terminal it keeps a line for each running test, with its
// current step, below what has been printed. Several threads may use it.
class Progress {
 public:
  // Without `may_be_live`, or a terminal, it prints what Finish() is given and nothing else.
  explicit Progress(bool may_be_live);

  void Start(const std::string& test);
  void Step(const std::string& test, const evidence::Journal& journal,
            const evidence::Record& step);

  // Takes the test's line away, and prints `report` for good.
  void Finish(const std::string& test, const std::string& report);

 private:
  void Show(const std::string& test, const std::string& step);
  void Draw(const std::string& report);

  const bool is_live_;
  std::mutex mutex_;
  std::map<std::string, std::string> steps_;  // By test.
  int drawn_lines_ = 0;
};

}  // namespace vc::cli
