# The build step behind vc_embed(): writes OUTPUT, which defines FUNCTION to return FILES' text.

set(text "")
foreach(file IN LISTS FILES)
  file(READ "${file}" part)
  string(APPEND text "${part}")
endforeach()
string(REGEX MATCH "^(.*)::([^:]+)$" _ "${FUNCTION}")
file(WRITE "${OUTPUT}" "#include <string_view>
namespace ${CMAKE_MATCH_1} {
std::string_view ${CMAKE_MATCH_2}() { return R\"vc_embedded(${text})vc_embedded\"; }
}
")
