#include "vc_test/harness/broker.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>
#include <list>

#include "vc_test/base/child.h"
#include "vc_test/harness/json_forms.h"
#include "vc_test/harness/local_socket.h"
#include "vc_test/harness/local_stage.h"

namespace vc::browser {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tab, first_id, target, download_folder)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(UsedTab, next_id, origins, can_be_scrubbed, has_copied)
}  // namespace vc::browser

namespace vc::harness {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SiteReport, crash, output)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Aftermath, site, browser)

namespace {

using Json = nlohmann::json;
using namespace std::chrono_literals;

constexpr const char* kStop = "stop";

// A test asks with the time that it has left, gets a tab or an error, and hands the tab back.
void Serve(Stage& stage, const Fd& test, const std::string& request) {
  constexpr size_t kMostOutput = 24 << 10;  // A message must fit the socket's buffer.
  std::unique_ptr<Lease> lease;
  try {
    lease = stage.Acquire(Deadline::In(Duration(Json::parse(request).get<int64_t>())));
  } catch (const Error& error) {
    Send(test, Dump({{"error", error.diagnostic()}}));
    return;
  } catch (const std::exception& error) {
    Send(test, Dump({{"error", Diagnostic{"internal.error", error.what()}}}));
    return;
  }
  Send(test, Dump({{"tab", lease->tab}, {"url", lease->site_url}}), lease->tab.socket);
  if (const std::optional<Message> end = Receive(test, Deadline::Never())) {
    Aftermath aftermath = lease->End(Json::parse(end->text).get<std::optional<browser::UsedTab>>());
    std::string& output = aftermath.site.output;
    output.erase(0, output.size() - std::min(output.size(), kMostOutput));
    Send(test, Dump(aftermath));
  }
}

struct Client {
  Fd socket;
  std::future<void> served;

  ~Client() { shutdown(socket.get(), SHUT_RDWR); }
};

// Returns the connection that asked it to stop, which closes when the process ends.
Fd RunBroker(const Fd& listener, const Fd& owner, const SiteOptions& site) {
  const std::unique_ptr<Stage> stage = MakeLocalStage(site, /*headed=*/false, Preparation::kAhead);
  std::list<Client> clients;
  for (;;) {
    pollfd events[] = {{listener.get(), POLLIN}, {owner.get(), POLLIN}};
    poll(events, std::size(events), -1);
    if (events[1].revents != 0) {
      _exit(0);  // Nobody waits for an orderly end, and each child's watchdog sees to the rest.
    }
    Fd socket(accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
    const std::optional<Message> request = Receive(socket, Deadline::In(socket ? 5s : 0s));
    if (request && request->text == kStop) {
      return socket;
    }
    clients.remove_if([](const Client& client) {
      return client.served.wait_for(0s) == std::future_status::ready;
    });
    if (request) {
      Client& client = clients.emplace_back();
      client.socket = std::move(socket);
      client.served = std::async(std::launch::async, [&stage, &client, text = request->text] {
        Serve(*stage, client.socket, text);
      });
    }
  }
}

// Leaves the caller's session, and closes every descriptor but the two.
void Detach(const Fd& low, const Fd& high) {
  setsid();
  const int nothing = open("/dev/null", O_RDWR);
  for (const int standard : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    dup2(nothing, standard);
  }
  close_range(STDERR_FILENO + 1, low.get() - 1, 0);
  close_range(low.get() + 1, high.get() - 1, 0);
  close_range(high.get() + 1, ~0U, 0);
}

[[noreturn]] void ThrowBrokerLost() {
  throw Error("browser.lost", "the process that keeps the browsers has gone, or does not answer");
}

class RemoteLease : public Lease {
 public:
  RemoteLease(Fd broker, Fd browser) : broker_(std::move(broker)), browser_(std::move(browser)) {}

  Aftermath End(const std::optional<browser::UsedTab>& used) override {
    Send(broker_, Dump(used));
    const std::optional<Message> reply = Receive(broker_, Deadline::In(20s));
    if (!reply) {
      ThrowBrokerLost();
    }
    return Json::parse(reply->text);
  }

 private:
  Fd broker_;
  Fd browser_;
};

class RemoteStage : public Stage {
 public:
  RemoteStage(std::string folder, Duration overtime)
      : folder_(std::move(folder)), overtime_(overtime) {}

  std::unique_ptr<Lease> Acquire(Deadline limit) override {
    Fd broker = Connect(folder_);
    Send(broker, Dump(limit.Left().count()));
    std::optional<Message> reply =
        broker ? Receive(broker, Deadline::In(limit.Left() + overtime_)) : std::nullopt;
    if (!reply) {
      ThrowBrokerLost();
    }
    const Json answer = Json::parse(reply->text);
    if (answer.contains("error")) {
      throw Error(answer["error"].get<Diagnostic>());
    }
    const int socket = reply->descriptor.get();
    auto lease = std::make_unique<RemoteLease>(std::move(broker), std::move(reply->descriptor));
    lease->tab = answer.at("tab");
    lease->tab.socket = socket;
    lease->site_url = answer.at("url");
    return lease;
  }

 private:
  std::string folder_;
  Duration overtime_;
};

}  // namespace

void StartBroker(const std::string& folder, const SiteOptions& site, pid_t owner) {
  StopBroker(folder);
  const Fd owner_ended = WatchProcess(owner);
  const Fd listener = Listen(folder);
  const pid_t broker = owner_ended ? fork() : -1;
  if (broker < 0) {
    ThrowSystemError("start the broker");
  }
  if (broker == 0) {
    Detach(owner_ended, listener);
    try {
      const Fd stopper = RunBroker(listener, owner_ended, site);
      _exit(0);
    } catch (...) {
      _exit(1);
    }
  }
}

void StopBroker(const std::string& folder) {
  if (const Fd broker = Connect(folder)) {
    Send(broker, kStop);
    Receive(broker, Deadline::In(45s));
  }
}

std::unique_ptr<Stage> ConnectToBroker(const std::string& folder, Duration overtime) {
  return Connect(folder) ? std::make_unique<RemoteStage>(folder, overtime) : nullptr;
}

}  // namespace vc::harness
