vc_room(matchers SOURCES eventually.cc matchers.cc USES base ir gtest)
