#pragma once

#include <optional>

#include "vc_test/browser/channel.h"
#include "vc_test/runtime/dragging.h"

namespace vc::browser {

// A drag begins with the mouse. If the page makes it a native one, the browser hands its data to us
// in place of the desktop, and the rest is sent as drag events. page/drag.js guards each stage.
class ChromiumDragging : public runtime::Dragging {
 public:
  explicit ChromiumDragging(Channel& channel);

  runtime::Attempt Grab(const runtime::Choice& choice) override;
  void Lift(runtime::Offset way) override;
  runtime::Attempt Carry(const runtime::Choice& choice) override;
  bool Drop() override;

 private:
  void MoveTo(runtime::Offset point);
  void Pull();
  void SendDrag(const char* type);

  Channel& channel_;
  int source_frame_ = 0;
  int destination_frame_ = 0;
  runtime::Offset pointer_;  // In the tab's viewport.
  runtime::Offset way_;
  std::optional<cdp::Json> native_;  // What a native drag carries.
  bool has_entered_ = false;
};

}  // namespace vc::browser
