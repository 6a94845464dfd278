#include <cstdlib>

#include "vc_test/base/text.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

Value ReadSecret(const Arguments& arguments) {
  const std::string name = AsText(arguments[0]);
  const char* const value = std::getenv(name.c_str());
  // CI systems give a job an empty variable for a secret that it may not read.
  if (value == nullptr || *value == '\0') {
    throw Error({.code = "secret.missing",
                 .message = "the environment variable " + name + " is not set, or is empty",
                 .guarantee = "G1",
                 .fix = "set it where the tests run"});
  }
  return Secret(value);
}

void CheckViewport(const ir::Size& size) {
  constexpr int kLargest = 10'000;
  if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > kLargest) {
    throw Error("value.invalid", "a viewport is from 1x1 to 10000x10000");
  }
}

void CheckLocale(const std::string& locale) {
  static const Pattern tag = Pattern::Regex("^[a-zA-Z]{2,3}(-[a-zA-Z0-9]{1,8})*$");
  if (!tag.Matches(locale)) {
    throw Error("value.invalid", Quote(locale) + R"( is not a locale such as "de-DE")");
  }
}

void CheckDeviceLiteral(std::string_view /*parameter*/, const ir::Expr& literal) {
  if (const auto* size = std::get_if<ir::Size>(&literal.node)) {
    CheckViewport(*size);
  } else if (const auto* locale = std::get_if<std::string>(&literal.node)) {
    CheckLocale(*locale);
  }
}

Value BuildDevice(const Arguments& arguments) {
  Device device;
  if (arguments.Has(0)) {
    device.viewport = arguments.Get<ir::Size>(0);
    CheckViewport(device.viewport);
  }
  if (arguments.Has(1)) {
    device.locale = AsText(arguments[1]);
    CheckLocale(device.locale);
  }
  if (arguments.Has(2)) {
    device.network = arguments.Get<Network>(2);
  }
  return device;
}

void AddConstant(Vocabulary& words, std::string name, const Value& value, std::string summary) {
  words.Add({.name = std::move(name), .result = TypeOf(value), .summary = std::move(summary)},
            Builder([value](const Arguments&) { return value; }));
}

}  // namespace

void AddValueWords(Vocabulary& words) {
  words.Add(
      {.name = "contains",
       .parameters = {{"text", ir::kText}},
       .result = ir::kPattern,
       .summary = "Any text that has this text in it."},
      Builder([](const Arguments& arguments) { return Pattern::Contains(AsText(arguments[0])); }));
  words.Add({.name = "secret",
             .parameters = {{"name", ir::kText}},
             .result = ir::kSecret,
             .summary = "The environment variable of that name, kept out of messages and reports."},
            Builder(ReadSecret));
  words.Add({.name = "Browser",
             .parameters = {{"viewport", ir::kSize, true},
                            {"locale", ir::kText, true},
                            {"network", ir::kNetwork, true}},
             .result = ir::kDevice,
             .summary = "The device of a scenario.",
             .check_literal = CheckDeviceLiteral},
            Builder(BuildDevice));
  for (size_t i = 0; i < locator::kColorNames.size(); ++i) {
    AddConstant(words, std::string(locator::kColorNames[i]), static_cast<locator::Color>(i),
                "A colour.");
  }
  AddConstant(words, "grey", locator::Color::kGray, "A colour.");
  AddConstant(words, "slow_4g", Network{false, Duration(150), 200'000, 93'750},
              "A network of 150 ms latency, 1.6 Mbit/s down and 750 kbit/s up.");
  AddConstant(words, "offline", Network{.offline = true}, "No network.");
}

}  // namespace vc::runtime
