# What `cmake --install` puts in place: the tool, the libraries, their headers and the package.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/vc_test")
get_property(rooms GLOBAL PROPERTY VC_ROOMS)
list(REMOVE_ITEM rooms vc_test_cli)
install(TARGETS ${rooms} vc_test_vc_test vc_test_vc EXPORT vc_test
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/vc_test")
install(EXPORT vc_test NAMESPACE vc_test:: FILE VcTargets.cmake DESTINATION "${package_folder}")
install(DIRECTORY vc_test fixtures matchers reporters DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/vc_test"
  FILES_MATCHING PATTERN "*.h"
  REGEX "/vc_test/(browser|cdp|cli|harness|language)$" EXCLUDE)
install(FILES vc_test/ir/ir.schema.json LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/vc_test")

write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/vc_testConfigVersion.cmake"
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  cmake-modules/AddVcScenario.cmake
  cmake-modules/VcDependencies.cmake
  cmake-modules/vc_testConfig.cmake
  "${PROJECT_BINARY_DIR}/package/vc_testConfigVersion.cmake"
  DESTINATION "${package_folder}")
