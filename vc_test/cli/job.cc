#include "vc_test/cli/job.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "vc_test/base/child.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"
#include "vc_test/ir/walk.h"

namespace vc::cli {
namespace {

using admission::Entry;

bool NeedsArguments(const Entry& entry) {
  const std::vector<ir::Parameter>& parameters = entry.definition->parameters;
  return std::any_of(parameters.begin(), parameters.end(),
                     [](const ir::Parameter& parameter) { return !parameter.default_value; });
}

// The selected definitions, without the workflows that another of them calls.
std::vector<Entry> Outermost(const admission::Suite& suite, const Selector& is_selected) {
  std::vector<Entry> entries;
  std::set<std::string> called;
  for (const admission::File& file : suite.files()) {
    for (const ir::Definition& definition : file.module.definitions) {
      if (is_selected(definition.name)) {
        entries.push_back({&file, &definition});
        ir::ForEachStep(definition.steps, [&](const ir::Step& step, int /*depth*/) {
          const ir::Call* call = ir::CallOf(step);
          called.insert(call != nullptr ? call->name : "");
        });
      }
    }
  }
  std::erase_if(entries, [&](const Entry& entry) {
    return entry.definition->kind == ir::Definition::Kind::kWorkflow &&
           called.contains(entry.definition->name);
  });
  return entries;
}

[[noreturn]] void Refuse(const Entry& job, Span span, const char* code, std::string message,
                         std::string fix) {
  throw Error({.code = code,
               .message = std::move(message),
               .place = job.file->module.PlaceOf(span),
               .fix = std::move(fix)});
}

// As declared; else that of its default; else text.
ir::Type TypeOf(const ir::Parameter& parameter) {
  if (!parameter.type.empty()) {
    return ir::TypesByName().at(parameter.type);
  }
  if (!parameter.default_value) {
    return ir::kText;
  }
  // A secret's variable need not be set if the default goes unused.
  const ir::Dictionary& words = runtime::BuiltinVocabulary().dictionary();
  if (const auto* call = std::get_if<ir::Call>(&parameter.default_value->node)) {
    return words.at(call->name).result;
  }
  evidence::Journal journal;
  return runtime::TypeOf(runtime::Evaluator(runtime::BuiltinVocabulary(), {}, journal)
                             .Evaluate(*parameter.default_value));
}

std::optional<runtime::Value> ParseNumber(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  const bool is_number = error == std::errc() && end == text.end() && std::isfinite(number);
  return is_number ? std::optional<runtime::Value>(number) : std::nullopt;
}

struct Form {
  ir::Type type;
  const char* advice;
  std::optional<runtime::Value> (*parse)(const std::string& text);
};

using Parsed = std::optional<runtime::Value>;

constexpr Form kForms[] = {
    {ir::kText, "give it in UTF-8",
     [](const std::string& text) {
       return FindInvalidUtf8(text) == text.npos ? Parsed(text) : std::nullopt;
     }},
    {ir::kNumber, "write it as 12 or 0.5",
     [](const std::string& text) { return ParseNumber(text); }},
    {ir::kBoolean, "write true or false",
     [](const std::string& text) {
       return text == "true" || text == "false" ? Parsed(text == "true") : std::nullopt;
     }},
    {ir::kDuration, "write it with its unit, as 500ms or 2s, up to 1h",
     [](const std::string& text) {
       const std::optional<Duration> time = ParseDuration(text);
       return time && *time <= ir::kLongestWait ? Parsed(*time) : std::nullopt;
     }},
    {ir::kSecret, "give the name of an environment variable that is set, never the secret itself",
     [](const std::string& text) {
       const std::string secret = GetEnvironment(text.c_str());
       return secret.empty() ? std::nullopt : Parsed(Secret(secret));
     }},
};

runtime::Value Parse(const Entry& job, const ir::Parameter& parameter, const std::string& text) {
  const ir::Type type = TypeOf(parameter);
  const std::string wanted = ir::Mention(parameter.name) + " is a " + ir::TypeName(type);
  const auto* form = std::find_if(std::begin(kForms), std::end(kForms),
                                  [&](const Form& other) { return other.type == type; });
  if (form == std::end(kForms)) {
    Refuse(job, parameter.span, "param.invalid", wanted + ", which --param cannot give",
           "take a text, and make the value from it in the workflow");
  }
  Parsed value = form->parse(text);
  if (!value) {
    Refuse(job, parameter.span, "param.invalid",
           fmt::format("{}, and {}", wanted,
                       type == ir::kSecret ? "--param names none" : Quote(text) + " is not"),
           form->advice);
  }
  return std::move(*value);
}

const ir::Parameter& Find(const Entry& job, const std::string& name) {
  std::vector<std::string> names;
  for (const ir::Parameter& parameter : job.definition->parameters) {
    if (parameter.name == name) {
      return parameter;
    }
    names.push_back(parameter.name);
  }
  const std::string likely = SuggestSpelling(name, names);
  Refuse(
      job, job.definition->span, "param.unknown",
      fmt::format("{} has no parameter {}", ir::Mention(job.definition->name), ir::Mention(name)),
      !likely.empty() ? "did you mean " + ir::Mention(likely) + "?"
      : names.empty() ? "it takes none"
                      : fmt::format("it takes {}", fmt::join(names, ", ")));
}

}  // namespace

bool WantsArguments(const admission::Suite& suite, const Selector& is_selected) {
  const std::vector<Entry> entries = Outermost(suite, is_selected);
  return !entries.empty() && std::all_of(entries.begin(), entries.end(), NeedsArguments);
}

admission::Case ChooseJob(const admission::Suite& suite, const Selector& is_selected) {
  const std::vector<Entry> entries = Outermost(suite, is_selected);
  if (entries.empty()) {
    throw Error("suite.empty", "no scenario or workflow matches the filter");
  }
  if (entries.size() > 1) {
    Diagnostic fault{
        .code = "job.ambiguous",
        .message =
            fmt::format("--param and --out go with one workflow, and there are {}", entries.size()),
        .fix = "choose one with --filter NAME"};
    constexpr size_t kMostListed = 12;
    for (size_t i = 0; i < std::min(entries.size(), kMostListed); ++i) {
      fault.notes.push_back(ir::Usage(ir::SignatureOf(*entries[i].definition)));
    }
    throw Error(std::move(fault));
  }
  const Entry& job = entries.front();
  if (!job.definition->settings.examples.empty()) {
    Refuse(job, job.definition->span, "job.ambiguous",
           "--param and --out go with one run, and this has one for each example",
           "use --json, whose lines have each run's values and tables");
  }
  return {.name = job.definition->name, .entry = job};
}

runtime::Scope ReadParameters(const admission::Suite& suite, const Entry& job,
                              const std::vector<std::string>& parameters) {
  runtime::Scope scope;
  for (const std::string& given : parameters) {
    const size_t sign = given.find('=');
    if (sign == std::string::npos) {
      throw Error({.code = "param.invalid",
                   .message = "a --param has no =",
                   .fix = "write --param NAME=VALUE"});
    }
    const ir::Parameter& parameter = Find(job, given.substr(0, sign));
    if (!scope.emplace(parameter.name, Parse(job, parameter, given.substr(sign + 1))).second) {
      Refuse(job, parameter.span, "param.invalid", ir::Mention(parameter.name) + " is given twice",
             "keep one of them");
    }
  }
  std::vector<ir::Type> types;
  for (const ir::Parameter& parameter : job.definition->parameters) {
    if (!parameter.default_value && !scope.contains(parameter.name)) {
      Refuse(job, parameter.span, "param.missing",
             fmt::format("{} needs {}", ir::Mention(job.definition->name),
                         ir::Mention(parameter.name)),
             fmt::format("add --param {}=…", parameter.name));
    }
    types.push_back(TypeOf(parameter));
  }
  try {
    suite.CheckParameters(job, types, runtime::BuiltinVocabulary().dictionary());
  } catch (Error& error) {
    error.diagnostic().fix =
        "a parameter without a type is given as text: declare it, as in n: number";
    throw;
  }
  return scope;
}

}  // namespace vc::cli
