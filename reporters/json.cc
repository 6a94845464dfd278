#include "reporters/json.h"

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

std::string ToJson(const Diagnostic& diagnostic) {
  Json json;
  AddPlace(json, diagnostic.place.file, diagnostic.place.span);
  AddReason(json, diagnostic);
  return Dump(json);
}

}  // namespace vc::reporters
