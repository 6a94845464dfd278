#include "vc_test/ir/json_cursor.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <vector>

#include "vc_test/base/diagnostic.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/limits.h"
#include "vc_test/ir/print.h"

namespace vc::ir {
namespace {

using Json = nlohmann::json;

constexpr int kLongestDetail = 200;
constexpr const char* kRebuild = "make the file again from its source, with `vc build`";

[[noreturn]] void RefuseAt(std::string_view path, std::string_view problem, std::string fix,
                           std::string code) {
  throw Error({.code = std::move(code),
               .message = fmt::format("{}: {}", Shorten(path, kLongestDetail), problem),
               .fix = fix.empty() ? kRebuild : std::move(fix)});
}

// Finds what the library's parser lets through: repeated keys, and nesting without end.
class Inspector : public Json::json_sax_t {
 public:
  bool null() override { return EndValue(); }
  bool boolean(bool /*value*/) override { return EndValue(); }
  bool number_integer(int64_t /*value*/) override { return EndValue(); }
  bool number_unsigned(uint64_t /*value*/) override { return EndValue(); }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return EndValue(); }
  bool string(std::string& /*value*/) override { return EndValue(); }
  bool binary(Json::binary_t& /*value*/) override { return EndValue(); }
  bool start_object(size_t /*size*/) override { return Enter(false); }
  bool start_array(size_t /*size*/) override { return Enter(true); }
  bool end_object() override { return Leave(); }
  bool end_array() override { return Leave(); }

  bool key(std::string& name) override {
    levels_.back().key = name;
    if (!levels_.back().keys.insert(name).second) {
      RefuseAt(Path(), "the field is given twice", "", "ir.invalid");
    }
    return true;
  }

  bool parse_error(size_t /*offset*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string_view reason = error.what();
    reason.remove_prefix(reason.find(' ') + 1);  // The library's own code for it.
    RefuseAt(Path(), "not JSON: " + Shorten(reason, kLongestDetail), "", "ir.invalid");
  }

 private:
  struct Level {
    bool is_array = false;
    size_t index = 0;
    std::string key;
    std::set<std::string> keys;
  };

  bool Enter(bool is_array) {
    if (levels_.size() == kMostJsonDepth) {
      RefuseAt(Path(), fmt::format("the JSON is nested more than {} deep", kMostJsonDepth), "",
               "limit.nesting");
    }
    levels_.push_back({.is_array = is_array});
    return true;
  }

  bool Leave() {
    levels_.pop_back();
    return EndValue();
  }

  bool EndValue() {
    if (!levels_.empty()) {
      ++levels_.back().index;
    }
    return true;
  }

  std::string Path() const {
    std::string path = "$";
    for (const Level& level : levels_) {
      if (level.is_array) {
        path += fmt::format("[{}]", level.index);
      } else if (!level.key.empty()) {
        path += "." + level.key;
      }
    }
    return path;
  }

  std::vector<Level> levels_;
};

}  // namespace

void JsonCursor::Open(std::string_view text, const std::function<void(const JsonCursor&)>& read) {
  Inspector inspector;
  Json::sax_parse(text, &inspector);
  const Json root = Json::parse(text);
  read(JsonCursor(root, nullptr, "", 0));
}

void JsonCursor::AllowOnly(Keys keys) const {
  Require(value_->is_object(), "an object");
  for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
    if (std::find(keys.begin(), keys.end(), key) == keys.end()) {
      const std::string likely = SuggestSpelling(key, {keys.begin(), keys.end()});
      Refuse("unknown field " + Mention(key),
             likely.empty() ? "" : fmt::format("did you mean {}?", Mention(likely)));
    }
  }
}

std::string_view JsonCursor::Kind(Keys keys) const {
  for (const std::string_view key : keys) {
    if (Find(key)) {
      return key;
    }
  }
  Refuse(fmt::format("needs one of the fields `{}`", fmt::join(keys, "`, `")));
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  const std::optional<JsonCursor> member = Find(key);
  if (!member) {
    Refuse(fmt::format("the field `{}` is missing", key));
  }
  return *member;
}

std::optional<JsonCursor> JsonCursor::Find(std::string_view key) const {
  Require(value_->is_object(), "an object");
  const auto member = value_->find(key);
  if (member == value_->end()) {
    return std::nullopt;
  }
  return JsonCursor(*member, this, member.key(), 0);
}

size_t JsonCursor::Size() const {
  Require(value_->is_array(), "an array");
  return value_->size();
}

JsonCursor JsonCursor::Item(size_t index) const {
  return {value_->at(index), this, "", index};
}

const std::string& JsonCursor::Text() const {
  Require(value_->is_string(), "a string");
  return value_->get_ref<const std::string&>();
}

double JsonCursor::Number() const {
  Require(value_->is_number(), "a number");
  return value_->get<double>();
}

bool JsonCursor::Boolean() const {
  Require(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

int64_t JsonCursor::Integer(int64_t least, int64_t most) const {
  const double number = Number();
  if (!value_->is_number_integer() || number < static_cast<double>(least) ||
      number > static_cast<double>(most)) {
    Refuse(fmt::format("must be a whole number from {} to {}", least, most));
  }
  return value_->get<int64_t>();
}

void JsonCursor::Refuse(std::string_view problem, std::string fix, std::string code) const {
  RefuseAt(Path(), problem, std::move(fix), std::move(code));
}

void JsonCursor::Require(bool fits, std::string_view wanted) const {
  if (!fits) {
    Refuse(fmt::format("must be {}, not {}", wanted, value_->type_name()));
  }
}

std::string JsonCursor::Path() const {
  if (parent_ == nullptr) {
    return "$";
  }
  return parent_->Path() + (key_.empty() ? fmt::format("[{}]", index_) : fmt::format(".{}", key_));
}

}  // namespace vc::ir
