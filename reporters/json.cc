#include "reporters/json.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "reporters/place.h"

namespace vc::reporters {
namespace {

using Json = nlohmann::ordered_json;

// ASCII, because some readers also end a line at U+0085 or U+2028.
std::string Dump(const Json& json) {
  return json.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

template <typename Value>
void AddIfPresent(Json& json, const char* key, const Value& value) {
  if (value != Value()) {
    json[key] = value;
  }
}

void AddPlace(Json& json, const std::string& file, const Span& span) {
  AddIfPresent(json, "file", file);
  AddIfPresent(json, "line", span.line);
  AddIfPresent(json, "column", span.column);
}

void AddReason(Json& json, const Diagnostic& diagnostic) {
  json["code"] = diagnostic.code;
  json["message"] = diagnostic.message;
  AddIfPresent(json, "guarantee", diagnostic.guarantee);
  AddIfPresent(json, "notes", diagnostic.notes);
  AddIfPresent(json, "fix", diagnostic.fix);
  json["text"] = Render(diagnostic);
}

Json FromDatum(const evidence::Datum& datum) {
  constexpr double kLargestWhole = 1e15;
  const auto* number = std::get_if<double>(&datum);
  if (number != nullptr && std::abs(*number) < kLargestWhole && *number == std::floor(*number)) {
    return static_cast<int64_t>(*number);
  }
  return std::visit([](const auto& value) { return Json(value); }, datum);
}

Json FromRow(const evidence::Row& row) {
  Json json = Json::object();
  for (const auto& [name, datum] : row.fields) {
    json[name] = FromDatum(datum);
  }
  return json;
}

void AddOutput(Json& json, const evidence::Output& output) {
  json["values"] = FromRow(output.values);
  Json& tables = json["tables"] = Json::object();
  for (const auto& [name, rows] : output.tables) {
    Json& table = tables[name] = Json::array();
    for (const evidence::Row& row : rows) {
      table.push_back(FromRow(row));
    }
  }
}

void AddResult(Json& json, const evidence::Result& result) {
  json["name"] = result.name;
  json["status"] = ToString(result.status);
  json["duration_ms"] = std::chrono::round<std::chrono::milliseconds>(result.duration).count();
  json["file"] = PlaceOf(result).file;
  json["line"] = PlaceOf(result).span.line;
  if (result.reason) {
    AddReason(json, *result.reason);
  }
  AddIfPresent(json, "attachments", result.attachments);
  if (!result.output.values.fields.empty() || !result.output.tables.empty()) {
    AddOutput(json, result.output);
  }
}

Json FromRecord(const evidence::Record& record) {
  Json json;
  json["id"] = record.id;
  json["time_ms"] = std::chrono::duration<double, std::milli>(record.time).count();
  json["kind"] = ToString(record.kind);
  json["text"] = record.text;
  AddIfPresent(json, "cause", record.cause);
  AddPlace(json, record.file, record.span);
  return json;
}

}  // namespace

std::string ToJsonLine(const evidence::Result& result) {
  Json json;
  AddResult(json, result);
  return Dump(json);
}

std::string ToJsonEvidence(const evidence::Result& result) {
  Json json;
  json["format"] = "vc-evidence";
  json["version"] = 1;
  AddResult(json, result);
  Json& records = json["records"] = Json::array();
  for (const evidence::Record& record : result.records) {
    records.push_back(FromRecord(record));
  }
  return Dump(json);
}

std::string ToJsonOutput(const evidence::Result& result) {
  Json json;
  json["name"] = result.name;
  json["complete"] = result.status == evidence::Status::kPassed;
  json["status"] = ToString(result.status);
  if (result.reason) {
    json["code"] = result.reason->code;
    json["message"] = result.reason->message;
  }
  AddOutput(json, result.output);
  return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

std::string ToJson(const Diagnostic& diagnostic) {
  Json json;
  AddPlace(json, diagnostic.place.file, diagnostic.place.span);
  AddReason(json, diagnostic);
  return Dump(json);
}

}  // namespace vc::reporters
