#include "vc_test/cdp/pipe.h"

#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/file.h"

namespace vc::cdp {
namespace {

constexpr size_t kLongestMessage = 256 << 20;
constexpr std::chrono::seconds kLongestStall{10};

[[noreturn]] void ThrowLost(const char* how) {
  throw Error("browser.lost", std::string("the browser ") + how);
}

bool ShouldRetry() {
  return errno == EINTR || errno == EAGAIN;
}

}  // namespace

void Pipe::Send(std::string_view message) {
  const std::string framed = std::string(message) + '\0';
  for (std::string_view rest = framed; !rest.empty();) {
    const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
    if (sent >= 0) {
      rest.remove_prefix(sent);
    } else if (!ShouldRetry()) {
      ThrowLost("has gone");
    } else if (!AwaitReady(socket_, POLLOUT, Deadline::In(kLongestStall))) {
      ThrowLost("has stopped reading");
    }
  }
}

bool Pipe::Read(Deadline deadline) {
  buffer_.erase(0, begin_);
  searched_ -= begin_;
  begin_ = 0;
  if (buffer_.size() > kLongestMessage) {
    ThrowLost("sent a message of more than 256 MiB");
  }
  if (!AwaitReady(socket_, POLLIN, deadline)) {
    return false;
  }
  std::array<char, 64 << 10> chunk;
  const ssize_t size = recv(socket_, chunk.data(), chunk.size(), MSG_DONTWAIT);
  if (size == 0 || (size < 0 && !ShouldRetry())) {
    ThrowLost("has gone");
  }
  buffer_.append(chunk.data(), std::max<ssize_t>(size, 0));
  return true;
}

std::optional<std::string> Pipe::Receive(Deadline deadline) {
  size_t end = 0;
  while ((end = buffer_.find('\0', searched_)) == std::string::npos) {
    searched_ = buffer_.size();
    if (!Read(deadline)) {
      return std::nullopt;
    }
  }
  std::string message = buffer_.substr(begin_, end - begin_);
  begin_ = searched_ = end + 1;
  return message;
}

bool Pipe::DropUnread(Deadline deadline) {
  while (begin_ < buffer_.size()) {
    if (!Receive(deadline) || deadline.Passed()) {
      return false;
    }
  }
  return true;
}

}  // namespace vc::cdp
