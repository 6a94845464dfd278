#pragma once

#include "vc_test/vc_test.h"

namespace vc {

// Begins on web/index.html.
class Workshop : public ScenarioTest {
 protected:
  void SetUp() override {
    page().Navigate("/");
    ASSERT_THAT(Status(), HasText("Ready"));
  }

  Element Status() const { return page().Find(ui::Node("status")); }
  Element Missing() const { return page().Find(ui::Node("missing")); }
  Element Items() const { return page().Find(ui::ListItem()); }
};

}  // namespace vc
