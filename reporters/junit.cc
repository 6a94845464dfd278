#include "reporters/junit.h"

#include <spdlog/fmt/chrono.h>
#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <pugixml.hpp>
#include <sstream>

#include "reporters/console.h"
#include "reporters/place.h"
#include "vc_test/base/file.h"
#include "vc_test/base/text.h"

namespace vc::reporters {
namespace {

namespace fs = std::filesystem;
using evidence::Result;
using evidence::Status;

constexpr size_t kLargestReport = 30'000'000;  // GitLab refuses a larger file.
constexpr size_t kLongestText = 64 << 10;
constexpr int kLongestMessage = 1000;
constexpr std::string_view kAttachment = "[[ATTACHMENT|";

// Valid in XML, and with nothing that a CI server would take for an attachment.
std::string Harmless(std::string_view text) {
  return ReplaceAll(Printable(text), kAttachment, "[ [ATTACHMENT|");
}

// At most about `limit` bytes of the UTF-8 `text`: its start and its end.
std::string KeepEnds(std::string_view text, size_t limit) {
  if (text.size() <= limit) {
    return std::string(text);
  }
  const auto boundary = [&](size_t at) {
    while (at < text.size() && (text[at] & 0xC0) == 0x80) {
      ++at;
    }
    return at;
  };
  return fmt::format("{}\n[… cut to keep the report small …]\n{}",
                     text.substr(0, boundary(limit / 2)),
                     text.substr(boundary(text.size() - limit / 2)));
}

std::string RelativeIfBelow(const std::string& path, const std::string& base) {
  std::error_code ignored;
  const fs::path folder = fs::absolute(base, ignored).lexically_normal();
  const fs::path relative = fs::path(path).lexically_normal().lexically_relative(folder);
  return base.empty() || relative.empty() || *relative.begin() == ".." ? path : relative.string();
}

void Set(pugi::xml_node node, const char* name, std::string_view value) {
  node.append_attribute(name) = Harmless(value).c_str();
}

// pugixml's own conversions of fractions follow the locale.
void SetTime(pugi::xml_node node, std::chrono::duration<double> time) {
  Set(node, "time", fmt::format("{:.3f}", std::max(time.count(), 0.0)));
}

std::chrono::duration<double> GetTime(pugi::xml_node node) {
  const std::string_view text = node.attribute("time").value();
  double seconds = 0;
  std::from_chars(text.data(), text.data() + text.size(), seconds);
  return std::chrono::duration<double>(seconds);
}

void AddVerdict(pugi::xml_node test, const Result& result) {
  constexpr const char* kElements[] = {nullptr, "failure", "error", "skipped"};
  pugi::xml_node verdict = test.append_child(kElements[static_cast<size_t>(result.status)]);
  if (result.reason) {
    Set(verdict, "type", result.reason->code);
    Set(verdict, "message", Shorten(result.reason->message, kLongestMessage));
    verdict.text() = KeepEnds(Harmless(Render(*result.reason)), kLongestText).c_str();
  }
}

void AddOutput(pugi::xml_node test, const Result& result, const std::string& attachment_base) {
  std::string output = KeepEnds(Harmless(DescribeRecords(result)), kLongestText);
  for (const std::string& path : result.attachments) {
    output +=
        fmt::format("{}{}]]\n", kAttachment, Harmless(RelativeIfBelow(path, attachment_base)));
  }
  if (!output.empty()) {
    test.append_child("system-out").text() = output.c_str();
  }
}

// Cuts each text of `test` to `limit` bytes. Attachments, which come last, are kept.
void Shrink(pugi::xml_node test, size_t limit) {
  for (const pugi::xml_node part : test.children()) {
    const std::string_view text = part.text().get();
    const size_t attachments = std::min(text.find(kAttachment), text.size());
    if (attachments > limit) {
      const std::string kept = KeepEnds(text.substr(0, attachments), limit);
      part.text() = fmt::format("{}{}", kept, text.substr(attachments)).c_str();
    }
  }
}

// The document of one suite, as its tests are added.
class Report {
 public:
  explicit Report(std::string name)
      : name_(std::move(name)),
        suite_(document_.append_child("testsuites").append_child("testsuite")) {}

  void Add(const Result& result, const JunitOptions& options) {
    const pugi::xml_node test = suite_.append_child("testcase");
    Set(test, "name", result.name);
    Set(test, "classname", name_);
    SetTime(test, result.duration);
    const Place& place = PlaceOf(result);
    if (!options.strict && !place.file.empty()) {
      Set(test, "file", RelativeIfBelow(place.file, options.source_base));
    }
    if (!options.strict && place.span.line > 0) {
      Set(test, "line", std::to_string(place.span.line));
    }
    if (result.status != Status::kPassed) {
      AddVerdict(test, result);
    }
    AddOutput(test, result, options.attachment_base);
    if (const std::time_t started = std::chrono::system_clock::to_time_t(result.started)) {
      NoteStart(fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(started)));
    }
  }

  // Throws Error, having added nothing, unless `path` holds a report with a test in it.
  void AddFile(const std::string& path) {
    const std::string xml = ReadFile(path);
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(xml.data(), xml.size());
    const pugi::xml_node suite = document.child("testsuites").child("testsuite");
    // pugixml lets bytes through that XML forbids.
    if (!parsed || Printable(xml) != xml || !suite.child("testcase")) {
      throw Error("report.unreadable", "the file is not a whole JUnit report of a test");
    }
    for (const pugi::xml_node test : suite.children("testcase")) {
      suite_.append_copy(test);
    }
    NoteStart(suite.attribute("timestamp").value());
  }

  void SortByName() {
    std::vector<pugi::xml_node> tests(suite_.begin(), suite_.end());
    std::stable_sort(tests.begin(), tests.end(), [](pugi::xml_node a, pugi::xml_node b) {
      return std::string_view(a.attribute("name").value()) < b.attribute("name").value();
    });
    for (const pugi::xml_node test : tests) {
      suite_.append_move(test);
    }
  }

  Merged Finish() && {
    Merged report = AddTotals();
    report.xml = Serialize();
    // First the output of the tests that did not fail goes, then more and more of the rest.
    for (size_t limit = 2 * kLongestText; report.xml.size() > kLargestReport && limit > 0;
         limit /= 2) {
      for (const pugi::xml_node test : suite_.children()) {
        Shrink(test, !test.child("failure") && !test.child("error") ? 0 : limit);
      }
      report.xml = Serialize();
    }
    return report;
  }

 private:
  void NoteStart(const std::string& timestamp) {
    if (!timestamp.empty() && (started_.empty() || timestamp < started_)) {
      started_ = timestamp;
    }
  }

  Merged AddTotals() {
    Merged totals;
    std::chrono::duration<double> time{0};
    for (const pugi::xml_node test : suite_.children()) {
      ++totals.tests;
      totals.failures += test.child("failure").empty() ? 0 : 1;
      totals.errors += test.child("error").empty() ? 0 : 1;
      totals.skipped += test.child("skipped").empty() ? 0 : 1;
      time += GetTime(test);
    }
    for (pugi::xml_node node : {suite_.parent(), suite_}) {
      Set(node, "name", name_);
      node.append_attribute("tests") = totals.tests;
      node.append_attribute("failures") = totals.failures;
      node.append_attribute("errors") = totals.errors;
      SetTime(node, time);
    }
    // junit-10.xsd allows these two on <testsuite> only.
    suite_.append_attribute("skipped") = totals.skipped;
    if (!started_.empty()) {
      Set(suite_, "timestamp", started_);
    }
    return totals;
  }

  std::string Serialize() const {
    std::ostringstream xml;
    xml << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
    document_.save(xml, "  ", pugi::format_indent | pugi::format_no_declaration);
    return std::move(xml).str();
  }

  std::string name_;
  pugi::xml_document document_;
  pugi::xml_node suite_;
  std::string started_;  // Of the first test to start. In this form, text order is time order.
};

Result StandIn(const fs::path& path, const Error& error) {
  const fs::path folder = path.parent_path().filename();
  return {.name = path.filename() == "junit.xml" && !folder.empty() ? folder : path,
          .status = Status::kError,
          .reason = Diagnostic{
              .code = "report.unreadable",
              .message = fmt::format("{}: {}", path.string(), error.what()),
              .notes = {"the test most likely crashed or was killed before it could report"}}};
}

}  // namespace

std::string ToJunit(const std::string& suite, const std::vector<Result>& results,
                    const JunitOptions& options) {
  Report report(suite);
  for (const Result& result : results) {
    report.Add(result, options);
  }
  return std::move(report).Finish().xml;
}

Merged MergeJunit(const std::string& suite, const std::vector<std::string>& paths) {
  Report report(suite);
  for (const std::string& path : paths) {
    try {
      report.AddFile(path);
    } catch (const Error& error) {
      report.Add(StandIn(path, error), {});
    }
  }
  report.SortByName();
  return std::move(report).Finish();
}

}  // namespace vc::reporters
