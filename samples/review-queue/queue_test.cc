#include "vc_test/vc_test.h"

namespace {

using namespace std::chrono_literals;
namespace ui = vc::ui;

using Queue = vc::ScenarioTest;

TEST_F(Queue, LogsAnApproval) {
  page().Navigate("/cards.html");
  RunWorkflow("SignOffAndApprove", {{"title", "Supplier audit"}});

  EXPECT_THAT(page(), vc::EventuallyText("Supplier audit: approved", 2s));
  EXPECT_THAT(page().Find(ui::Text("Pending review")), vc::HasCount(1));
  EXPECT_THAT(page().Find(ui::Control().SameRow("Supplier audit").Enabled()),
              testing::Not(vc::IsVisible()));
  EXPECT_THAT(page(), vc::NoServerError());
}

}  // namespace
