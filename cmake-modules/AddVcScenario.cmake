# add_vc_scenario(<name>
#   DIRECTORY <scenarios>
#   [SERVE <folder> | APP <target or program> [ARGS <arg>...] [SHARED] | BASE_URL <url>]
#   [SOURCES <file>...] [LIBRARIES <target>...]
#   [LABELS <label>...] [TIMEOUT <seconds>] [ENVIRONMENT <NAME=value>...]
#   [RESOURCE_LOCK <resource>...] [JUNIT_DIR <folder>] [RUNNER <host vc>])
#
# Makes the GoogleTest binary <name>, and a ctest test <name>.<Scenario> for each scenario.
# docs/cmake.md describes the keywords.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

function(_vc_refuse name)
  string(JOIN "" reason ${ARGN})
  message(FATAL_ERROR "add_vc_scenario(${name}): ${reason}")
endfunction()

# A mistyped keyword after a list would pass for one more value of it, so a word in capitals is
# refused there unless it comes first, names a target, or follows an option.
function(_vc_looks_like_keyword word previous result)
  if(word MATCHES "^[A-Z][A-Z_][A-Z_][A-Z_]+$" AND NOT TARGET "${word}" AND NOT previous MATCHES "^-")
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Sets <variable> to an absolute path, unless a generator expression is to give one.
function(_vc_make_absolute variable base)
  if(NOT "${${variable}}" STREQUAL "" AND NOT "${${variable}}" MATCHES "^\\$<")
    cmake_path(ABSOLUTE_PATH ${variable} BASE_DIRECTORY "${base}" NORMALIZE)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endif()
endfunction()

# Sets <variable>, which names a target or a program, to its path. A bare name is left to PATH.
function(_vc_locate_program variable)
  set(program "${${variable}}")
  set(beside "${CMAKE_CURRENT_SOURCE_DIR}/${program}")
  if(program MATCHES "/" OR (EXISTS "${beside}" AND NOT IS_DIRECTORY "${beside}"))
    _vc_make_absolute(program "${CMAKE_CURRENT_SOURCE_DIR}")
  elseif(program MATCHES "^[A-Za-z0-9_.+:-]+$")
    # The target may be declared further down.
    set(is_target "$<TARGET_EXISTS:${program}>")
    set(program "$<${is_target}:$<TARGET_FILE:${program}>>$<$<NOT:${is_target}>:${program}>")
  endif()
  set(${variable} "${program}" PARENT_SCOPE)
endfunction()

function(_vc_depend_if_target dependent candidate)
  if(TARGET "${candidate}")
    add_dependencies(${dependent} "${candidate}")
  endif()
endfunction()

function(_vc_check_arguments name)
  set(sites "")
  foreach(keyword SERVE APP BASE_URL)
    if(DEFINED arg_${keyword})
      list(APPEND sites ${keyword})
    endif()
  endforeach()
  if(sites MATCHES ";")
    list(JOIN sites " and " sites)
    _vc_refuse(${name} "${sites} exclude one another")
  elseif(NOT DEFINED arg_DIRECTORY AND NOT DEFINED arg_SOURCES)
    _vc_refuse(${name} "DIRECTORY is missing: name the folder that holds the scenarios")
  elseif((DEFINED arg_ARGS OR DEFINED arg_SHARED) AND NOT DEFINED arg_APP)
    _vc_refuse(${name} "ARGS and SHARED go with APP")
  elseif(DEFINED arg_TIMEOUT AND NOT (arg_TIMEOUT MATCHES "^[0-9]+(\\.[0-9]+)?$"
                                      AND arg_TIMEOUT GREATER 0 AND arg_TIMEOUT LESS 1000000))
    _vc_refuse(${name} "TIMEOUT is a number of seconds, not \"${arg_TIMEOUT}\"")
  elseif(DEFINED arg_RUNNER AND (DEFINED arg_SOURCES OR DEFINED arg_LIBRARIES))
    _vc_refuse(${name} "with RUNNER nothing is compiled, so SOURCES and LIBRARIES cannot be used")
  elseif(CMAKE_CROSSCOMPILING AND NOT DEFINED arg_RUNNER)
    _vc_refuse(${name} "this is a cross build: give RUNNER, the path of a vc built for the host")
  endif()
endfunction()

# ctest reads no directory's tests unless every directory above it has testing enabled.
function(_vc_enable_testing)
  set(directory "${CMAKE_CURRENT_SOURCE_DIR}")
  while(directory)
    cmake_language(DEFER DIRECTORY "${directory}" CALL enable_testing)
    get_directory_property(directory DIRECTORY "${directory}" PARENT_DIRECTORY)
  endwhile()
endfunction()

# Has ctest read the list that the build writes, or report that there is none yet.
function(_vc_include_tests name base is_multi_config)
  set(script "set(folder [==[${base}]==])\n")
  if(is_multi_config)
    string(APPEND script "string(TOLOWER \"\${CTEST_CONFIGURATION_TYPE}\" configuration)\n"
                         "string(APPEND folder \"/\${configuration}\")\n")
  endif()
  string(APPEND script "if(EXISTS \"\${folder}/tests.cmake\")\n"
                       "  include(\"\${folder}/tests.cmake\")\n"
                       "else()\n"
                       "  add_test(${name}.NOT_BUILT ${name}.NOT_BUILT)\n"
                       "endif()\n")
  file(WRITE "${base}/include.cmake" "${script}")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${base}/include.cmake")
endfunction()

function(_vc_add_binary name folder)
  file(GENERATE OUTPUT "${folder}/main.cc" CONTENT
"namespace vc { int Main(int argc, char** argv, const char* suite_folder); }
int main(int argc, char** argv) { return vc::Main(argc, argv, R\"vc(${folder})vc\"); }
")
  add_executable(${name} "${folder}/main.cc" ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE vc_test::vc_test ${arg_LIBRARIES})
  if(has_written_tests)
    add_custom_command(TARGET ${name} POST_BUILD COMMAND ${name} --vc_write_list VERBATIM)
  endif()
endfunction()

function(add_vc_scenario name)
  set(single DIRECTORY SERVE APP BASE_URL TIMEOUT JUNIT_DIR RUNNER)
  set(lists ARGS SOURCES LIBRARIES LABELS ENVIRONMENT RESOURCE_LOCK)
  set(keywords ${single} ${lists} SHARED)
  list(JOIN keywords ", " known)
  if(name IN_LIST keywords OR NOT name MATCHES "^[A-Za-z0-9_][A-Za-z0-9_.+-]*$" OR ARGC LESS 2)
    _vc_refuse("${name}" "give the name of the target first, and then DIRECTORY")
  endif()
  foreach(keyword IN LISTS keywords)
    set(arg_${keyword})
  endforeach()

  # By hand, because cmake_parse_arguments() lets a keyword come twice, and splits some values.
  set(request "")
  set(keyword "")
  set(seen "")
  set(previous "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    set(word "${ARGV${index}}")
    _vc_looks_like_keyword("${word}" "${previous}" is_suspect)
    if(word IN_LIST keywords)
      if(word IN_LIST seen)
        _vc_refuse(${name} "${word} is given twice")
      endif()
      list(APPEND seen ${word})
      set(keyword ${word})
      if(word STREQUAL "SHARED")
        set(arg_SHARED TRUE)
      endif()
    elseif(word MATCHES "[\r\n]")
      _vc_refuse(${name} "a value of ${keyword} has a line break in it")
    elseif(keyword IN_LIST single AND previous STREQUAL keyword)
      if(NOT word STREQUAL "")
        set(arg_${keyword} "${word}")
      endif()
    elseif(NOT keyword IN_LIST lists OR (is_suspect AND NOT previous STREQUAL keyword))
      _vc_refuse(${name} "unknown keyword \"${word}\". The keywords are ${known}. "
                         "A value that looks like one can be written $<1:${word}>.")
    elseif(keyword STREQUAL "SOURCES" OR keyword STREQUAL "LIBRARIES")
      list(APPEND arg_${keyword} "${word}")
    elseif(keyword STREQUAL "ARGS")
      set(arg_ARGS TRUE)
      string(APPEND request "ARGS ${word}\n")
    elseif(keyword STREQUAL "ENVIRONMENT")
      if(NOT word MATCHES "^[^=]+=")
        _vc_refuse(${name} "ENVIRONMENT takes NAME=value, not \"${word}\"")
      endif()
      # A quoted list is split, but not a value that has a semicolon in it.
      string(REGEX REPLACE ";([A-Za-z_][A-Za-z0-9_]*=)" "\nENVIRONMENT \\1" entries "${word}")
      string(APPEND request "ENVIRONMENT ${entries}\n")
    else()
      foreach(item IN LISTS word)
        string(APPEND request "${keyword} ${item}\n")
      endforeach()
    endif()
    set(previous "${word}")
  endforeach()
  foreach(keyword IN LISTS single)
    if(keyword IN_LIST seen AND NOT DEFINED arg_${keyword})
      _vc_refuse(${name} "${keyword} needs a value")
    endif()
  endforeach()
  _vc_check_arguments(${name})

  set(base "${CMAKE_CURRENT_BINARY_DIR}/vc-suites/${name}")
  set(folder "${base}")
  get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(is_multi_config)
    string(APPEND folder "/$<LOWER_CASE:$<CONFIG>>")
  endif()
  set(has_written_tests FALSE)
  if(DEFINED arg_SOURCES OR DEFINED arg_LIBRARIES)
    set(has_written_tests TRUE)
  endif()
  if(NOT DEFINED arg_TIMEOUT)
    set(arg_TIMEOUT 120)
  endif()
  if(NOT DEFINED arg_JUNIT_DIR)
    set(arg_JUNIT_DIR "${CMAKE_BINARY_DIR}/vc-reports")
  endif()
  _vc_make_absolute(arg_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  _vc_make_absolute(arg_SERVE "${CMAKE_CURRENT_SOURCE_DIR}")
  _vc_make_absolute(arg_JUNIT_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  if(DEFINED arg_RUNNER)
    set(tool "${arg_RUNNER}")
    _vc_locate_program(tool)
    add_custom_target(${name} ALL)
  else()
    set(tool "$<TARGET_FILE:vc_test::vc>")
    string(APPEND request "BINARY $<TARGET_FILE:${name}>\n")
    _vc_add_binary(${name} "${folder}")
  endif()
  if(DEFINED arg_APP)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==]
      CALL _vc_depend_if_target ${name} [==[${arg_APP}]==])")
    _vc_locate_program(arg_APP)
  endif()
  foreach(keyword IN LISTS single ITEMS SHARED)
    if(DEFINED arg_${keyword})
      string(APPEND request "${keyword} ${arg_${keyword}}\n")
    endif()
  endforeach()
  string(APPEND request "NAME ${name}\nTOOL ${tool}\nWRITTEN ${has_written_tests}\n"
         "SOURCE_BASE ${CMAKE_SOURCE_DIR}\nWORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}\n")
  file(GENERATE OUTPUT "${folder}/request.txt" CONTENT "${request}")

  # It runs in every build, and takes milliseconds. So no new, edited or deleted file is missed,
  # whatever its name or its date, and nothing is configured or linked again.
  add_custom_target(${name}_scenarios COMMAND "${tool}" suite prepare "${folder}"
    COMMENT "Checking the scenarios of ${name}" VERBATIM)
  add_dependencies(${name} ${name}_scenarios)
  _vc_include_tests(${name} "${base}" "${is_multi_config}")
  _vc_enable_testing()
endfunction()
