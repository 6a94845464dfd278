foreach(room base ir language admission locator evidence runtime cdp browser harness gtest cli)
  add_subdirectory(${room})
endforeach()
