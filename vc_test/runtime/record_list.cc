#include "vc_test/runtime/record_list.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "vc_test/admission/workflow_form.h"
#include "vc_test/base/text.h"
#include "vc_test/ir/print.h"
#include "vc_test/locator/records.h"

namespace vc::runtime {
namespace {

using locator::Items;
using locator::Match;
using locator::RecordKey;
using locator::Snapshot;
using locator::Start;
using locator::Target;

// Rows that head a table's columns, and so are no records.
Target HeaderRows() {
  return {{Start::Kind::kCss,
           "thead > tr, tr:has(> th):not(:has(> td:not(:empty), > th[scope=row i])), "
           "[role=row]:has([role=columnheader]):not(:has([role=cell], [role=gridcell]))"}};
}

bool AreRows(const Target& records) {
  return records.start.kind == Start::Kind::kRole && records.start.key == "row";
}

Items WithoutHeaders(const Snapshot& page, const Target& target) {
  std::unordered_set<int> headers;
  if (AreRows(target)) {
    const std::vector<int>& found = page.Found(HeaderRows().start);
    headers.insert(found.begin(), found.end());
  }
  Items items;
  for (const Match& match : Resolve(page, target)) {
    if (!headers.contains(match.item.node)) {
      items.push_back(match.item);
    }
  }
  return items;
}

bool CanBePressed(const Snapshot& page, const std::optional<Target>& control) {
  const std::vector<Match> matches = control ? Resolve(page, *control) : std::vector<Match>();
  return std::any_of(matches.begin(), matches.end(),
                     [&](const Match& match) { return !page[match.item.node].disabled; });
}

}  // namespace

RecordList::RecordList(Session& session, const Vocabulary& vocabulary, Scope scope,
                       const ir::For& loop)
    : session_(session), vocabulary_(vocabulary), scope_(std::move(scope)), loop_(loop) {
  const Evaluator evaluator(vocabulary, scope_, session.journal());
  const auto target = [&](const std::optional<ir::Expr>& clause) {
    return clause ? std::optional(std::get<Target>(evaluator.Evaluate(*clause))) : std::nullopt;
  };
  const auto bound = [&](const std::optional<ir::Expr>& clause, const char* name) {
    return clause ? admission::AsLoopBound(std::get<double>(evaluator.Evaluate(*clause)), name) : 0;
  };
  records_ = std::get<Target>(evaluator.Evaluate(loop.records));
  next_ = target(loop.next);
  previous_ = target(loop.previous);
  limit_ = bound(loop.limit, "limit");
  at_least_ = bound(loop.at_least, "at_least");
  const Arguments arguments = KeyArguments(records_);
  bearers_ = arguments.Get<Target>(0);
  if (arguments.size() > 1) {
    key_ = {RecordKey::Property::kAttribute, AsText(arguments[1])};
  } else if (std::get<ir::Call>(loop.key.value().node).name == "target.value") {
    key_.property = RecordKey::Property::kValue;
  }
}

Arguments RecordList::KeyArguments(const Target& records) const {
  Scope scope = scope_;
  scope.insert_or_assign(loop_.variable, records);
  const Evaluator evaluator(vocabulary_, scope, session_.journal());
  const auto& call = std::get<ir::Call>(loop_.key.value().node);
  return evaluator.Bind(evaluator.SignatureOf(call), call);
}

RecordList::Sheet RecordList::Read() const {
  const Target rows{records_.start};
  locator::Query query;
  query.Add(rows);
  query.Add(records_);
  AskFor(key_, query.Add(bearers_));
  for (const std::optional<Target>& other :
       {next_, previous_, AreRows(records_) ? std::optional(HeaderRows()) : std::nullopt}) {
    if (other) {
      query.Add(*other);
    }
  }
  const Snapshot page = session_.Look(query);
  Sheet sheet{.rows = WithoutHeaders(page, rows).size(),
              .has_next = CanBePressed(page, next_),
              .has_previous = CanBePressed(page, previous_)};
  ReadKeys(page, WithoutHeaders(page, records_), sheet);
  return sheet;
}

void RecordList::ReadKeys(const Snapshot& page, const Items& items, Sheet& sheet) const {
  const std::vector<Match> bearers = Resolve(page, bearers_, locator::Use::kAnchor);
  const auto owned = SortByRecord(page, items, bearers);
  const std::string source = ir::Mention(ir::ToSource(loop_.key.value()));
  std::unordered_map<std::string, size_t> positions;
  for (size_t i = 0; i < items.size() && !sheet.fault; ++i) {
    const int bearer = owned[i].size() == 1 ? owned[i].front()->item.node : locator::kNoNode;
    const std::string key =
        bearer != locator::kNoNode ? ValueOf(key_, page[bearer]).value_or("") : "";
    if (Fold(key).empty()) {
      const std::string why = owned[i].size() == 1
                                  ? source + " is empty, or absent"
                                  : fmt::format("{} elements fit in {}", owned[i].size(), source);
      sheet.fault = {
          .code = "loop.key-missing",
          .message = fmt::format("record {} of {} has no key: {}", i + 1, items.size(), why),
          .fix = "if it is no record, leave it out with .containing(…); else choose another key"};
    } else if (const auto [earlier, is_new] = positions.emplace(key, i); !is_new) {
      sheet.fault = {.code = "loop.key-duplicate",
                     .message = fmt::format("records {} and {} both have the key {}",
                                            earlier->second + 1, i + 1, Quote(key)),
                     .fix = R"(choose a key that differs, such as a link's .attribute("href"))"};
    } else {
      const int node = items[i].node;
      sheet.records.push_back(
          {key, page.Holds(node, bearer) && page[node].frame == page[bearer].frame});
    }
  }
}

Target RecordList::TargetOf(const Record& record) const {
  RecordKey key = key_;
  key.value = record.key;
  const Target records = record.holds_key ? WithClue(records_, bearers_, key) : records_;
  return records.With({.kind = locator::Refinement::Kind::kKeyed,
                       .anchors = {KeyArguments(records).Get<Target>(0)},
                       .key = key,
                       .variable = loop_.variable});
}

bool RecordList::IsThere(const Record& record) const {
  const Target target = TargetOf(record);
  locator::Query query;
  query.Add(target);
  return Resolve(session_.Look(query), target).size() == 1;
}

}  // namespace vc::runtime
