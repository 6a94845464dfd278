#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "vc_test/base/deadline.h"

namespace vc {

// Owns a file descriptor.
class Fd {
 public:
  Fd() = default;
  explicit Fd(int fd) : fd_(fd) {}
  Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Fd();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

 private:
  int fd_ = -1;
};

// The two ends of a connected Unix stream socket. Unlike a pipe, it can be written to without
// risking SIGPIPE.
std::pair<Fd, Fd> MakeSocketPair();

// Waits until poll() reports `event` for `descriptor`, or its end. Returns false at the deadline.
bool AwaitReady(int descriptor, short event, Deadline deadline);

// Throws Error("file.unreadable"), or Error("limit.size") without reading past `most_bytes`.
std::string ReadFile(const std::string& path, size_t most_bytes = std::string::npos);

// Writes `path`, and the folders above it. A reader sees the old content or the new, never part.
// Throws Error("file.unwritable").
void WriteFile(const std::string& path, std::string_view content);

}  // namespace vc
