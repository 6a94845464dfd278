#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/unit/thrown.h"
#include "vc_test/runtime/keys.h"
#include "vc_test/runtime/url.h"

namespace vc::runtime {
namespace {

using testing::ElementsAre;
using testing::Field;

auto Named(const std::string& name) {
  return Field(&Key::key, name);
}

TEST(Keys, ChordsHoldTheirModifiersFirst) {
  EXPECT_THAT(ParseChord("Ctrl+Shift+z"),
              ElementsAre(Named("Control"), Named("Shift"), Named("Z")));
  EXPECT_THAT(ParseChord("Control+A"), ElementsAre(Named("Control"), Named("a")));
  EXPECT_THAT(ParseChord("Shift+1"), ElementsAre(Named("Shift"), Named("!")));
  EXPECT_THAT(ParseChord("Alt++"), ElementsAre(Named("Alt"), Named("+")));
  EXPECT_THAT(ParseChord("+"), ElementsAre(Named("+")));
}

TEST(Keys, WhatIsNoKeyIsRefused) {
  for (const char* text : {"", "Control+", "a+b", "ab", "enter", "++"}) {
    EXPECT_EQ(Thrown([&] { ParseChord(text); }).code, "key.unknown") << text;
  }
  EXPECT_EQ(Thrown([] { ParseChord("Escpe"); }).fix, R"(did you mean "Escape"?)");
}

TEST(Keys, EveryPrintableCharacterHasAKeyThatTypesIt) {
  for (char c = ' '; c <= '~'; ++c) {
    const Key key = KeysFor(std::string(1, c)).at(0).at(0);
    EXPECT_EQ(key.text, std::string(1, c));
    EXPECT_NE(key.code, "") << c;
  }
}

TEST(Keys, TextIsTypedByCodePoint) {
  EXPECT_THAT(KeysFor("ß😀\n"), ElementsAre(ElementsAre(Named("ß")), ElementsAre(Named("😀")),
                                           ElementsAre(Named("Enter"))));
}

TEST(Urls, ResolveAsLinksDo) {
  EXPECT_EQ(ResolveUrl("http://h:1/app", "/x"), "http://h:1/x");
  EXPECT_EQ(ResolveUrl("http://h:1/app", "x"), "http://h:1/app/x");
  EXPECT_EQ(ResolveUrl("http://h:1/app/a.html?q", "x"), "http://h:1/app/x");
  EXPECT_EQ(ResolveUrl("http://h:1/app?q#f", "#g"), "http://h:1/app?q#g");
  EXPECT_EQ(ResolveUrl("http://h:1/app?q#f", "?r"), "http://h:1/app?r");
  EXPECT_EQ(ResolveUrl("https://h", "//other/x"), "https://other/x");
  EXPECT_EQ(ResolveUrl("", "http://h/x"), "http://h/x");
}

TEST(Urls, ScriptsAndAddressesWithoutABaseAreRefused) {
  EXPECT_EQ(Thrown([] { ResolveUrl("http://h", "JavaScript:alert(1)"); }).code, "url.invalid");
  EXPECT_EQ(Thrown([] { ResolveUrl("", "/x"); }).code, "url.invalid");
  EXPECT_EQ(Thrown([] { CheckBaseUrl("h:8080"); }).code, "url.invalid");
}

TEST(Urls, SpellATextInSeveralWays) {
  EXPECT_THAT(UrlSpellings("é &'"),
              ElementsAre("%C3%A9+%26%27", "%C3%A9%20%26'", "%C3%A9%20&%27", "%C3%A9%20&'"));
}

}  // namespace
}  // namespace vc::runtime
