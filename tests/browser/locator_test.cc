#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <random>
#include <set>

#include "vc_test/locator/resolve.h"

namespace vc::locator {
namespace {

using Kind = Refinement::Kind;
using Handles = std::set<int>;

// Laws of the locator, on pages that are made up as facts.
class LocatorLaw : public testing::Test {
 protected:
  static void SetUpTestSuite() { setenv("RC_PARAMS", "seed=20 max_success=400", /*replace=*/0); }

  static void Check(const std::function<void()>& law) { EXPECT_TRUE(rc::check(law)); }
};

int Below(int limit) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

// On a coarse grid, so that ties and touching edges are common.
Extent AnyExtent() {
  const double low = Below(6) * 20;
  return {low, low + (Below(3) + 1) * 15};
}

// Buttons and texts, some of them in rows. A node's handle is its first index.
std::vector<Node> AnyPage() {
  std::vector<Node> nodes = {{}, {.handle = 1, .parent = 0, .is_row = true}};
  nodes.push_back({.handle = 2, .parent = 0, .is_row = true});
  for (int count = Below(10) + 3; count > 0; --count) {
    Node node{.handle = static_cast<int>(nodes.size()),
              .parent = Below(2) * Below(3),
              .role = Below(3) == 0 ? "text" : "button",
              .box = {AnyExtent(), AnyExtent()},
              .disabled = Below(3) == 0};
    if (node.role == "text") {
      node.text = Below(2) == 0 ? "A" : "B";
      node.glyphs = {node.box};
    }
    nodes.push_back(node);
  }
  return nodes;
}

Refinement Relation(Kind kind, const std::string& anchor = "A") {
  return {kind, {TextTarget(Pattern::Exact(anchor))}};
}

Refinement AnyRefinement() {
  const auto kind =
      *rc::gen::element(Kind::kSameRow, Kind::kRightOf, Kind::kLeftOf, Kind::kSameColumn,
                        Kind::kBelow, Kind::kAbove, Kind::kAfter, Kind::kBefore, Kind::kBetween,
                        Kind::kNear, Kind::kEnabled, Kind::kFirst, Kind::kLast, Kind::kNth);
  if (kind >= Kind::kEnabled) {
    return {.kind = kind, .position = Below(3) + 1};
  }
  Refinement relation = Relation(kind, Below(2) == 0 ? "A" : "B");
  if (kind == Kind::kBetween) {
    relation.anchors.push_back(TextTarget(Pattern::Exact("B")));
  }
  return relation;
}

Target Buttons() {
  return {.start = {.kind = Start::Kind::kRole, .key = "button"}};
}

Target AnyTarget() {
  Target target = Buttons();
  for (int count = Below(3); count > 0; --count) {
    target = target.With(AnyRefinement());
  }
  return target;
}

Handles Fits(const std::vector<Node>& nodes, const Target& target, bool right_to_left = false) {
  const auto with_role = [&](const std::string& role) {
    std::vector<int> found;
    for (size_t i = 0; i < nodes.size(); ++i) {
      if (nodes[i].role == role) {
        found.push_back(static_cast<int>(i));
      }
    }
    return found;
  };
  Query query;
  query.Add(target);
  Facts facts{.right_to_left = right_to_left, .nodes = nodes, .runs = with_role("text")};
  for (const Probe& probe : query.probes) {
    facts.found.push_back(with_role(probe.start.text ? "text" : "button"));
  }
  const Snapshot page(query, facts);
  Handles handles;
  for (const Match& match : Resolve(page, target)) {
    handles.insert(page[match.item.node].handle);
  }
  return handles;
}

std::vector<Node> Moved(std::vector<Node> nodes, const std::function<Box(const Box&)>& move) {
  for (Node& node : nodes) {
    node.box = move(node.box);
    std::transform(node.glyphs.begin(), node.glyphs.end(), node.glyphs.begin(), move);
  }
  return nodes;
}

Box Mirrored(const Box& box) {
  return {box.x.Mirrored(), box.y};
}

TEST_F(LocatorLaw, TheOrderOfThePagesReportDoesNotMatter) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Target target = AnyTarget().With(AnyRefinement());
    std::vector<Node> shuffled = page;
    std::shuffle(shuffled.begin() + 3, shuffled.end(), std::mt19937(Below(1000)));
    RC_ASSERT(Fits(shuffled, target) == Fits(page, target));
  });
}

TEST_F(LocatorLaw, ARefinementNeverAddsElements) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Target target = AnyTarget();
    const Handles before = Fits(page, target);
    const Handles after = Fits(page, target.With(AnyRefinement()));
    RC_ASSERT(std::includes(before.begin(), before.end(), after.begin(), after.end()));
  });
}

TEST_F(LocatorLaw, ScrollingChangesNothing) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Target target = AnyTarget().With(AnyRefinement());
    const auto scroll = [](const Box& box) {
      return Box{{box.x.low - 64, box.x.high - 64}, {box.y.low + 4096, box.y.high + 4096}};
    };
    RC_ASSERT(Fits(Moved(page, scroll), target) == Fits(page, target));
  });
}

TEST_F(LocatorLaw, AMirrorSwapsLeftAndRight) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Refinement ordinal{.kind = Kind::kNth, .position = Below(2) + 1};
    const Target left = Buttons().With(Relation(Kind::kLeftOf));
    const Target right = Buttons().With(Relation(Kind::kRightOf));
    RC_ASSERT(Fits(Moved(page, Mirrored), left) == Fits(page, right));
    RC_ASSERT(Fits(Moved(page, Mirrored), left.With(ordinal)) == Fits(page, right.With(ordinal)));
  });
}

TEST_F(LocatorLaw, AMirroredPageReadsTheSameFromRightToLeft) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Target target = Buttons().With(*rc::gen::element(0, 1) == 0 ? Relation(Kind::kAfter)
                                                                      : Refinement{Kind::kFirst});
    RC_ASSERT(Fits(Moved(page, Mirrored), target, /*right_to_left=*/true) == Fits(page, target));
  });
}

TEST_F(LocatorLaw, EveryElementHasAPositionAndNoneLiesPastTheEnd) {
  Check([] {
    const std::vector<Node> page = AnyPage();
    const Handles all = Fits(page, Buttons());
    const int count = static_cast<int>(all.size());
    Handles reached;
    for (int position = 1; position <= count; ++position) {
      reached.merge(Fits(page, Buttons().With({.kind = Kind::kNth, .position = position})));
    }
    RC_ASSERT(reached == all);
    RC_ASSERT(Fits(page, Buttons().With({.kind = Kind::kNth, .position = count + 1})).empty());
  });
}

TEST_F(LocatorLaw, NothingChoosesBetweenTwinsInOnePlace) {
  Check([] {
    std::vector<Node> page = AnyPage();
    const Node original = page.back();
    RC_PRE(original.role == "button");
    page.push_back(original);
    const int twin = ++page.back().handle;
    const Handles fitting = Fits(page, AnyTarget().With(AnyRefinement()));
    RC_ASSERT(fitting.contains(twin) == fitting.contains(original.handle));
  });
}

TEST(Color, IsNamedAsAPersonWould) {
  const std::pair<Paint, Color> swatches[] = {
      {{220, 53, 69}, Color::kRed},     {{127, 29, 29}, Color::kRed},
      {{253, 126, 20}, Color::kOrange}, {{255, 193, 7}, Color::kYellow},
      {{25, 135, 84}, Color::kGreen},   {{187, 247, 208}, Color::kGreen},
      {{13, 110, 253}, Color::kBlue},   {{111, 66, 193}, Color::kPurple},
      {{236, 72, 153}, Color::kPink},   {{100, 116, 139}, Color::kGray},
      {{17, 24, 39}, Color::kBlack},    {{250, 250, 250}, Color::kWhite}};
  for (const auto& [paint, color] : swatches) {
    EXPECT_EQ(NameColor({paint}), color) << +paint.red << " " << +paint.green << " " << +paint.blue;
  }
}

TEST(Color, AHueStandsOutUnlessItIsASpeck) {
  EXPECT_EQ(NameColor({{255, 255, 255, 0.8}, {0, 128, 0, 0.2}}), Color::kGreen);
  EXPECT_EQ(NameColor({{255, 255, 255, 0.99}, {0, 128, 0, 0.01}}), Color::kWhite);
}

}  // namespace
}  // namespace vc::locator
