#include "vc_test/cli/progress.h"

#include <spdlog/fmt/fmt.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <iostream>

#include "vc_test/base/child.h"
#include "vc_test/base/text.h"

namespace vc::cli {
namespace {

// Lines that have scrolled off the top could not be taken back.
int MostLines() {
  constexpr int kUsualHeight = 24;
  winsize size{};
  const bool is_known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0;
  return (is_known ? size.ws_row : kUsualHeight) - 1;
}

}  // namespace

Progress::Progress(bool may_be_live)
    : is_live_(may_be_live && isatty(STDOUT_FILENO) == 1 && GetEnvironment("TERM") != "dumb") {}

void Progress::Start(const std::string& test) {
  if (is_live_) {
    Show(test, "starting");
  }
}

void Progress::Step(const std::string& test, const evidence::Journal& journal,
                    const evidence::Record& step) {
  if (is_live_) {
    const std::string_view kind =
        step.kind == evidence::Record::Kind::kFlow ? "" : ToString(step.kind);
    Show(test, fmt::format("line {}: {} {}", step.span.line, kind, journal.Redact(step.text)));
  }
}

void Progress::Finish(const std::string& test, const std::string& report) {
  const std::lock_guard lock(mutex_);
  steps_.erase(test);
  Draw(report);
}

void Progress::Show(const std::string& test, const std::string& step) {
  constexpr int kLongestStep = 300;
  const std::lock_guard lock(mutex_);
  steps_[test] = Printable(Fold(Shorten(step, kLongestStep)));
  Draw("");
}

void Progress::Draw(const std::string& report) {
  constexpr std::string_view kCutLongLines = "\x1b[?7l";
  constexpr std::string_view kWrapLongLines = "\x1b[?7h";
  std::string text = drawn_lines_ > 0 ? fmt::format("\r\x1b[{}A\x1b[J", drawn_lines_) : "";
  text += report;
  drawn_lines_ = 0;
  for (auto step = steps_.begin(); step != steps_.end() && drawn_lines_ < MostLines(); ++step) {
    text += fmt::format("{}running  {}  {}{}\n", kCutLongLines, step->first, step->second,
                        kWrapLongLines);
    ++drawn_lines_;
  }
  std::cout << text << std::flush;
}

}  // namespace vc::cli
