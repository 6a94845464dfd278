#pragma once

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "vc_test/gtest/page.h"

namespace vc {

// A fixture for tests that drive the browser from C++. Each test gets a clean page, on the
// application that add_vc_scenario() names; one that never uses the page starts nothing.
//
//   using Checkout = vc::ScenarioTest;
//
//   TEST_F(Checkout, Saves) {
//     RunWorkflow("SignIn", {{"user", "ada"}});
//     page().Tap(vc::ui::Button("Save"));
//     EXPECT_THAT(page(), vc::EventuallyText("Saved", 2s));
//   }
class ScenarioTest : public testing::Test {
 public:
  const Page& page() const { return page_; }

  // Runs a workflow of the suite's DIRECTORY on the page, with arguments by name. Gives the values
  // that it returns and the rows that it yields.
  evidence::Output RunWorkflow(const std::string& name,
                               const std::vector<std::pair<std::string, ui::Value>>& arguments = {},
                               Caller caller = {}) {
    ir::Call call{name, {}};
    for (const auto& [parameter, value] : arguments) {
      call.arguments.push_back({parameter, value.expr()});
    }
    return driver_.Act(call, caller);
  }

 private:
  Driver driver_;  // Its destructor gives the final verdict, whatever TearDown() does.
  Page page_{driver_};
};

}  // namespace vc
