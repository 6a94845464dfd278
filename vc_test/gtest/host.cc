#include "vc_test/gtest/host.h"

#include <gtest/gtest.h>

namespace vc {

Host& Host::Get() {
  static Host host;
  return host;
}

std::string CurrentTestName() {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  return std::string(test.test_suite_name()) + "." + test.name();
}

void ReportToGoogleTest(const Diagnostic& diagnostic, const std::string& more) {
  const Place& place = diagnostic.place;
  GTEST_FAIL_AT(place.file.empty() ? nullptr : place.file.c_str(),
                place.span.line > 0 ? place.span.line : -1)
      << Render(diagnostic) << more;
}

}  // namespace vc
