#pragma once

#include <memory>
#include <string>

#include "vc_test/browser/launcher.h"

namespace vc::browser {

// A blank page that shares no state with any other, and the means to reach it.
struct Tab {
  int socket = -1;   // The browser's, as a cdp::Pipe.
  int first_id = 1;  // The ids of commands from here on are free.
  std::string target;
};

// A browser that stays warm, and hands out one clean tab after another.
class Browser {
 public:
  explicit Browser(bool headed);
  ~Browser();

  // The socket is the caller's alone until it calls Reclaim(). Throws Error, with the browser's own
  // words, if the browser does not work.
  Tab Lend();

  // Discards all that the lent tab has done. `next_id` is the first id that the borrower left
  // unused. Throws Error if the browser does not come back clean.
  void Reclaim(int next_id);

  const Process& process() const { return process_; }

 private:
  struct State;

  Process process_;
  std::unique_ptr<State> state_;
};

}  // namespace vc::browser
