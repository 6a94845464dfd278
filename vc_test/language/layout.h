#pragma once

#include <string>
#include <vector>

namespace vc::language {

// The same tokens and comments on the same lines, with standard indentation and spacing, and with
// single blank lines. It goes by brackets and punctuation, and so needs to know no word or setting.
// `lines` are source that parses.
std::vector<std::string> LayOut(const std::vector<std::string>& lines);

}  // namespace vc::language
