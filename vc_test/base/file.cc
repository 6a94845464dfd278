#include "vc_test/base/file.h"

#include <poll.h>
#include <spdlog/fmt/fmt.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <fstream>

#include "vc_test/base/diagnostic.h"

namespace vc {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void Refuse(const char* code, const std::string& path, std::string message) {
  throw Error({.code = code, .message = std::move(message), .place = {.file = path}});
}

std::error_code LastError() {
  return {errno, std::generic_category()};
}

}  // namespace

Fd::~Fd() {
  if (fd_ >= 0) {
    close(fd_);
  }
}

std::pair<Fd, Fd> MakeSocketPair() {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    ThrowSystemError("make a socket pair");
  }
  return {Fd(ends[0]), Fd(ends[1])};
}

bool AwaitReady(int descriptor, short event, Deadline deadline) {
  pollfd watched{.fd = descriptor, .events = event};
  int ready = 0;
  while ((ready = poll(&watched, 1, deadline.PollTimeout())) < 0 && errno == EINTR) {
  }
  return ready > 0;
}

std::string ReadFile(const std::string& path, size_t most_bytes) {
  std::error_code error;
  const size_t size = fs::file_size(path, error);  // Refuses folders, pipes and devices too.
  if (error) {
    Refuse("file.unreadable", path, "cannot read the file: " + error.message());
  }
  if (size > most_bytes) {
    Refuse("limit.size", path,
           fmt::format("the file has {} bytes, and the limit is {}", size, most_bytes));
  }
  std::string content(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content))) {
    Refuse("file.unreadable", path, "cannot read the file: " + LastError().message());
  }
  return content;
}

void WriteFile(const std::string& path, std::string_view content) {
  std::error_code error;
  const fs::path folder = fs::absolute(path, error).parent_path();
  const fs::path draft = folder / fmt::format(".vc-draft-{}", gettid());
  if (!error) {
    fs::create_directories(folder, error);
  }
  if (!error) {
    std::ofstream out(draft, std::ios::binary);
    out << content;
    out.close();
    error = out ? std::error_code() : LastError();
  }
  if (!error) {
    fs::rename(draft, path, error);
  }
  if (error) {
    unlink(draft.c_str());
    Refuse("file.unwritable", path, "cannot write the file: " + error.message());
  }
}

}  // namespace vc
