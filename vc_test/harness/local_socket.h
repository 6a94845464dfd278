#pragma once

#include <optional>
#include <string>

#include "vc_test/base/deadline.h"
#include "vc_test/base/file.h"

// Whole messages between processes of one user, each with a descriptor if need be. The socket lies
// in `folder`, which nobody else may enter, and whose path may be of any length.
namespace vc::harness {

// Throws Error("system.error").
Fd Listen(const std::string& folder);

// Empty if nobody listens.
Fd Connect(const std::string& folder);

struct Message {
  std::string text;
  Fd descriptor;
};

// A peer that has gone is noticed by the next Receive().
void Send(const Fd& socket, const std::string& text, int descriptor = -1);

// Nothing if the peer has gone, or at the deadline.
std::optional<Message> Receive(const Fd& socket, Deadline deadline);

}  // namespace vc::harness
