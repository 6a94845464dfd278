// A web server that starts and ends in the ways that real ones do.
//
//   --port N        binds N, without SO_REUSEADDR; the default is $PORT
//   --ipv6          on ::1, and not on 127.0.0.1
//   --print TEXT    prints TEXT once it listens, with its port in place of {}
//   --status N      its answer to GET /
//   --busy N        answers the first N requests with 503
//   --stream        never ends an answer
//   --mute          listens, and never answers
//   --never-listen
//   --exit N        ends at once, with that status
//   --note FILE     writes FILE on SIGTERM
//
// GET /crash kills it.

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

class Flags {
 public:
  Flags(int argc, char** argv) : words_(argv, argv + argc) {}

  bool Has(std::string_view name) const { return Find(name) != words_.end(); }

  const char* Get(std::string_view name, const char* fallback) const {
    return words_.end() - Find(name) > 1 ? Find(name)[1] : fallback;
  }

  int Number(std::string_view name, const char* fallback) const {
    const char* const text = Get(name, fallback);
    return text != nullptr ? std::stoi(text) : 0;
  }

 private:
  std::vector<const char*>::const_iterator Find(std::string_view name) const {
    return std::find(words_.begin(), words_.end(), name);
  }

  std::vector<const char*> words_;
};

const char* note_path = "";

void NoteAndExit(int /*signal*/) {
  const int note = open(note_path, O_WRONLY | O_CREAT, 0600);
  _exit(write(note, "SIGTERM", 7) == 7 ? 0 : 1);
}

[[noreturn]] void Idle() {
  while (true) {
    pause();
  }
}

// Sets `port` to the one that was bound.
int Listen(bool ipv6, int& port) {
  sockaddr_in v4{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  sockaddr_in6 v6{.sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_addr = in6addr_loopback};
  auto* const address = ipv6 ? reinterpret_cast<sockaddr*>(&v6) : reinterpret_cast<sockaddr*>(&v4);
  socklen_t size = ipv6 ? sizeof v6 : sizeof v4;
  const int listener = socket(address->sa_family, SOCK_STREAM, 0);
  if (bind(listener, address, size) != 0 || listen(listener, SOMAXCONN) != 0) {
    std::perror("cannot listen");
    std::exit(1);
  }
  getsockname(listener, address, &size);
  port = ntohs(ipv6 ? v6.sin6_port : v4.sin_port);
  return listener;
}

void Announce(std::string text, int port) {
  if (const size_t at = text.find("{}"); at != std::string::npos) {
    text.replace(at, 2, std::to_string(port));
  }
  std::puts(text.c_str());
}

void Answer(int client, int status) {
  char request[4096] = {};
  if (read(client, request, sizeof request - 1) > 0 &&
      std::string_view(request).starts_with("GET /crash ")) {
    std::puts("about to crash");
    std::raise(SIGKILL);  // Unlike a fault, it leaves no core file.
  }
  dprintf(client, "HTTP/1.1 %d Tiny\r\nConnection: close\r\n\r\nhello", status);
}

}  // namespace

int main(int argc, char** argv) {
  const Flags flags(argc, argv);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  note_path = flags.Get("--note", "");
  std::signal(SIGTERM, NoteAndExit);
  if (flags.Has("--exit")) {
    std::fputs("no database\n", stderr);
    return flags.Number("--exit", "0");
  }
  if (flags.Has("--never-listen")) {
    Idle();
  }
  int port = flags.Number("--port", std::getenv("PORT"));
  const int listener = Listen(flags.Has("--ipv6"), port);
  Announce(flags.Get("--print", "listening"), port);
  if (flags.Has("--mute")) {
    Idle();
  }
  for (int served = 0;; ++served) {
    const int client = accept(listener, nullptr, nullptr);
    const int status = served < flags.Number("--busy", "0") ? 503 : flags.Number("--status", "200");
    std::printf("answering %d\n", status);
    Answer(client, status);
    if (!flags.Has("--stream")) {
      close(client);
    }
  }
}
