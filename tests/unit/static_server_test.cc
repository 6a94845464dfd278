#include "fixtures/static_server.h"

#include <gmock/gmock.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <csignal>
#include <optional>

#include "tests/unit/scratch.h"
#include "tests/unit/thrown.h"

namespace vc::fixtures {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

// An answer as it came over the wire. No client library tidies the request or the reply.
struct Reply {
  int Status() const { return std::stoi(text.substr(text.find(' '))); }
  std::string Body() const { return text.substr(text.find("\r\n\r\n") + 4); }
  std::string Header(const std::string& name) const {
    const size_t at = text.find("\r\n" + name + ": ");
    const size_t start = at + name.size() + 4;
    return at == std::string::npos ? "" : text.substr(start, text.find('\r', start) - start);
  }

  std::string text;
};

class StaticServerTest : public testing::Test {
 protected:
  std::string Put(const std::string& name, std::string_view content) const {
    return scratch_.Write("site/" + name, content);
  }

  Fd Send(const std::string& request) const {
    const int port = std::stoi(server_->url().substr(server_->url().rfind(':') + 1));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    Fd client(socket(AF_INET, SOCK_STREAM, 0));
    EXPECT_EQ(connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
              0);
    EXPECT_EQ(send(client.get(), request.data(), request.size(), MSG_NOSIGNAL), request.size());
    return client;
  }

  static Reply ReadToEnd(const Fd& client) {
    Reply reply;
    char buffer[4096];
    for (ssize_t size = 0; (size = recv(client.get(), buffer, sizeof buffer, 0)) > 0;) {
      reply.text.append(buffer, size);
    }
    return reply;
  }

  Reply Exchange(const std::string& requests) const {
    const Fd client = Send(requests);
    shutdown(client.get(), SHUT_WR);
    return ReadToEnd(client);
  }

  static std::string Request(const std::string& start, const std::string& headers = "") {
    return start + " HTTP/1.1\r\nHost: localhost\r\n" + headers + "\r\n";
  }

  Reply Get(const std::string& target, const std::string& header = "Accept: */*") const {
    return Exchange(Request("GET " + target, header + "\r\n"));
  }

  Scratch scratch_;
  std::string index_ = Put("index.html", "home");
  std::optional<StaticServer> server_{scratch_.Path("site")};
};

TEST_F(StaticServerTest, NamesAMissingFolder) {
  const Diagnostic error = Thrown([&] { const StaticServer server(scratch_.Path("dist")); });
  EXPECT_EQ(error.code, "site.missing");
  EXPECT_THAT(error.message, HasSubstr(scratch_.Path("dist")));
  EXPECT_EQ(Thrown([&] { const StaticServer server(index_); }).code, "site.missing");
  EXPECT_EQ(Thrown([] { const StaticServer server(""); }).code, "site.missing");
}

TEST_F(StaticServerTest, ReadsFilesAfreshAndNeverCompresses) {
  EXPECT_THAT(server_->url(), testing::MatchesRegex(R"(http://127\.0\.0\.1:[0-9]+)"));
  EXPECT_EQ(Get("/").Body(), "home");
  const std::string large = std::string(300'000, 'x') + "end";
  Put("index.html", large);
  EXPECT_EQ(Get("/", "Accept-Encoding: gzip, br").Body(), large);
  EXPECT_EQ(Get("/gone", "Accept-Encoding: gzip, br").Body(), "Not found: /gone\n");
  Put("index.html", "");
  EXPECT_EQ(Get("/").Status(), 200);
  EXPECT_EQ(Get("/").Header("Content-Length"), "0");
}

TEST_F(StaticServerTest, RedirectsIntoAFolderWithTheQuery) {
  Put("my docs/index.html", "docs");
  const Reply reply = Get("/my%20docs?q=a%26b+c");
  EXPECT_EQ(reply.Status(), 302);
  EXPECT_EQ(reply.Header("Location"), "http://localhost/my%20docs/?q=a%26b+c");
  EXPECT_EQ(Get("/my%20docs/?next=/a?b=1").Body(), "docs");
}

TEST_F(StaticServerTest, FindsAwkwardNames) {
  Put("c++ 100%?#ü..txt", "found");
  EXPECT_EQ(Get("/c++%20100%25%3F%23%C3%BC..txt").Body(), "found");
}

TEST_F(StaticServerTest, KnowsMediaTypes) {
  const auto type = [&](const std::string& name, std::string_view content = "x") {
    Put(name, content);
    return Get("/" + name).Header("Content-Type");
  };
  EXPECT_EQ(type("a.mjs"), "text/javascript");
  EXPECT_EQ(type("empty.css", ""), "text/css");
  EXPECT_EQ(type("a.wasm"), "application/wasm");
  EXPECT_EQ(type("A.SVG"), "image/svg+xml");
  EXPECT_EQ(type("a.woff2"), "font/woff2");
  EXPECT_EQ(type("a.data"), "application/octet-stream");
  EXPECT_EQ(type("a.html", "<p>charset=ü"), "text/html; charset=utf-8");
  EXPECT_EQ(type("a.html", "<title>\xfc</title><META\ncharset=latin1>"), "text/html");
  EXPECT_EQ(type("a.html", "<meta http-equiv=content-type content='text/html; charset=gbk'>"),
            "text/html");
}

TEST_F(StaticServerTest, ServesRanges) {
  Put("digits", "0123456789");
  const auto range = [&](const std::string& bytes) {
    const Reply reply = Get("/digits", "Range: bytes=" + bytes);
    return std::to_string(reply.Status()) + "|" + reply.Header("Content-Range") + "|" +
           reply.Body();
  };
  EXPECT_EQ(range("2-4"), "206|bytes 2-4/10|234");
  EXPECT_EQ(range("8-"), "206|bytes 8-9/10|89");
  EXPECT_EQ(range("8-99"), "206|bytes 8-9/10|89");
  EXPECT_EQ(range("-3"), "206|bytes 7-9/10|789");
  EXPECT_EQ(range("-99"), "206|bytes 0-9/10|0123456789");
  EXPECT_EQ(range("0-1,4-5"), "200||0123456789");
  EXPECT_EQ(range("10-"), "416|bytes */10|The range lies outside the file.\n");
  EXPECT_EQ(Get("/gone", "Range: bytes=100-").Status(), 404);
}

TEST_F(StaticServerTest, ServesOnlyPlainFilesOfItsFolder) {
  scratch_.Write("private", "private");
  scratch_.Write("site-private", "private");
  for (const char* target : {"/../private", "/%2e%2e/private", "/..%2Fprivate", "/..", "-private",
                             "/index.html%00.txt"}) {
    EXPECT_EQ(Get(target).Status(), 403) << target;
  }
  ASSERT_EQ(mkfifo(scratch_.Path("site/pipe").c_str(), 0600), 0);
  EXPECT_EQ(Get("/pipe").Status(), 404);
}

TEST_F(StaticServerTest, RefusesAForeignHost) {
  const auto status = [&](const std::string& host) {
    return Exchange("GET / HTTP/1.1\r\nHost: " + host + "\r\n\r\n").Status();
  };
  for (const char* host : {"127.0.0.1:80", "LocalHost", "a.b-c.localhost:8080"}) {
    EXPECT_EQ(status(host), 200) << host;
  }
  for (const char* host : {"a.test", "localhost.a.test", "127.0.0.1.a.test", "notlocalhost", ""}) {
    EXPECT_EQ(status(host), 403) << host;
  }
}

TEST_F(StaticServerTest, KeepsAConnectionInStepAcrossMethods) {
  const Reply replies = Exchange(Request("POST /", "Content-Length: 3\r\n") + "a=1" +
                                 Request("DELETE /") + Request("HEAD /") + Request("GET /"));
  EXPECT_THAT(replies.text, testing::MatchesRegex("HTTP/1.1 405 .*HTTP/1.1 405 .*HTTP/1.1 200 .*"
                                                  "\r\n\r\nHTTP/1.1 200 .*\r\n\r\nhome"));
  EXPECT_EQ(ReadToEnd(Send(Request("GET /", "Connection: close\r\n"))).Body(), "home");
  EXPECT_EQ(Exchange("nonsense\r\n\r\n").Status(), 400);
}

TEST_F(StaticServerTest, IdleConnectionsHoldUpNeitherOthersNorTheEnd) {
  Put("large", std::string(16 << 20, 'x'));
  const Fd stalled = Send(Request("GET /large"));
  std::vector<Fd> idle(200);
  for (Fd& client : idle) {
    client = Send("");
  }
  EXPECT_EQ(Get("/").Body(), "home");
  server_.reset();
  EXPECT_EQ(ReadToEnd(idle.front()).text, "");
}

TEST_F(StaticServerTest, NeitherIgnoresNorRaisesSigpipe) {
  const auto before = std::signal(SIGPIPE, SIG_DFL);
  server_.emplace(scratch_.Path("site"));
  Put("large", std::string(16 << 20, 'x'));
  Send(Request("GET /large"));
  EXPECT_THAT(Get("/").text, EndsWith("home"));
  server_.reset();
  EXPECT_EQ(std::signal(SIGPIPE, before), SIG_DFL);
}

}  // namespace
}  // namespace vc::fixtures
