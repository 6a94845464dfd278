#include "vc_test/vc_test.h"

namespace {

using Workflow = vc::ScenarioTest;

TEST_F(Workflow, GivesItsValuesAndItsOwnRows) {
  RunWorkflow("Names", {{"count", 1}});
  const vc::evidence::Output output = RunWorkflow("Names", {{"count", 2}});
  EXPECT_EQ(output.values.Text("title"), "Patients");
  EXPECT_EQ(output.values.Number("count"), 2);
  EXPECT_THROW(output.values.Boolean("count"), vc::Error);
  ASSERT_EQ(output.tables.at("rows").size(), 2);
  EXPECT_EQ(output.tables.at("rows")[1].Text("name"), "P2");
}

}  // namespace
