#include "tests/api/workshop.h"

namespace vc {
namespace {

class Gestures : public Workshop {
 protected:
  void SetUp() override { page().Navigate("/gestures.html"); }
};

TEST_F(Gestures, Point) {
  page().TapHolding(ui::Node("pad").At(7, 3), "Shift");
  EXPECT_EQ(Status().Text(), "click 7 true");
  page().RightClick(ui::Node("pad").At(20, 3));
  EXPECT_EQ(Status().Text(), "contextmenu 20 false");
  page().Wheel(ui::Node("pad"), 30, -10);
  EXPECT_EQ(Status().Text(), "wheel 30 -10");
  page().Drag(ui::Text("Card"), ui::Text("Tray"));
  EXPECT_EQ(Status().Text(), "Dropped");
  page().ScrollTo(ui::Text("Deep"), ui::Node("list"));
  EXPECT_EQ(page().Find(ui::Text("Deep")).Count(), 1);
}

TEST_F(Gestures, Choose) {
  page().Slide(ui::Field("Volume"), 12);
  EXPECT_EQ(page().Find(ui::Field("Volume")).Value(), "12");
  page().SelectAll(ui::Field("Grains"), {"Rye", "Spelt"});
  EXPECT_EQ(page().Find(ui::Field("Grains")).Selected(), "Rye, Spelt");
}

TEST_F(Gestures, Transfer) {
  page().Upload(ui::Field("Files"), {"workshop.h", "web/other.html"});
  EXPECT_EQ(Status().Text(), "workshop.h,other.html");
  page().Tap(ui::Link("Export"));
  EXPECT_EQ(page().DownloadName(), "order.txt");
  EXPECT_EQ(page().DownloadText(), "tea");
  page().SaveDownload();
  page().PrintToPdf();
  EXPECT_THAT(page().DownloadText(), testing::HasSubstr("Tray"));
  page().SetClipboard("copied");
  EXPECT_EQ(page().ClipboardText(), "copied");
}

}  // namespace
}  // namespace vc
