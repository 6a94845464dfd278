# Helpers for vc_test's own build. Not installed.

# The language level and warnings of everything that this project compiles.
function(vc_compile_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Designated initializers leave fields at their defaults on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
    $<IF:$<BOOL:${VC_WARNINGS_AS_ERRORS}>,-Werror,-Wno-error>
    $<$<CONFIG:Release>:-O2>)
endfunction()

# vc_room(<name> SOURCES ... [USES <room>...] [LIBRARIES <target>...] [JSON])
#
# Declares the library vc_test::<name>. USES is also the room's include allow-list, which the
# architecture test reads. LIBRARIES and JSON (nlohmann/json) stay private to the room.
function(vc_room name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "JSON" "" "SOURCES;USES;LIBRARIES")
  set(target vc_test_${name})
  add_library(${target} STATIC ${arg_SOURCES})
  add_library(vc_test::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  vc_compile_options(${target})
  target_include_directories(${target} PUBLIC
    "$<BUILD_INTERFACE:${vc_test_SOURCE_DIR}>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/vc_test>")
  list(TRANSFORM arg_USES PREPEND vc_test_)
  target_link_libraries(${target} PUBLIC ${arg_USES} PRIVATE spdlog::spdlog ${arg_LIBRARIES})
  if(arg_JSON)
    target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>")
  endif()
  set_property(GLOBAL APPEND PROPERTY VC_ROOMS ${target})
endfunction()

# vc_embed(<room> <function> <file>...)
#
# Defines `std::string_view <function>()`, which returns the files' text, one after the other.
function(vc_embed room function)
  string(MAKE_C_IDENTIFIER "${function}" stem)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${stem}.cc")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/VcEmbed.cmake")
  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFILES=${ARGN}" "-DOUTPUT=${output}"
            -P "${script}"
    DEPENDS ${ARGN} "${script}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  target_sources(vc_test_${room} PRIVATE "${output}")
endfunction()
