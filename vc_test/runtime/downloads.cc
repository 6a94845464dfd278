#include "vc_test/runtime/downloads.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <filesystem>

#include "vc_test/base/child.h"
#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"

namespace vc::runtime {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMostBytes = 256 << 20;

std::string TextOfPdf(const std::string& pdf) {
  if (FindProgram("pdftotext").empty()) {
    throw Error({.code = "tool.missing",
                 .message = "reading the text of a PDF needs pdftotext, which is not on PATH",
                 .fix = "install it (on Debian: apt install poppler-utils)"});
  }
  const std::string folder = MakeScratchFolder();
  WriteFile(folder + "/in.pdf", pdf);
  const Child reader({.command = {"pdftotext", "-layout", "-nopgbrk", "in.pdf", "out.txt"},
                      .directory = folder,
                      .scratch = folder});
  const std::optional<std::string> end = reader.AwaitEnd(Deadline::In(std::chrono::seconds(20)));
  if (end != "exited with status 0") {
    throw Failure({.code = "download.unreadable",
                   .message = "the PDF cannot be read: pdftotext " + end.value_or("does not end"),
                   .notes = reader.LastWords()});
  }
  return ReadFile(folder + "/out.txt", kMostBytes);
}

bool Fits(const Download& download, const std::optional<Pattern>& name) {
  return !name || name->Matches(Fold(download.name));
}

// One part of a path, which is not hidden, not an option and short enough for any file system.
fs::path PlainName(const std::string& name) {
  constexpr int kLongestStem = 48;
  constexpr int kLongestExtension = 10;
  std::string plain = Fold(Printable(name));
  std::replace_if(
      plain.begin(), plain.end(),
      [](char c) { return std::string_view(R"(/\:*?"<>|[])").find(c) != std::string_view::npos; },
      '_');
  if (plain.empty() || plain.starts_with('.') || plain.starts_with('-')) {
    plain.insert(0, "_");
  }
  const fs::path path = plain;
  return fmt::format("{}{}", SliceCodePoints(path.stem().string(), 0, kLongestStem),
                     SliceCodePoints(path.extension().string(), 0, kLongestExtension));
}

}  // namespace

const std::string& Download::Bytes() const {
  if (!bytes) {
    bytes = ReadFile(path, kMostBytes);
  }
  return *bytes;
}

const std::optional<std::string>& Download::Text() const {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (!text && IsPdf()) {
    text = TextOfPdf(Bytes());
  } else if (!text && FindInvalidUtf8(Bytes()) == std::string::npos &&
             Bytes().find('\0') == std::string::npos) {
    text = Bytes().substr(Bytes().starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
  }
  return text;
}

const Download* Downloads::Find(const std::optional<Pattern>& name, std::string& why) const {
  const auto found = std::find_if(all_.rbegin(), all_.rend(),
                                  [&](const Download& download) { return Fits(download, name); });
  const size_t recent = all_.size() - before_act_;
  if (!name && recent != 1) {
    why = recent == 0
              ? "the last act has started no download"
              : fmt::format("the last act has started {} downloads, so one must be named", recent);
  } else if (name && found == all_.rend()) {
    why = "no download is called " + name->ToSource();
  } else if (found->state != Download::State::kFinished) {
    why = fmt::format("the download of {} has {}", Quote(found->name),
                      found->state == Download::State::kFailed ? "failed" : "not finished");
  } else {
    return &*found;
  }
  return nullptr;
}

int Downloads::CountFinished(const std::optional<Pattern>& name) const {
  return static_cast<int>(std::count_if(all_.begin(), all_.end(), [&](const Download& download) {
    return download.state == Download::State::kFinished && Fits(download, name);
  }));
}

std::vector<std::string> Downloads::Describe() const {
  constexpr size_t kMostListed = 8;
  constexpr const char* kStates[] = {"downloading", "downloaded", "failed"};
  std::vector<std::string> lines;
  for (size_t i = all_.size() - std::min(all_.size(), kMostListed); i < all_.size(); ++i) {
    lines.push_back(fmt::format("{}: {}{}", kStates[static_cast<size_t>(all_[i].state)],
                                Quote(all_[i].name), i < before_act_ ? ", by an earlier act" : ""));
  }
  return lines;
}

void Downloads::Save(const Download& download, const std::string& folder, const std::string& name) {
  const fs::path plain = PlainName(name);
  fs::path path = folder / plain;
  std::error_code ignored;
  for (int copy = 2; fs::exists(path, ignored); ++copy) {
    path.replace_filename(
        fmt::format("{} ({}){}", plain.stem().string(), copy, plain.extension().string()));
  }
  WriteFile(path, download.path.empty() ? download.Bytes() : ReadFile(download.path, kMostBytes));
  saved_.push_back(path);
}

}  // namespace vc::runtime
