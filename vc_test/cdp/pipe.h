#pragma once

#include <string>

#include "vc_test/cdp/transport.h"

namespace vc::cdp {

// Messages that each end in a zero byte, over a stream socket: --remote-debugging-pipe.
class Pipe : public Transport {
 public:
  // Does not take `socket` over.
  explicit Pipe(int socket) : socket_(socket) {}

  void Send(std::string_view message) override;
  std::optional<std::string> Receive(Deadline deadline) override;

  // Drops what has been read, up to the end of a message, so that another process can take the
  // socket over. Returns false if that end does not come in time.
  bool DropUnread(Deadline deadline);

 private:
  bool Read(Deadline deadline);

  int socket_;
  std::string buffer_;
  size_t begin_ = 0;     // Of the next message in the buffer.
  size_t searched_ = 0;  // No zero byte lies between begin_ and here.
};

}  // namespace vc::cdp
