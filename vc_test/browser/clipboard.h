#pragma once

#include <optional>
#include <string>

#include "vc_test/browser/channel.h"

// The browser's clipboard, through copy and paste commands that are hidden from the page. Unlike
// navigator.clipboard, these need no secure page, and no permission that the page would share.
namespace vc::browser {

// Nothing if the focus is in a frame where our script cannot take the paste.
std::optional<std::string> ReadClipboard(Channel& channel);

void WriteClipboard(Channel& channel, const std::string& text);

// Parameters of Runtime.evaluate that empty the clipboard from a blank tab.
cdp::Json EmptyingOfClipboard();

}  // namespace vc::browser
