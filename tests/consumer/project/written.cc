// Tests in C++ that end in all the ways a test can. None of them needs a browser.

#include <gtest/gtest.h>

#include <csignal>
#include <cstdlib>
#include <locale>
#include <string_view>

namespace {

bool IsTold(std::string_view how) {
  const char* const told = std::getenv("END");
  return told != nullptr && how == told;
}

struct CommaNumbers : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
  char do_thousands_sep() const override { return '.'; }
  std::string do_grouping() const override { return "\1"; }
};

class Surroundings : public testing::Environment {
  void SetUp() override {
    if (IsTold("skip all")) {
      GTEST_SKIP();
    }
  }
};

const testing::Environment* const kSurroundings =
    testing::AddGlobalTestEnvironment(new Surroundings);

TEST(Plain, Links) {
  EXPECT_EQ(ANSWER, 42);
}

TEST(Plain, Ends) {
  if (IsTold("crash")) {
    std::raise(SIGKILL);
  } else if (IsTold("exit")) {
    std::exit(0);
  } else if (IsTold("skip")) {
    GTEST_SKIP() << "not today";
  }
  EXPECT_FALSE(IsTold("fail")) << "[  SKIPPED ]";
}

TEST(Plain, ChangesTheLocale) {
  std::locale::global(std::locale(std::locale(), new CommaNumbers));
  EXPECT_EQ(std::use_facet<std::numpunct<char>>(std::locale()).decimal_point(), ',');
}

TEST(Plain, Dies) {
  EXPECT_EXIT(std::exit(0), testing::ExitedWithCode(0), "");
}

TEST(Plain, DISABLED_Later) {
  FAIL();
}

using Rows = testing::TestWithParam<int>;

TEST_P(Rows, ArePositive) {
  EXPECT_GT(GetParam(), 0);
}

INSTANTIATE_TEST_SUITE_P(Two, Rows, testing::Values(1, 2));

}  // namespace
