# What `cmake --install` puts in place: the tool, the libraries, their headers and the package.

include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/vc_test")
get_property(rooms GLOBAL PROPERTY VC_ROOMS)
list(REMOVE_ITEM rooms vc_test_cli)
install(TARGETS ${rooms} vc_test_vc_test vc_test_vc EXPORT vc_test
  ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/vc_test")
install(EXPORT vc_test NAMESPACE vc_test:: FILE VcTargets.cmake DESTINATION "${package_folder}")
# vc_test.h, and all that it includes.
foreach(header IN ITEMS
    matchers/eventually.h matchers/matchers.h
    vc_test/base/diagnostic.h vc_test/base/duration.h
    vc_test/gtest/driver.h vc_test/gtest/page.h vc_test/gtest/scenario_test.h vc_test/gtest/ui.h
    vc_test/evidence/output.h vc_test/ir/ir.h vc_test/locator/color.h vc_test/vc_test.h)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES "${header}" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/vc_test/${folder}")
endforeach()
install(FILES vc_test/ir/ir.schema.json LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/vc_test")

write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/vc_testConfigVersion.cmake"
  COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
install(FILES
  cmake-modules/AddVcScenario.cmake
  cmake-modules/VcDependencies.cmake
  cmake-modules/vc_testConfig.cmake
  "${PROJECT_BINARY_DIR}/package/vc_testConfigVersion.cmake"
  DESTINATION "${package_folder}")
