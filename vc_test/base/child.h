#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "vc_test/base/deadline.h"
#include "vc_test/base/file.h"

namespace vc {

// A program that we started, with everything that it starts in turn.
//
// It runs in a session of its own, reads nothing, and writes to a private log, so it never holds
// ctest's output open. It cannot outlive us: if this process dies, even by SIGKILL, a watchdog
// ends the child's process group and removes its scratch folder.
class Child {
 public:
  struct Options {
    std::vector<std::string> command;      // The program, looked up on PATH, and its arguments.
    std::vector<std::string> environment;  // NAME=value, on top of ours.
    std::string directory;                 // Where it runs; ours if empty.
    std::vector<int> descriptors;          // Become its descriptors 3, 4, ...
    std::string scratch;                   // A folder that is removed when the child has ended.
    Duration grace{0};                     // How long it has between SIGTERM and SIGKILL.
  };

  // Throws Error("system.error") if the program cannot be started.
  explicit Child(Options options);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Waits for the program to end. Returns how it did ("exited with status 3"), or nothing if it
  // is still running at the deadline.
  std::optional<std::string> AwaitEnd(Deadline deadline) const;

  // The end of what it has written to its standard output and error.
  std::string Output() const;

  // The last lines of Output(), marked as quoted, for the notes of a diagnostic.
  std::vector<std::string> LastWords() const;

  pid_t pid() const { return pid_; }

 private:
  void Start();
  void Stop();

  Options options_;
  Fd log_;
  Fd lifeline_;  // The watchdog acts when this closes.
  Fd ended_;     // Readable once the program has ended.
  pid_t watchdog_ = -1;
  pid_t pid_ = -1;
};

// The path of the executable `name` on PATH, or `name` itself if it has a slash; "" if none.
std::string FindProgram(const std::string& name);

// Makes a folder in the temporary directory that only this user can enter. The caller removes it.
std::string MakeScratchFolder();

// A descriptor that becomes readable when the process `pid` ends.
Fd WatchProcess(pid_t pid);

// The environment variable `name`; "" if it is not set.
std::string GetEnvironment(const char* name);

}  // namespace vc
