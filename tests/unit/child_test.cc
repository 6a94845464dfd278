#include "vc_test/base/child.h"

#include <gmock/gmock.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "tests/unit/scratch.h"
#include "tests/unit/thrown.h"

namespace vc {
namespace {

using namespace std::chrono_literals;

std::vector<std::string> Shell(const std::string& script) {
  return {"sh", "-c", script};
}

template <typename Condition>
bool Await(Condition holds) {
  const Deadline deadline = Deadline::In(30s);
  while (!holds() && !deadline.Passed()) {
    std::this_thread::sleep_for(1ms);
  }
  return holds();
}

bool AwaitLine(const Child& child) {
  return Await([&] { return child.Output().ends_with('\n'); });
}

// Whether every process that held the other end of `socket` is gone, or goes within `wait`.
bool IsAbandoned(const Fd& socket, Duration wait) {
  pollfd closed{.fd = socket.get(), .events = POLLRDHUP};
  return poll(&closed, 1, static_cast<int>(wait.count())) == 1;
}

TEST(Child, KeepsItsOutputAndExitStatus) {
  const Child child({.command = Shell("echo $GREETING; pwd >&2; cat; exit 3"),
                     .environment = {"GREETING=hello"},
                     .directory = "/"});
  EXPECT_EQ(child.AwaitEnd(Deadline::In(30s)), "exited with status 3");
  EXPECT_EQ(child.AwaitEnd(Deadline::In(0s)), "exited with status 3");
  EXPECT_EQ(child.Output(), "hello\n/\n");
}

TEST(Child, TellsARunningProgramFromAKilledOne) {
  const Child child({.command = {"sleep", "600"}});
  EXPECT_EQ(child.AwaitEnd(Deadline::In(1ms)), std::nullopt);
  kill(child.pid(), SIGKILL);
  EXPECT_EQ(child.AwaitEnd(Deadline::In(30s)), "was killed by signal 9 (Killed)");
}

TEST(Child, LastWordsAreFewAndPrintable) {
  const Child child({.command = Shell(R"(seq 100000; printf 'red\033[m')")});
  ASSERT_EQ(child.AwaitEnd(Deadline::In(30s)), "exited with status 0");
  const std::vector<std::string> words = child.LastWords();
  ASSERT_EQ(words.size(), 20);
  EXPECT_EQ(words.front(), "| 99982");
  EXPECT_EQ(words.back(), R"(| red\u001b[m)");
}

TEST(Child, AMissingProgramIsAnErrorAndLeavesNoScratchFolder) {
  const Scratch scratch;
  const Diagnostic error =
      Thrown([&] { const Child child({.command = {"./missing"}, .scratch = scratch.folder()}); });
  EXPECT_EQ(Render(error), "system.error: cannot start ./missing: No such file or directory\n");
  EXPECT_FALSE(std::filesystem::exists(scratch.folder()));
}

TEST(Child, EndsItsGrandchildren) {
  std::pair<Fd, Fd> ends = MakeSocketPair();
  {
    const Child child({.command = Shell("sleep 600 &"), .descriptors = {ends.second.get()}});
    ends.second = Fd();
    ASSERT_EQ(child.AwaitEnd(Deadline::In(30s)), "exited with status 0");
    EXPECT_FALSE(IsAbandoned(ends.first, 0s));
  }
  EXPECT_TRUE(IsAbandoned(ends.first, 0s));
}

TEST(Child, GivesTheWholeGroupTimeAfterSigterm) {
  const Scratch scratch;
  {
    const Child child({.command = Shell("(trap 'sleep 0.05; echo saved > note; exit' TERM; echo;"
                                        " while :; do sleep 0.01; done) & wait"),
                       .directory = scratch.folder(),
                       .grace = 30s});
    ASSERT_TRUE(AwaitLine(child));
  }
  EXPECT_EQ(ReadFile(scratch.Path("note")), "saved\n");
}

TEST(Child, KillsWhatIgnoresSigterm) {
  std::pair<Fd, Fd> ends = MakeSocketPair();
  {
    const Child child({.command = Shell("trap '' TERM; echo; sleep 600"),
                       .descriptors = {ends.second.get()},
                       .grace = 20ms});
    ends.second = Fd();
    ASSERT_TRUE(AwaitLine(child));
  }
  EXPECT_TRUE(IsAbandoned(ends.first, 0s));
}

TEST(Child, LeavesNothingAfterItsOwnerIsKilled) {
  const Scratch scratch;
  scratch.Write("profile/cookies", "data");
  std::pair<Fd, Fd> ends = MakeSocketPair();
  const auto own_and_die = [&] {
    const Child child({.command = Shell("trap '' TERM; sleep 600 & echo; wait"),
                       .descriptors = {ends.second.get()},
                       .scratch = scratch.folder(),
                       .grace = 100ms});
    if (AwaitLine(child)) {
      std::raise(SIGKILL);
    }
  };
  EXPECT_EXIT(own_and_die(), testing::KilledBySignal(SIGKILL), "");
  ends.second = Fd();
  EXPECT_TRUE(IsAbandoned(ends.first, 30s));
  EXPECT_TRUE(Await([&] { return !std::filesystem::exists(scratch.folder()); }));
}

TEST(Child, NoticesTheEndWhereSigchldIsIgnored) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  {
    const Child child({.command = {"sleep", "600"}});
    kill(child.pid(), SIGKILL);
    EXPECT_TRUE(Await([&] { return child.AwaitEnd(Deadline::In(0s)) == "ended"; }));
  }
  std::signal(SIGCHLD, before);
}

TEST(MakeScratchFolder, BlamesABadTmpdir) {
  const auto make = [] {
    setenv("TMPDIR", "/no/such/folder", 1);
    std::fputs(Render(Thrown(MakeScratchFolder)).c_str(), stderr);
    _exit(0);
  };
  EXPECT_EXIT(make(), testing::ExitedWithCode(0), "system.error: .*set TMPDIR");
}

TEST(FindProgram, FindsOnlyWhatCanBeRun) {
  const Scratch scratch;
  EXPECT_THAT(FindProgram("sh"), testing::EndsWith("/sh"));
  EXPECT_EQ(FindProgram("/bin/sh"), "/bin/sh");
  EXPECT_EQ(FindProgram("vc-no-such-program"), "");
  EXPECT_EQ(FindProgram(scratch.folder()), "");
  EXPECT_EQ(FindProgram(scratch.Write("text", "")), "");
}

}  // namespace
}  // namespace vc
