#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vc::runtime {

// "http://host:port" of an absolute URL; "" of any other.
std::string_view OriginOf(std::string_view url);

// Throws Error("url.invalid") unless `url` can be a base URL.
void CheckBaseUrl(std::string_view url);

// `url` as a link on the page at `base` would resolve. A base whose last part has no dot is a
// folder. Throws Error("url.invalid") for a relative URL without a base, and for a script.
std::string ResolveUrl(std::string_view base, std::string_view url);

// `text` as it stands in an address that a form, a script or the browser itself has escaped.
std::vector<std::string> UrlSpellings(std::string_view text);

}  // namespace vc::runtime
