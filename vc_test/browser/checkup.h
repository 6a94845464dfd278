#pragma once

#include <string>
#include <vector>

namespace vc::browser {

// What a browser is like on this machine.
struct Checkup {
  std::string version;
  std::vector<std::string> undrawn_scripts;  // "Latin", "Chinese", ...: no font has them.
};

// Starts the headless browser, and has a page draw some text. Throws Error, with the browser's own
// words, if it does not work.
Checkup ExamineBrowser();

}  // namespace vc::browser
