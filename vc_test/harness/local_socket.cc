#include "vc_test/harness/local_socket.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>

#include "vc_test/base/diagnostic.h"

namespace vc::harness {
namespace {

// An address has room for about a hundred bytes, so it names the folder by a descriptor.
struct Address {
  explicit Address(const std::string& path) : folder(open(path.c_str(), O_PATH | O_CLOEXEC)) {
    std::snprintf(name.sun_path, sizeof name.sun_path, "/proc/self/fd/%d/socket", folder.get());
  }

  const sockaddr* Get() const { return reinterpret_cast<const sockaddr*>(&name); }

  Fd folder;
  sockaddr_un name{.sun_family = AF_UNIX};
};

// A message's text, with room for one descriptor.
struct Envelope {
  Envelope(char* text, size_t size) : bytes{text, size} {}

  iovec bytes;
  alignas(cmsghdr) char control[CMSG_SPACE(sizeof(int))] = {};
  msghdr header{
      .msg_iov = &bytes, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
};

Fd NewSocket() {
  return Fd(socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0));
}

}  // namespace

Fd Listen(const std::string& folder) {
  mkdir(folder.c_str(), S_IRWXU);
  const Address address(folder);
  unlink(address.name.sun_path);
  Fd socket = NewSocket();
  if (chmod(folder.c_str(), S_IRWXU) != 0 ||
      bind(socket.get(), address.Get(), sizeof address.name) != 0 ||
      listen(socket.get(), SOMAXCONN) != 0) {
    ThrowSystemError("listen in " + folder);
  }
  return socket;
}

Fd Connect(const std::string& folder) {
  const Address address(folder);
  Fd socket = NewSocket();
  return connect(socket.get(), address.Get(), sizeof address.name) == 0 ? std::move(socket) : Fd();
}

void Send(const Fd& socket, const std::string& text, int descriptor) {
  Envelope envelope(const_cast<char*>(text.data()), text.size());
  if (descriptor < 0) {
    envelope.header.msg_controllen = 0;
  } else {
    cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header);
    *rights = {
        .cmsg_len = CMSG_LEN(sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    std::memcpy(CMSG_DATA(rights), &descriptor, sizeof descriptor);
  }
  if (sendmsg(socket.get(), &envelope.header, MSG_NOSIGNAL) < 0) {
    shutdown(socket.get(), SHUT_RDWR);
  }
}

std::optional<Message> Receive(const Fd& socket, Deadline deadline) {
  if (!AwaitReady(socket.get(), POLLIN, deadline)) {
    return std::nullopt;
  }
  const ssize_t size = recv(socket.get(), nullptr, 0, MSG_PEEK | MSG_TRUNC);
  Message message{.text = std::string(std::max<ssize_t>(size, 0), '\0')};
  Envelope envelope(message.text.data(), message.text.size());
  if (size <= 0 || recvmsg(socket.get(), &envelope.header, MSG_CMSG_CLOEXEC) != size) {
    return std::nullopt;
  }
  if (const cmsghdr* const rights = CMSG_FIRSTHDR(&envelope.header)) {
    int descriptor = -1;
    std::memcpy(&descriptor, CMSG_DATA(rights), sizeof descriptor);
    message.descriptor = Fd(descriptor);
  }
  return message;
}

}  // namespace vc::harness
