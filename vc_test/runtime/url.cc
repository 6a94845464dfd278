#include "vc_test/runtime/url.h"

#include <spdlog/fmt/fmt.h>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/pattern.h"
#include "vc_test/base/text.h"

namespace vc::runtime {
namespace {

// Escapes controls, spaces, all that is not ASCII, and `marks`.
std::string Escaped(std::string_view text, std::string_view marks) {
  std::string escaped;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool stays = byte > ' ' && byte < 0x7F && marks.find(c) == marks.npos;
    escaped += stays ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return escaped;
}

}  // namespace

std::string_view OriginOf(std::string_view url) {
  const size_t slashes = url.find("://");
  return slashes == url.npos ? "" : url.substr(0, url.find_first_of("/?#", slashes + 3));
}

void CheckBaseUrl(std::string_view url) {
  if (!Pattern::Regex(R"((?i)^https?://[^/?#\s]\S*$)").Matches(url)) {
    throw Error("url.invalid",
                "the base URL must be http://HOST or https://HOST, not " + Quote(url));
  }
}

std::string ResolveUrl(std::string_view base, std::string_view url) {
  static const Pattern has_scheme = Pattern::Regex("^[a-zA-Z][a-zA-Z0-9+.-]*:");
  if (has_scheme.Matches(url)) {
    if (!Pattern::Regex("(?i)^(https?://|file://|data:|about:)").Matches(url)) {
      throw Error("url.invalid",
                  "navigate opens http, https, file, data and about addresses, not " + Quote(url));
    }
    return std::string(url);
  }
  if (base.empty()) {
    throw Error({.code = "url.invalid",
                 .message = Quote(url) + " is relative, and there is no application to open it on",
                 .fix = "give SERVE, APP or BASE_URL; to vc run, --serve, --app or --base-url"});
  }
  const std::string_view origin = OriginOf(base);
  if (url.starts_with("//")) {
    return fmt::format("{}{}", origin.substr(0, origin.find("//")), url);
  }
  if (url.starts_with('/')) {
    return fmt::format("{}{}", origin, url);
  }
  if (url.empty() || url.starts_with('#') || url.starts_with('?')) {
    return fmt::format("{}{}",
                       base.substr(0, base.find_first_of(url.starts_with('?') ? "?#" : "#")), url);
  }
  std::string_view path = base.substr(0, base.find_first_of("?#")).substr(origin.size());
  const size_t last = path.rfind('/');
  if (last != path.npos && (path.ends_with('/') || path.find('.', last) != path.npos)) {
    path = path.substr(0, last);
  }
  return fmt::format("{}{}/{}", origin, path, url);
}

std::vector<std::string> UrlSpellings(std::string_view text) {
  const std::string component = R"("#$%&+,/:;<=>?@[\]^`{|})";
  return {ReplaceAll(Escaped(text, component + "!'()~"), "%20", "+"),  // By a form.
          Escaped(text, component),                                    // By encodeURIComponent().
          Escaped(text, R"("'<>)"),                                    // In a query.
          Escaped(text, R"("<>^`{|})")};                               // In a path.
}

}  // namespace vc::runtime
