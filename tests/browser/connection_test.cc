#include "vc_test/cdp/connection.h"

#include <gtest/gtest.h>

#include <deque>
#include <limits>

#include "tests/unit/thrown.h"

namespace vc::cdp {
namespace {

// Hands out the messages that it was given, and is lost after a number of calls.
struct ScriptedBrowser : Transport {
  void Send(std::string_view message) override {
    CountCall();
    sent.emplace_back(message);
  }

  std::optional<std::string> Receive(Deadline /*deadline*/) override {
    CountCall();
    if (script.empty()) {
      return flood;
    }
    std::string message = script.front();
    script.pop_front();
    return message;
  }

  void CountCall() {
    if (calls_left-- <= 0) {
      throw Error("browser.lost", "gone");
    }
  }

  std::deque<std::string> script;
  std::optional<std::string> flood;  // What follows the script, without end.
  int calls_left = std::numeric_limits<int>::max();
  std::vector<std::string> sent;
};

class ConnectionTest : public testing::Test {
 protected:
  Json Call() { return connection.Call("A.b", {}, Deadline::In(Duration::zero())); }

  ScriptedBrowser browser;
  Connection connection{browser, /*first_id=*/7};
};

TEST_F(ConnectionTest, HandsOutEventsAndSkipsOthersRepliesWhileACallWaits) {
  browser.script = {R"({"id":6,"result":{"n":0}})", R"({"method":"Unwanted.event", not even JSON)",
                    R"({"method":"A.event","params":{"n":1},"sessionId":"s"})",
                    R"({"id":7,"result":{"n":2}})"};
  std::string heard;
  connection.On("A.event", [&](const Json& event, const std::string& session) {
    heard = session + event.dump();
  });
  EXPECT_EQ(Call()["n"], 2);
  EXPECT_EQ(heard, R"(s{"n":1})");
  EXPECT_EQ(browser.sent.at(0), R"({"id":7,"method":"A.b"})");
}

TEST_F(ConnectionTest, ARefusalSilenceAndNonsenseAreErrors) {
  browser.script = {R"({"id":7,"error":{"message":"no such page"}})", "[1"};
  EXPECT_EQ(Thrown([&] { Call(); }).message, "the browser refused A.b: no such page");
  EXPECT_EQ(Thrown([&] { Call(); }).code, "browser.lost");
  EXPECT_EQ(Thrown([&] { Call(); }).message, "the browser did not answer A.b in time");
}

TEST_F(ConnectionTest, AFloodOfEventsDoesNotOutlastTheDeadline) {
  browser.flood = R"({"method":"A.event","params":{}})";
  EXPECT_EQ(Thrown([&] { Call(); }).code, "browser.lost");
}

TEST(Connection, ABrowserLostAtAnyCallIsAnError) {
  constexpr int kCallsNeeded = 3;
  for (int calls = 0; calls < kCallsNeeded; ++calls) {
    ScriptedBrowser browser;
    browser.script = {R"({"method":"A.event","params":{}})", R"({"id":1,"result":{}})"};
    browser.calls_left = calls;
    Connection connection(browser);
    EXPECT_EQ(Thrown([&] { connection.Call("A.b", {}, Deadline::Never()); }).message, "gone");
  }
}

TEST(Messages, HalfAnEmojiIsReplacedAndAWholeOneKept) {
  EXPECT_EQ(Parse(R"({"t":"\ud83d"})")["t"], "\uFFFD");
  EXPECT_EQ(Parse(R"({"t":"\ude00\ud83d\ud83d\ude00"})")["t"], "\uFFFD\uFFFD😀");
  EXPECT_EQ(Parse(R"({"t":"\\ud83d"})")["t"], R"(\ud83d)");
  EXPECT_EQ(Serialize("a\xF0"), "\"a\uFFFD\"");
}

}  // namespace
}  // namespace vc::cdp
