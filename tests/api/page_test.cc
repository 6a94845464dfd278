#include "tests/api/workshop.h"

namespace vc {
namespace {

using testing::EndsWith;

using Acts = Workshop;

TEST_F(Acts, Point) {
  page().Hover(ui::Button("Help"));
  EXPECT_EQ(Status().Text(), "A hint");
  page().Tap(ui::Button("Save"));
  EXPECT_EQ(Status().Text(), "Saved");
  page().DoubleTap(ui::Button("Save"));
  EXPECT_EQ(Status().Text(), "Saved twice");
}

TEST_F(Acts, Write) {
  const Element name = page().Find(ui::Field("Name"));
  EXPECT_FALSE(name.IsFocused());
  page().Fill(name.target(), 12);
  EXPECT_EQ(name.Value(), "12");
  page().Fill(name.target(), "${not} \"code\"");
  page().Type(name.target(), std::string("xy"));
  EXPECT_EQ(Status().Text(), "key y");
  page().Press("Backspace");
  EXPECT_EQ(name.Value(), "${not} \"code\"x");
  EXPECT_TRUE(name.IsFocused());
  page().Press(ui::Button("Save"), "Enter");
  EXPECT_EQ(Status().Text(), "Saved");
}

TEST_F(Acts, Choose) {
  const Element box = page().Find(ui::Node("nut"));
  page().Check(box.target());
  EXPECT_TRUE(box.IsChecked());
  page().Uncheck(box.target());
  EXPECT_FALSE(box.IsChecked());
  page().Select(ui::Combobox("Size"), "Large");
  EXPECT_EQ(page().Find(ui::Combobox()).Value(), "l");
}

TEST_F(Acts, Move) {
  page().Tap(ui::Button("Save"));
  page().Reload();
  EXPECT_EQ(Status().Text(), "Ready");
  page().Tap(ui::Link("Other"));
  EXPECT_THAT(page().Url(), EndsWith("/other.html"));
  EXPECT_EQ(page().Title(), "Other page");
  page().Back();
  EXPECT_EQ(page().Title(), "Workshop");
}

using Readers = Workshop;

TEST_F(Readers, ReadWhatIsThere) {
  EXPECT_EQ(Items().Count(), 3);
  EXPECT_EQ(Missing().Count(), 0);
  EXPECT_EQ(page().Find(ui::Link()).Attribute("href"), "other.html");
  EXPECT_TRUE(page().Find(ui::Button("Save")).IsEnabled());
  EXPECT_FALSE(page().Find(ui::Button("Delete")).IsEnabled());
}

class Targets : public Workshop {
 protected:
  std::string Id(const ui::Target& target) const {
    return page().Find(target).Attribute("data-vc");
  }
  std::string Text(const ui::Target& target) const { return page().Find(target).Text(); }
  int Count(const ui::Target& target) const { return page().Find(target).Count(); }
};

TEST_F(Targets, Start) {
  EXPECT_EQ(Text(ui::Heading()), "Workshop");
  EXPECT_EQ(Text(ui::Cell("Bolt", "Stock")), "12");
  EXPECT_EQ(Text(ui::Text(ui::Contains("hre"))), "three");
  EXPECT_EQ(Text(ui::Button(ui::Regex("^Si"))), "Sign in");
  EXPECT_EQ(Text(ui::Css("li + li + li")), "three");
  EXPECT_EQ(Text(ui::Role("columnheader").First()), "Part");
  EXPECT_EQ(Count(ui::Textbox()), 2);
  EXPECT_EQ(Count(ui::Radio("Express").Within(ui::Dialog())), 1);
  EXPECT_EQ(Id(ui::Control().Within(ui::Row().Containing("Nut"))), "nut");
}

TEST_F(Targets, RefineByPlace) {
  EXPECT_EQ(Id(ui::Checkbox().SameRow("Nut")), "nut");
  EXPECT_EQ(Id(ui::Checkbox().RightOf("Bolt")), "bolt");
  EXPECT_EQ(Id(ui::Checkbox().LeftOf(ui::Node("red"))), "nut");
  EXPECT_EQ(Id(ui::Checkbox().Below(ui::Node("bolt"))), "nut");
  EXPECT_EQ(Id(ui::Checkbox().Above(ui::Node("nut"))), "bolt");
  EXPECT_EQ(Count(ui::Checkbox().SameColumn("Order")), 2);
  EXPECT_EQ(Id(ui::Checkbox().Near("12")), "bolt");
  EXPECT_EQ(Text(ui::ListItem().After("one")), "two");
  EXPECT_EQ(Text(ui::ListItem().Before("two")), "one");
  EXPECT_EQ(Text(ui::ListItem().Between("one", "three")), "two");
  EXPECT_EQ(Text(ui::ListItem().Nth(2)), "two");
  EXPECT_EQ(Text(ui::ListItem().Last()), "three");
}

TEST_F(Targets, RefineByState) {
  EXPECT_EQ(Id(ui::Checkbox().Checked()), "bolt");
  EXPECT_EQ(Id(ui::Checkbox().Unchecked()), "nut");
  EXPECT_EQ(Text(ui::Button().Disabled()), "Delete");
  EXPECT_EQ(Count(ui::Button("Delete").Enabled()), 0);
  EXPECT_EQ(Count(ui::Checkbox().Uncovered()), 2);
  EXPECT_EQ(Id(ui::Icon().Colored(ui::Color::kRed)), "red");
  page().Check(ui::Node("nut"));
  EXPECT_EQ(Id(ui::Control().Focused()), "nut");
}

using Workflows = Workshop;

TEST_F(Workflows, TakeArgumentsAndDefaults) {
  RunWorkflow("SignIn", {{"user", "Ada"}});
  EXPECT_EQ(Status().Text(), "Hello Ada, guest");
  RunWorkflow("SignIn", {{"password", ui::Secret("API_PASSWORD")}, {"user", "Bo"}});
  EXPECT_EQ(Status().Text(), "Hello Bo, open-sesame");
  RunWorkflow("ExpectParts", {{"count", 2}, {"sure", true}});
}

}  // namespace
}  // namespace vc
