#include <CLI/CLI.hpp>
#include <filesystem>
#include <iostream>

#include "vc_test/base/child.h"
#include "vc_test/cli/commands.h"
#include "vc_test/ir/json.h"

namespace vc::cli {
namespace {

// Declares the commands. Parsing the command line then runs the one that it names.
class CommandLine {
 public:
  CommandLine() {
    app_.require_subcommand(0, 1);  // So that the error for an unknown one names it.
    app_.set_version_flag("--version", VC_VERSION);
    AddRun();
    AddCheckAndBuild();
    AddTools();
    Add(app_, "schema", "Print the JSON Schema of the IR", [] {
      std::cout << ir::JsonSchema();
      return kExitOk;
    });
    Add(app_, "vocabulary", "Print every word of the language", PrintVocabulary);
    AddSuite();
  }

  int Execute(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
      if (!command_) {
        throw CLI::RequiredError::Subcommand(1);
      }
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kExitOk : kExitBadInput;
    }
    return command_();
  }

 private:
  CLI::App& Add(CLI::App& parent, const char* name, const char* summary,
                std::function<int()> command) {
    return *parent.add_subcommand(name, summary)->callback([this, command = std::move(command)] {
      command_ = command;
    });
  }

  void AddPaths(CLI::App& command) {
    command.add_option("PATH", run_.paths, ".vc or .vc.json files, or folders of them")->required();
  }

  // One value a flag, so that a path after it stays a path.
  static CLI::Option* AddList(CLI::App& command, const char* name, std::vector<std::string>& values,
                              const char* help = "") {
    return command.add_option(name, values, help)->allow_extra_args(false);
  }

  static void AddDuration(CLI::App& command, const char* name, std::optional<Duration>& value,
                          const char* help) {
    const auto read = [name, &value](const std::string& text) {
      value = ParseDuration(text);
      if (!value || *value <= Duration::zero()) {
        throw CLI::ValidationError(name, "give a duration with its unit, such as 5s or 1500ms");
      }
    };
    command.add_option_function<std::string>(name, read, help)->type_name("DURATION");
  }

  void AddRun() {
    CLI::App& run = Add(app_, "run", "Run scenarios in a browser", [this] {
      // A program with its arguments is split as a shell would, but no shell runs it.
      const bool is_one_word = app_command_.empty() || !FindProgram(app_command_).empty();
      std::vector<std::string> words =
          is_one_word ? std::vector{app_command_} : CLI::detail::split_up(app_command_);
      if (!app_command_.empty()) {
        run_.site.app.insert(run_.site.app.begin(), words.begin(), words.end());
      }
      return Run(run_);
    });
    AddPaths(run);
    auto* serve = run.add_option("--serve", run_.site.serve, "Serve this folder")->type_name("DIR");
    auto* app =
        run.add_option("--app", app_command_,
                       "Start this program for each test; it may have arguments, with @PORT@")
            ->type_name("PROGRAM")
            ->excludes(serve);
    AddList(run, "--app-arg", run_.site.app, "One more argument for the program")
        ->type_name("ARG")
        ->needs(app);
    run.add_flag("--shared", run_.site.shared, "Start the program once, for all tests")->needs(app);
    run.add_option("--base-url", run_.site.base_url, "Test what already runs there")
        ->type_name("URL")
        ->excludes(serve, app);
    AddDuration(run, "--timeout", run_.wait, "The default wait (5s)");
    run.add_option("-j,--jobs", run_.jobs, "Run this many at a time (1)")
        ->check(CLI::Range(1, 256))
        ->type_name("N");
    run.add_option("--filter", run_.filter, "Run only those whose name matches")->type_name("GLOB");
    run.add_option("--junit", run_.junit, "Write a JUnit report")->type_name("FILE");
    run.add_option("--junit-dialect", run_.junit_dialect, "strict leaves out file and line")
        ->check(CLI::IsMember({"rich", "strict"}));
    run.add_option("--junit-attachment-base", run_.junit_attachment_base,
                   "Name attachments relative to this folder")
        ->type_name("DIR");
    run.add_option("--evidence", run_.evidence, "Keep each run's records and screenshot here")
        ->type_name("DIR");
    AddList(run, "--param", run_.parameters, "An argument for the workflow")
        ->type_name("NAME=VALUE");
    run.add_option("--out", run_.out, "Write its values and tables, as JSON")->type_name("FILE");
    AddDuration(run, "--slow-mo", run_.slow_motion,
                "Pause before each act, to watch with --headed");
    run.add_flag("--headed", run_.headed, "Show the browser");
    run.add_flag("--json", run_.json, "Print a JSON object a line, for each scenario");
  }

  void AddCheckAndBuild() {
    CLI::App& check = Add(app_, "check", "Check scenarios, without a browser",
                          [this] { return Check(run_.paths, run_.json); });
    AddPaths(check);
    check.add_flag("--json", run_.json, "Print a JSON object a line, for each file");
    CLI::App& build = Add(app_, "build", "Check scenarios, and write their IR",
                          [this] { return Build(run_.paths, folder_); });
    AddPaths(build);
    build.add_option("-o,--output", folder_, "Where the .vc.json files go")
        ->type_name("DIR")
        ->required();
  }

  void AddTools() {
    CLI::App& format = Add(app_, "fmt", "Lay scenario files out in the standard way",
                           [this] { return Format(run_.paths, only_check_); });
    format.add_option("PATH", run_.paths, ".vc files, or folders of them")->required();
    format.add_flag("--check", only_check_, "Change nothing; fail if a file would change");
    Add(app_, "init", "Start a project: CMake lines, a scenario and a page", [this] {
      return Init(folder_.empty() ? "." : folder_);
    }).add_option("DIR", folder_, "Where (the current folder)");
    Add(app_, "doctor", "Start the browser, and say what this machine lacks", Doctor);
  }

  // For add_vc_scenario() alone, so the help leaves it out.
  void AddSuite() {
    CLI::App& suite = *app_.add_subcommand("suite")->group("")->require_subcommand(1);
    Add(suite, "prepare", "", [this] { return PrepareSuite(folder_); })
        .add_option("FOLDER", folder_)
        ->required();
    Add(suite, "start", "", [this] { return StartSuite(folder_); })
        .add_option("FOLDER", folder_)
        ->required();
    Add(suite, "report", "", [this] { return ReportSuite(folder_); })
        .add_option("FOLDER", folder_)
        ->required();
    CLI::App& run = Add(suite, "run", "", [this] { return RunSuiteTest(folder_, test_); });
    run.add_option("FOLDER", folder_)->required();
    run.add_option("--vc_case", test_)->required();
  }

  CLI::App app_{"Checks, builds and runs browser scenarios.", "vc"};
  std::function<int()> command_;
  RunArguments run_;
  std::string app_command_;
  std::string folder_;
  std::string test_;
  bool only_check_ = false;
};

}  // namespace
}  // namespace vc::cli

int main(int argc, char** argv) {
  try {
    return vc::cli::CommandLine().Execute(argc, argv);
  } catch (const vc::Error& error) {
    std::cerr << Render(error.diagnostic());
  } catch (const std::exception& error) {
    std::cerr << vc::Render({"internal.error", error.what()});
  }
  return vc::cli::kExitBadInput;
}
