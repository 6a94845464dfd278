#include "vc_test/base/child.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <spdlog/fmt/fmt.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <thread>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"

namespace vc {
namespace {

namespace fs = std::filesystem;

// A shell and not a fork of ours, so that `pkill` of the test does not take it along.
// $1 is the scratch folder and $2 the grace in tenths of a second. Standard input brings the
// process group, and then closes when we die.
constexpr const char* kWatchdog = R"(
read group && ! read _ && kill -TERM -"$group" && {
  left=$2
  while [ "$left" -gt 0 ] && kill -0 -"$group"; do sleep 0.1; left=$((left - 1)); done
  kill -KILL -"$group"
  sleep 0.1
}
[ -z "$1" ] || rm -rf -- "$1"
)";

fs::path TemporaryFolder() {
  std::error_code error;
  const fs::path folder = fs::temp_directory_path(error);
  if (error) {
    throw Error({.code = "system.error",
                 .message = "cannot use the temporary folder: " + error.message(),
                 .fix = "set TMPDIR to a folder that exists"});
  }
  return fs::absolute(folder);
}

std::vector<char*> Pointers(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& string : strings) {
    pointers.push_back(const_cast<char*>(string.c_str()));
  }
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> ExtendEnvironment(std::vector<std::string> added) {
  const auto count = std::ssize(added);
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view name(*entry, std::strcspn(*entry, "=") + 1);
    const auto overrides = [&](const std::string& other) { return other.starts_with(name); };
    if (std::none_of(added.begin(), added.begin() + count, overrides)) {
      added.emplace_back(*entry);
    }
  }
  return added;
}

// Starts a session leader whose descriptors 0, 1, 2, ... are `descriptors`, and no others.
pid_t Spawn(const Child::Options& options, const std::vector<int>& descriptors) {
  const int count = static_cast<int>(descriptors.size());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::vector<Fd> moved;  // Out of the range that is about to be overwritten.
  for (int i = 0; i < count; ++i) {
    moved.emplace_back(fcntl(descriptors[i], F_DUPFD_CLOEXEC, count));
    posix_spawn_file_actions_adddup2(&actions, moved.back().get(), i);
  }
  posix_spawn_file_actions_addclosefrom_np(&actions, count);
  if (!options.directory.empty()) {
    posix_spawn_file_actions_addchdir_np(&actions, options.directory.c_str());
  }
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  pid_t pid = -1;
  const int error = posix_spawnp(&pid, options.command.at(0).c_str(), &actions, &attributes,
                                 Pointers(options.command).data(),
                                 Pointers(ExtendEnvironment(options.environment)).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    errno = error;
    ThrowSystemError("start " + options.command[0]);
  }
  return pid;
}

void Reap(pid_t pid) {
  while (waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
  }
}

// Whether any process of `group` still runs. kill(-group, 0) would also count zombies, which
// linger in a container whose first process does not reap.
bool GroupRuns(pid_t group) {
  if (kill(-group, 0) != 0) {
    return false;
  }
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator("/proc", ignored)) {
    const auto pid = static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
    if (pid > 0 && getpgid(pid) == group) {
      const Fd process = WatchProcess(pid);
      if (process && !AwaitReady(process.get(), POLLIN, Deadline::In(Duration::zero()))) {
        return true;
      }
    }
  }
  return false;
}

// No event tells when a process group is empty.
void AwaitGroup(pid_t group, Deadline deadline) {
  while (GroupRuns(group) && !deadline.Passed()) {
    std::this_thread::sleep_for(Duration(1));
  }
}

}  // namespace

Child::Child(Options options) : options_(std::move(options)) {
  try {
    Start();
  } catch (...) {
    Stop();
    throw;
  }
}

Child::~Child() {
  Stop();
}

void Child::Start() {
  std::string log_path = TemporaryFolder() / "vc-log-XXXXXX";
  log_ = Fd(mkostemp(log_path.data(), O_APPEND | O_CLOEXEC));
  if (!log_ || unlink(log_path.c_str()) != 0) {
    ThrowSystemError("make the file " + log_path);
  }
  const Fd nothing(open("/dev/null", O_RDWR | O_CLOEXEC));
  auto [ours, theirs] = MakeSocketPair();
  lifeline_ = std::move(ours);
  const std::string tenths = std::to_string(options_.grace.count() / 100);
  watchdog_ = Spawn({.command = {"/bin/sh", "-c", kWatchdog, "watchdog", options_.scratch, tenths}},
                    {theirs.get(), nothing.get(), nothing.get()});

  std::vector<int> descriptors = {nothing.get(), log_.get(), log_.get()};
  descriptors.insert(descriptors.end(), options_.descriptors.begin(), options_.descriptors.end());
  pid_ = Spawn(options_, descriptors);
  const std::string group = fmt::format("{}\n", pid_);
  send(lifeline_.get(), group.data(), group.size(), MSG_NOSIGNAL);
  ended_ = WatchProcess(pid_);
  if (!ended_) {
    ThrowSystemError("watch " + options_.command[0]);
  }
}

void Child::Stop() {
  if (pid_ > 0) {
    // The leader is reaped last, so that its number cannot be reused while we signal the group.
    if (options_.grace > Duration::zero()) {
      const Deadline deadline = Deadline::In(options_.grace);
      kill(-pid_, SIGTERM);
      AwaitEnd(deadline);
      AwaitGroup(pid_, deadline);
    }
    kill(-pid_, SIGKILL);
    Reap(pid_);
    AwaitGroup(pid_, Deadline::In(std::chrono::seconds(2)));
  }
  if (!options_.scratch.empty()) {
    std::error_code ignored;
    fs::remove_all(options_.scratch, ignored);
  }
  if (watchdog_ > 0) {
    kill(watchdog_, SIGKILL);
    Reap(watchdog_);
  }
}

std::optional<std::string> Child::AwaitEnd(Deadline deadline) const {
  AwaitReady(ended_.get(), POLLIN, deadline);
  siginfo_t info{};
  if (waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
    return "ended";  // Its status is lost where this process ignores SIGCHLD or reaps by itself.
  }
  if (info.si_pid == 0) {
    return std::nullopt;
  }
  if (info.si_code == CLD_EXITED) {
    return fmt::format("exited with status {}", info.si_status);
  }
  return fmt::format("was killed by signal {} ({})", info.si_status, strsignal(info.si_status));
}

std::string Child::Output() const {
  constexpr off_t kMostBytes = 256 << 10;
  struct stat status {};
  fstat(log_.get(), &status);
  const off_t size = std::min(status.st_size, kMostBytes);
  std::string output(size, '\0');
  output.resize(
      std::max<ssize_t>(pread(log_.get(), output.data(), size, status.st_size - size), 0));
  return output;
}

std::vector<std::string> Child::LastWords() const {
  constexpr size_t kMostLines = 20;
  constexpr int kLongestLine = 500;
  const std::vector<std::string> lines = SplitLines(Output());
  std::vector<std::string> words;
  for (size_t i = lines.size() - std::min(lines.size(), kMostLines); i < lines.size(); ++i) {
    words.push_back("| " + Printable(Shorten(lines[i], kLongestLine)));
  }
  return words;
}

std::string FindProgram(const std::string& name) {
  const auto runs = [](const std::string& path) {
    std::error_code ignored;
    return access(path.c_str(), X_OK) == 0 && fs::is_regular_file(path, ignored);
  };
  if (name.find('/') != std::string::npos) {
    return runs(name) ? name : "";
  }
  std::istringstream folders(GetEnvironment("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::string path = fs::path(folder) / name;
    if (runs(path)) {
      return path;
    }
  }
  return "";
}

std::string MakeScratchFolder() {
  std::string path = TemporaryFolder() / "vc-XXXXXX";
  if (mkdtemp(path.data()) == nullptr) {
    ThrowSystemError("make the folder " + path);
  }
  return path;
}

Fd WatchProcess(pid_t pid) {
  return Fd(static_cast<int>(syscall(SYS_pidfd_open, pid, 0)));
}

std::string GetEnvironment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace vc
