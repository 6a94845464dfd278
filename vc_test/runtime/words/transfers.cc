#include <unistd.h>

#include <filesystem>

#include "vc_test/base/file.h"
#include "vc_test/base/text.h"
#include "vc_test/runtime/pursuit.h"
#include "vc_test/runtime/words/words.h"

namespace vc::runtime {
namespace {

namespace fs = std::filesystem;

const ir::Signature::Parameter kName = {"name", ir::kText | ir::kPattern, true};

// The absolute path of a file that the scenario brings along.
std::string FindFile(const std::string& source_folder, const Value& written) {
  const std::string name = AsText(written);
  std::error_code ignored;
  const fs::path path = fs::absolute(fs::path(source_folder) / name, ignored);
  if (name.find('\0') != name.npos || !fs::is_regular_file(path, ignored) ||
      access(path.c_str(), R_OK) != 0) {
    throw Error({.code = "file.unreadable",
                 .message = Quote(path.string()) + " is not a file that can be read",
                 .fix = "a relative path counts from the folder of the scenario's file"});
  }
  // The browser refuses a path with ".." in it. The last part stays, because the page sees it.
  return fs::canonical(path.parent_path()) / path.filename();
}

void Upload(const Arguments& arguments, Session& session) {
  std::vector<std::string> paths;
  for (size_t i = 1; i < arguments.size(); ++i) {
    paths.push_back(FindFile(session.options().source_folder, arguments[i]));
  }
  Quarry quarry{AsSpot(arguments[0])};
  quarry.query.hidden_files = !IsPresent(session, quarry.spot.target);
  Pursue(session, quarry, [&](const locator::Node&) {
    return [&](const locator::Snapshot&, const Choice& choice) {
      return session.BeginAct().transfers().Upload(choice, paths, session.options().wait);
    };
  });
}

std::optional<Pattern> NameAt(const Arguments& arguments, size_t index) {
  return arguments.Has(index) ? std::optional(AsPattern(arguments[index])) : std::nullopt;
}

void SaveDownload(const Arguments& arguments, Session& session) {
  const std::string& folder = session.options().evidence_folder;
  if (folder.empty()) {
    throw Error({.code = "evidence.missing",
                 .message = "this run has no evidence folder to save a download in",
                 .fix = "give it one: vc run --evidence DIR"});
  }
  session.Settle(Settling::kStrict);
  std::string why;
  const Download* download = session.downloads().Find(NameAt(arguments, 1), why);
  for (const Deadline deadline = Deadline::In(session.options().wait); download == nullptr;) {
    if (deadline.Passed()) {
      throw Failure(
          {.code = "download.missing", .message = why, .notes = session.downloads().Describe()});
    }
    session.AwaitChange(deadline);
    download = session.downloads().Find(NameAt(arguments, 1), why);
  }
  const std::string name = arguments.Has(0) ? AsText(arguments[0]) : download->name;
  session.downloads().Save(*download, folder + "/downloads", session.journal().Redact(name));
}

void PrintToPdf(const Arguments& arguments, Session& session) {
  session.Settle(Settling::kStrict);
  std::string pdf = session.BeginAct().PrintToPdf();
  session.downloads().Add({.name = arguments.Has(0) ? AsText(arguments[0]) : "page.pdf",
                           .state = Download::State::kFinished,
                           .bytes = std::move(pdf)});
}

std::vector<std::string> ListDownloads(const View& view) {
  return view.incidents.downloads.Describe();
}

using Property = std::function<Value(const Download&, const Arguments&, const View&)>;

void AddProperty(Vocabulary& words, ir::Signature signature, Property property) {
  signature.parameters.push_back(kName);
  const auto read = [property = std::move(property)](const Arguments& arguments, const View& view) {
    std::string why;
    const Download* const download =
        view.incidents.downloads.Find(NameAt(arguments, arguments.size() - 1), why);
    return download != nullptr ? property(*download, arguments, view) : Unanswered{why};
  };
  words.Add(std::move(signature),
            Observer{.read = read, .timing = Observer::Timing::kSettled, .details = ListDownloads});
}

Value ReadText(const Download& download, const Arguments& /*arguments*/, const View& /*view*/) {
  const std::optional<std::string>& text = download.Text();
  if (!text) {
    return Unanswered{Quote(download.name) + " is neither UTF-8 text nor a PDF"};
  }
  return download.IsPdf() ? Value(Prose{Fold(*text)}) : *text;
}

void AddDownloadWords(Vocabulary& words) {
  AddProperty(
      words,
      {.name = "download.name",
       .result = ir::kText,
       .summary =
           "The name of the file that the last act has downloaded, or of the latest so called."},
      [](const Download& download, const Arguments&, const View&) { return download.name; });
  AddProperty(words,
              {.name = "download.text",
               .result = ir::kText,
               .summary = "The text of that file, if it is UTF-8 or a PDF."},
              ReadText);
  AddProperty(words,
              {.name = "download.size", .result = ir::kNumber, .summary = "Its size in bytes."},
              [](const Download& download, const Arguments&, const View&) {
                return static_cast<double>(download.path.empty() ? download.Bytes().size()
                                                                 : fs::file_size(download.path));
              });
  AddProperty(words,
              {.name = "download.same_as",
               .parameters = {{"path", ir::kText}},
               .result = ir::kBoolean,
               .summary = "Whether it has the same bytes as a file beside the scenario."},
              [](const Download& download, const Arguments& arguments, const View& view) {
                return download.Bytes() == ReadFile(FindFile(view.source_folder, arguments[0]));
              });
  words.Add({.name = "downloads.count",
             .parameters = {kName},
             .result = ir::kNumber,
             .summary = "How many downloads of the test have finished."},
            Observer{.read =
                         [](const Arguments& arguments, const View& view) {
                           return static_cast<double>(
                               view.incidents.downloads.CountFinished(NameAt(arguments, 0)));
                         },
                     .timing = Observer::Timing::kSettled,
                     .details = ListDownloads});
  words.Add({.name = "save_download",
             .parameters = {{"as", ir::kText, true}, kName},
             .summary = "Keeps a download in the test's evidence folder."},
            Action(SaveDownload));
}

void AddClipboardWords(Vocabulary& words) {
  words.Add({.name = "set_clipboard",
             .parameters = {{"text", ir::kText | ir::kNumber | ir::kSecret}},
             .summary = "Puts a text on the clipboard."},
            Action([](const Arguments& arguments, Session& session) {
              session.BeginAct().transfers().WriteClipboard(AsText(arguments[0]));
            }));
  words.Add(
      {.name = "clipboard.text",
       .result = ir::kText,
       .summary = "The text on the clipboard, exactly."},
      Observer{
          .ask = [](const Arguments&, locator::Query& query) { query.clipboard = true; },
          .read =
              [](const Arguments&, const View& view) {
                const std::optional<std::string>& text = view.page.facts().clipboard;
                return text ? Value(*text)
                            : Unanswered{
                                  "the clipboard cannot be read from the frame that has the focus"};
              }});
}

}  // namespace

void AddTransferWords(Vocabulary& words) {
  words.Add(
      {.name = "upload",
       .parameters = {{"target", ir::kTarget},
                      {.name = "path", .accepts = ir::kText, .repeats = true}},
       .summary = "Gives files to a file input, to what holds one, or to what opens a chooser."},
      Action(Upload));
  words.Add({.name = "print_to_pdf",
             .parameters = {{"name", ir::kText, true}},
             .summary = "Prints the page. The PDF counts as a download."},
            Action(PrintToPdf));
  words.Add({.name = "prints.count",
             .result = ir::kNumber,
             .summary = "How often a page has asked to be printed."},
            Observer{.read =
                         [](const Arguments&, const View& view) {
                           return static_cast<double>(view.incidents.print_count);
                         },
                     .timing = Observer::Timing::kSettled});
  AddDownloadWords(words);
  AddClipboardWords(words);
}

}  // namespace vc::runtime
