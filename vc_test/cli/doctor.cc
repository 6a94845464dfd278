#include <spdlog/fmt/fmt.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <iostream>

#include "vc_test/base/child.h"
#include "vc_test/base/text.h"
#include "vc_test/browser/checkup.h"
#include "vc_test/browser/launcher.h"
#include "vc_test/cli/commands.h"

namespace vc::cli {
namespace {

namespace fs = std::filesystem;

// A problem keeps tests from running; a note only limits them.
enum class Grade { kOk, kNote, kProblem };

struct Finding {
  Grade grade = Grade::kOk;
  std::string text;
  std::string fix;
  std::vector<std::string> details;
};

Finding FromError(Grade grade, const Error& error, const char* fix) {
  const Diagnostic& fault = error.diagnostic();
  return {grade, fault.message, fault.fix.empty() ? fix : fault.fix, fault.notes};
}

Finding CheckTemporaryFolder() {
  constexpr const char* kFix = "set TMPDIR to a folder that you can write to, with room to spare";
  constexpr uintmax_t kLeastMebibytes = 100;
  try {
    const fs::path scratch = MakeScratchFolder();
    const uintmax_t room = fs::space(scratch).available >> 20;
    fs::remove(scratch);
    const std::string text =
        fmt::format("{}, with {} MiB free", scratch.parent_path().string(), room);
    return room < kLeastMebibytes ? Finding{Grade::kNote, text, kFix} : Finding{.text = text};
  } catch (const Error& error) {
    return FromError(Grade::kProblem, error, kFix);
  }
}

// The browser has started, so its sandbox works unless it was switched off.
Finding CheckSandbox() {
  if (geteuid() == 0) {
    return {Grade::kNote, "off, because Chromium has none as root",
            "for pages that you do not trust, run the tests as another user"};
  }
  if (GetEnvironment("VC_BROWSER_FLAGS").find("--no-sandbox") != std::string::npos) {
    return {Grade::kNote, "off, because VC_BROWSER_FLAGS has --no-sandbox",
            "for pages that you do not trust, take the flag out"};
  }
  return {.text = "on"};
}

Finding CheckFonts(const std::vector<std::string>& undrawn) {
  if (undrawn.empty()) {
    return {.text = "Latin, Cyrillic, Arabic, Devanagari, Chinese and emoji are drawn"};
  }
  if (undrawn.front() == "Latin") {
    return {Grade::kProblem, "no font draws Latin letters, so text has no size and cannot be found",
            "install one (on Debian: apt install fontconfig fonts-liberation)"};
  }
  return {Grade::kNote, fmt::format("none for {}: these show as boxes", fmt::join(undrawn, ", ")),
          "if your pages use them (on Debian): apt install fonts-noto-core fonts-noto-cjk "
          "fonts-noto-color-emoji"};
}

Finding CheckHeaded() {
  try {
    const std::string path = browser::FindBrowser(/*headed=*/true);
    if (GetEnvironment("DISPLAY").empty() && GetEnvironment("WAYLAND_DISPLAY").empty()) {
      return {Grade::kNote, "there is no display for " + path, "to use --headed, set DISPLAY"};
    }
    return {.text = path};
  } catch (const Error&) {
    return {Grade::kNote, "there is no browser with a window",
            "to use --headed, install one (on Debian: apt install chromium)"};
  }
}

// Returns whether tests can run, for all that it says.
bool Report(std::string_view subject, const Finding& finding) {
  constexpr std::string_view kGrades[] = {"ok", "note", "PROBLEM"};
  std::cout << fmt::format("{:<8} {}: {}\n", kGrades[static_cast<size_t>(finding.grade)], subject,
                           Printable(finding.text));
  for (const std::string& detail : finding.details) {
    std::cout << fmt::format("{:<8}   {}\n", "", Printable(detail));
  }
  if (!finding.fix.empty()) {
    std::cout << fmt::format("{:<8}   fix: {}\n", "", finding.fix);
  }
  std::cout.flush();
  return finding.grade != Grade::kProblem;
}

bool CheckBrowser(bool can_start) {
  const char* subject = "browser";
  try {
    Report(subject, {.text = browser::FindBrowser(/*headed=*/false)});
    if (!can_start) {
      return false;
    }
    subject = "start";
    const browser::Checkup checkup = browser::ExamineBrowser();
    Report(subject, {.text = checkup.version + " started, and ran a page"});
    Report("sandbox", CheckSandbox());
    const bool has_fonts = Report("fonts", CheckFonts(checkup.undrawn_scripts));
    Report("--headed", CheckHeaded());
    return has_fonts;
  } catch (const Error& error) {
    return Report(subject, FromError(Grade::kProblem, error,
                                     "see that it is Chromium or Chrome, with its libraries and a "
                                     "font installed; VC_BROWSER can name another"));
  }
}

}  // namespace

int Doctor() {
  const bool is_ready = CheckBrowser(Report("temporary folder", CheckTemporaryFolder()));
  std::cout << (is_ready ? "Tests can run here.\n" : "Tests cannot run here yet.\n");
  return is_ready ? kExitOk : kExitBadInput;
}

}  // namespace vc::cli
