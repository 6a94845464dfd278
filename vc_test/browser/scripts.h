#pragma once

#include <string_view>

namespace vc::browser {

// The files of page/, which run in an isolated world.
std::string_view PageScript();

// The files of prelude/, which run in the page's own world.
std::string_view PreludeScript();

}  // namespace vc::browser
