#include "vc_test/browser/launcher.h"

#include <unistd.h>

#include <filesystem>
#include <sstream>
#include <vector>

#include "vc_test/base/log.h"
#include "vc_test/base/text.h"

namespace vc::browser {
namespace {

constexpr const char* kFlags[] = {
    "--remote-debugging-pipe",
    // Nothing of the host, and nothing that the page did not ask for.
    "--no-first-run", "--no-default-browser-check", "--no-startup-window",
    "--disable-background-networking", "--disable-component-update",
    "--disable-component-extensions-with-background-pages", "--disable-extensions",
    "--disable-default-apps", "--disable-sync", "--disable-breakpad",
    "--disable-field-trial-config", "--disable-dev-shm-usage", "--password-store=basic",
    "--force-color-profile=srgb", "--lang=en-US", "--accept-lang=en-US", "--mute-audio",
    // A page that is not in front runs at full speed.
    "--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding", "--disable-ipc-flooding-protection",
    "--disable-hang-monitor",
    // Navigation and early input behave the same every time.
    "--disable-back-forward-cache", "--allow-pre-commit-input", "--disable-popup-blocking",
    "--disable-prompt-on-repost",
    // The next tab of a context is served by the process that has the page's code compiled.
    "--renderer-process-limit=1",
    // WebGL without a graphics card.
    "--enable-unsafe-swiftshader",
    // DeferRendererTasksAfterInput holds a page's tasks back for a frame after each click or key.
    ("--disable-features=PaintHolding,HttpsUpgrades,Translate,BackForwardCache,RenderDocument,"
     "DeferRendererTasksAfterInput,MediaRouter,OptimizationHints,AutofillServerCommunication"),
    "--enable-features=NetworkServiceInProcess2"};

constexpr const char* kHeadlessFlags[] = {"--headless", "--hide-scrollbars", "--in-process-gpu",
                                          // A mouse: a fine pointer that can hover.
                                          "--blink-settings=primaryHoverType=2,availableHoverTypes="
                                          "2,primaryPointerType=4,availablePointerTypes=4"};

std::vector<std::string> Command(const std::string& executable, const std::string& scratch,
                                 bool headed) {
  std::vector<std::string> command = {executable, "--user-data-dir=" + scratch + "/profile"};
  command.insert(command.end(), std::begin(kFlags), std::end(kFlags));
  if (!headed) {
    command.insert(command.end(), std::begin(kHeadlessFlags), std::end(kHeadlessFlags));
  }
  if (geteuid() == 0) {
    command.emplace_back("--no-sandbox");  // Chromium does not start as root with it.
  }
  std::istringstream more(GetEnvironment("VC_BROWSER_FLAGS"));
  for (std::string flag; more >> flag;) {
    command.push_back(flag);
  }
  return command;
}

}  // namespace

std::string FindBrowser(bool headed) {
  constexpr const char* kRemedy =
      "install one (on Debian: apt install chromium-headless-shell), or name it in VC_BROWSER";
  if (const std::string named = GetEnvironment("VC_BROWSER"); !named.empty()) {
    const std::string path = FindProgram(named);
    if (path.empty()) {
      throw Error({.code = "browser.missing",
                   .message = "VC_BROWSER names " + Quote(named) + ", which is not a program",
                   .fix = kRemedy});
    }
    return std::filesystem::absolute(path);
  }
  for (const std::string name : {"chromium-headless-shell", "chrome-headless-shell", "chromium",
                                 "chromium-browser", "google-chrome", "google-chrome-stable"}) {
    const std::string path = headed && name.ends_with("-shell") ? "" : FindProgram(name);
    if (!path.empty()) {
      return std::filesystem::absolute(path);
    }
  }
  throw Error(
      {.code = "browser.missing", .message = "no Chromium or Chrome is on PATH", .fix = kRemedy});
}

Process::Process(bool headed) : executable_(FindBrowser(headed)) {
  auto [ours, theirs] = MakeSocketPair();
  socket_ = std::move(ours);
  folder_ = MakeScratchFolder();
  // Chromium makes a socket below TMPDIR, and aborts if its path is too long. A relative one is
  // short wherever the folder is, and all that the browser leaves there goes with the folder.
  child_ = std::make_unique<Child>(Child::Options{.command = Command(executable_, folder_, headed),
                                                  .environment = {"TMPDIR=."},
                                                  .directory = folder_,
                                                  .descriptors = {theirs.get(), theirs.get()},
                                                  .scratch = folder_});
  log::Debug("started " + executable_);
}

void Process::Explain(Diagnostic& diagnostic) const {
  const std::optional<std::string> end = child_->AwaitEnd(Deadline::In(Duration(200)));
  diagnostic.notes.push_back(executable_ + " " + end.value_or("is still running"));
  for (const std::string& line : child_->LastWords()) {
    diagnostic.notes.push_back(line);
  }
  const std::string output = child_->Output();
  if (output.find("sandbox") != std::string::npos) {
    diagnostic.fix =
        "let Chromium use its sandbox (on Debian: apt install chromium-sandbox), or, for pages "
        "that "
        "you trust, set VC_BROWSER_FLAGS=--no-sandbox";
  } else if (output.find("DISPLAY") != std::string::npos) {
    diagnostic.fix = "a headed browser needs a display: set DISPLAY, or use xvfb-run";
  }
}

}  // namespace vc::browser
