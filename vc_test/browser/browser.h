#pragma once

#include <memory>
#include <set>
#include <string>

#include "vc_test/browser/launcher.h"

namespace vc::browser {

// A blank page that shares no state with any other, and the means to reach it.
struct Tab {
  int socket = -1;   // The browser's, as a cdp::Pipe.
  int first_id = 1;  // The ids of commands from here on are free.
  std::string target;
  std::string download_folder;  // Empty if downloads are not followed.
};

// What a tab has left behind in its browser context.
struct UsedTab {
  int next_id = 1;                // The first id that its user left unused.
  std::set<std::string> origins;  // Those that may have stored something.
  bool can_be_scrubbed = false;   // Whether that, cookies and caches are known to be all.
  bool has_copied = false;        // The clipboard is the browser's, and outlasts a context.
};

// A browser that stays warm, and hands out one clean tab after another.
class Browser {
 public:
  explicit Browser(bool headed);
  ~Browser();

  // The first tab. The socket is the caller's alone until it calls Exchange(). Throws Error, with
  // the browser's own words, if the browser does not work.
  Tab Lend();

  // Discards the lent tab with all that it has done, and lends another. Throws Error if the browser
  // does not come back clean.
  Tab Exchange(const UsedTab& used);

  const Process& process() const { return process_; }

 private:
  struct State;

  Process process_;
  std::unique_ptr<State> state_;
};

}  // namespace vc::browser
