#pragma once

#include <vector>

#include "vc_test/browser/channel.h"

namespace vc::browser {

// Asks the prelude of every frame, and the traffic, what is still going on.
class Settling {
 public:
  explicit Settling(Channel& channel) : channel_(channel) {}

  // See runtime::Page.
  std::vector<runtime::Activity> Pending(Deadline progress);
  void AwaitChange(Deadline deadline);

 private:
  bool HasTrafficProgressed() const { return channel_.traffic().progress() != traffic_ended_; }
  std::vector<Channel::Question> Questions(Duration wait) const;

  // One round of asking. Returns whether another is needed before its answers can be trusted.
  bool Ask(Duration wait, std::vector<runtime::Activity>& jobs);

  Channel& channel_;
  int traffic_ended_ = 0;  // As of the last round.
};

}  // namespace vc::browser
