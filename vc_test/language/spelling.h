#pragma once

#include <string_view>

// How names and blanks are written.
namespace vc::language {

// The size in bytes of the name that `text` starts with, or 0. A name is a letter of any script or
// an underscore, followed by those, digits and combining marks.
size_t NameSize(std::string_view text);

// The size in bytes of the white space that `text` starts with, no-break spaces included.
size_t BlankSize(std::string_view text);

// Whether the grammar needs `name` for itself, so that nothing can be called that.
bool IsKeyword(std::string_view name);

}  // namespace vc::language
