#pragma once

#include <string_view>

// The log goes to standard error. VC_LOG=debug shows more than warnings.
namespace vc::log {

void Warn(std::string_view message);
void Debug(std::string_view message);

}  // namespace vc::log
