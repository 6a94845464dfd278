#include "fixtures/app.h"

#include <gmock/gmock.h>

#include <fstream>
#include <future>
#include <list>
#include <set>

#include "fixtures/http.h"
#include "tests/unit/scratch.h"
#include "tests/unit/thrown.h"

namespace vc::fixtures {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::EndsWith;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

App Start(std::vector<std::string> flags, Duration wait = 30s) {
  flags.insert(flags.begin(), VC_TINY_APP);
  return {{.command = flags}, Deadline::In(wait)};
}

int Get(const std::string& url) {
  return ProbeHttp(url, Deadline::In(30s)).status;
}

TEST(App, IsToldItsPortInAnArgumentAndInTheEnvironment) {
  const App app = Start({"--port", "@PORT@", "--print", "at=@PORT@,@PORT@"});
  ASSERT_THAT(app.url(), MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+)"));
  const std::string port = app.url().substr(app.url().rfind(':') + 1);
  EXPECT_THAT(app.Output(), StartsWith("at=" + port + "," + port + "\n"));
  EXPECT_EQ(Get(app.url()), 200);
  EXPECT_EQ(Get(Start({}).url()), 200);
}

TEST(App, MayPrintAPortOfItsOwn) {
  const auto url = [](const char* line) { return Start({"--port", "0", "--print", line}).url(); };
  EXPECT_THAT(url("at http://127.0.0.1:{}/admin"), MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+)"));
  EXPECT_THAT(url("\xff at http://0.0.0.0:{}"), StartsWith("http://127.0.0.1:"));
  EXPECT_THAT(url("http://localhost:\x1b[1m{}\x1b[22m/"), StartsWith("http://localhost:"));
}

TEST(App, PassesOverAPrintedUrlThatKeepsSilent) {
  const Child mute({.command = {VC_TINY_APP, "--port", "0", "--mute", "--print", "{}"}});
  while (!mute.Output().ends_with('\n')) {
    ASSERT_EQ(mute.AwaitEnd(Deadline::In(1ms)), std::nullopt);
  }
  const std::string debugger = "http://127.0.0.1:" + mute.Output();
  const App app = Start({"--port", "0", "--print", debugger + "http://localhost:{}"});
  EXPECT_THAT(app.url(), StartsWith("http://localhost:"));
}

TEST(App, MayListenOnIpv6Only) {
  std::string address;
  if (!(std::ifstream("/proc/net/if_inet6") >> address)) {
    GTEST_SKIP() << "this machine has no IPv6";
  }
  EXPECT_THAT(Start({"--port", "@PORT@", "--ipv6"}).url(), StartsWith("http://[::1]:"));
  EXPECT_THAT(Start({"--port", "0", "--ipv6", "--print", "http://[::1]:{}"}).url(),
              StartsWith("http://[::1]:"));
}

TEST(App, IsReadyAtAnyAnswerButABusyOne) {
  EXPECT_EQ(Start({"--busy", "2", "--status", "500"}).Output(),
            "listening\nanswering 503\nanswering 503\nanswering 500\n");
  EXPECT_EQ(Start({"--stream"}).Output(), "listening\nanswering 200\n");
}

TEST(App, IsNotAskedThroughAProxy) {
  const App proxy = Start({"--status", "418"});
  EXPECT_EXIT(
      {
        setenv("http_proxy", proxy.url().c_str(), 1);
        unsetenv("no_proxy");
        unsetenv("NO_PROXY");
        const int status = Get(Start({}).url());
        _exit(status == 200 ? 0 : 1);
      },
      testing::ExitedWithCode(0), "");
}

TEST(App, IsStoppedWithSigterm) {
  const Scratch scratch;
  Start({"--note", scratch.Path("note")});
  EXPECT_EQ(ReadFile(scratch.Path("note")), "SIGTERM");
}

TEST(App, RunsInItsFolder) {
  const Scratch scratch;
  AppOptions options{.command = {VC_TINY_APP, "--note", "note"}, .directory = scratch.folder()};
  const auto run = [&] { const App app(options, Deadline::In(30s)); };
  run();
  EXPECT_EQ(ReadFile(scratch.Path("note")), "SIGTERM");
  options.directory = scratch.Path("gone");
  EXPECT_THAT(Thrown(run).message, EndsWith("/gone: there is no such folder"));
}

TEST(App, NamesAMissingProgram) {
  const auto start = [](const AppOptions& options) {
    return Thrown([&] { const App app(options, Deadline::In(30s)); });
  };
  EXPECT_EQ(Render(start({.command = {"./no-such-app"}})),
            "app.not-started: cannot start ./no-such-app: No such file or directory\n"
            "  fix: build the app first, or correct the program after APP or --app\n");
  EXPECT_EQ(start({}).code, "app.not-started");
}

TEST(App, ExplainsAnEarlyExit) {
  const Diagnostic error = Thrown([] { Start({"--exit", "3"}, 1h); });
  EXPECT_EQ(error.code, "app.not-started");
  EXPECT_THAT(error.message, EndsWith("tiny_app exited with status 3 before it answered"));
  EXPECT_THAT(error.notes, Contains("| no database"));
}

TEST(App, SaysWhatItTriedAtTheDeadline) {
  const Diagnostic error = Thrown([] { Start({"--never-listen"}, 200ms); });
  EXPECT_EQ(error.code, "app.not-started");
  EXPECT_THAT(error.message, HasSubstr("tiny_app was not ready within "));
  EXPECT_THAT(error.notes, Contains(StartsWith("tried GET http://127.0.0.1:")));
  EXPECT_THAT(error.fix, testing::AllOf(HasSubstr("@PORT@"), HasSubstr("flush")));
  EXPECT_EQ(Thrown([] { Start({"--port", "@PORT@", "--mute"}, 200ms); }).code, "app.not-started");
  EXPECT_EQ(Thrown([] { Start({"--status", "502"}, 200ms); }).code, "app.not-started");
}

TEST(App, ACrashIsAFailureWithItsLastWords) {
  const App app = Start({});
  EXPECT_NO_THROW(app.CheckAlive());
  EXPECT_EQ(Get(app.url() + "/crash"), 0);
  const Diagnostic failure = Thrown<Failure>([&] { app.CheckAlive(); });
  EXPECT_EQ(failure.code, "app.crashed");
  EXPECT_THAT(failure.message, HasSubstr("tiny_app was killed by signal 9"));
  EXPECT_THAT(failure.notes, Contains("| about to crash"));
}

TEST(App, ManyStartAtOnce) {
  std::vector<std::future<int>> runs(24);
  for (std::future<int>& run : runs) {
    run = std::async(std::launch::async, [] { return Get(Start({"--port", "@PORT@"}).url()); });
  }
  for (std::future<int>& run : runs) {
    EXPECT_EQ(run.get(), 200);
  }
}

// Without the lock, 700 draws would all but surely repeat a port.
TEST(PortLease, NeverSharesAPort) {
  const std::list<PortLease> leases(700);
  std::set<int> ports;
  for (const PortLease& lease : leases) {
    ports.insert(lease.port());
  }
  EXPECT_EQ(ports.size(), leases.size());
  EXPECT_GT(*ports.begin(), 10080);
}

}  // namespace
}  // namespace vc::fixtures
