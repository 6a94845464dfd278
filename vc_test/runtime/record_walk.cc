#include "vc_test/runtime/record_walk.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "vc_test/base/text.h"
#include "vc_test/runtime/element_acts.h"
#include "vc_test/runtime/precautions.h"

namespace vc::runtime {
namespace {

using Kind = evidence::Record::Kind;
using Record = RecordList::Record;
using Sheet = RecordList::Sheet;

// Pages in a row without a new record; a loop with a higher limit may turn as many as that.
constexpr size_t kMostIdleTurns = 1000;

constexpr const char* kAddPrevious =
    "give `previous` the control that turns back, and the loop goes over the pages again";

std::set<std::string> KeysOf(const Sheet& sheet) {
  std::set<std::string> keys;
  for (const Record& record : sheet.records) {
    keys.insert(record.key);
  }
  return keys;
}

template <typename Keys>
size_t CountAmong(const Sheet& sheet, const Keys& keys) {
  return std::count_if(sheet.records.begin(), sheet.records.end(),
                       [&](const Record& record) { return keys.contains(record.key); });
}

// Whether `after` goes on from `before` with records in common, as "Load more" or a sliding window
// does. One record alone at the seam is more likely a namesake.
bool Overlaps(const Sheet& before, const Sheet& after) {
  const size_t shared = CountAmong(after, KeysOf(before));
  const auto same = [](const Record& a, const Record& b) { return a.key == b.key; };
  const auto seam = before.records.end() - static_cast<std::ptrdiff_t>(shared);
  return shared > 0 &&
         (shared == before.records.size() ||
          (shared > 1 && std::equal(seam, before.records.end(), after.records.begin(), same)));
}

}  // namespace

std::optional<Record> RecordWalk::Next() {
  if (!sheet_) {
    Begin();
  } else if (queue_.empty() || !list_.IsThere(queue_.front())) {
    Reread();
  }
  while (queue_.empty()) {
    if (!Advance()) {
      Conclude();
      return std::nullopt;
    }
  }
  return HandOut();
}

Record RecordWalk::HandOut() {
  Record record = std::move(queue_.front());
  queue_.pop_front();
  if (count() == list_.limit()) {
    throw Failure(
        {.code = "loop.limit",
         .message = fmt::format("the list has more records than the limit of {}", list_.limit()),
         .guarantee = "G3",
         .notes = {"the next would have been " + Quote(record.key)},
         .fix = "raise `limit`; or, if the steps change a record's key, use another key"});
  }
  visited_.insert(record.key);
  awaited_.erase(record.key);
  idle_turns_ = 0;
  is_page_worked_ = true;
  is_sweep_clean_ = false;
  return record;
}

Sheet RecordWalk::Await(const std::function<bool(const Sheet&)>& is_ready) {
  const Deadline deadline = Deadline::In(session_.options().wait);
  for (;;) {
    const bool is_last = deadline.Passed();
    AwaitReadiness(session_);
    Sheet sheet = list_.Read();
    if (is_last || (!sheet.fault && is_ready(sheet))) {
      return sheet;
    }
    session_.AwaitChange(deadline);
  }
}

void RecordWalk::Begin() {
  Adopt(Await([&](const Sheet& sheet) {
    return list_.at_least() == 0 || !sheet.records.empty() || (sheet.has_next && sheet.rows > 0);
  }));
}

// Whether the steps have ended somewhere else than on the list.
bool RecordWalk::IsLost(const Sheet& sheet) const {
  const bool is_more_due = !queue_.empty() || (sheet_.value().has_next && sheet.records.empty());
  return is_more_due && !sheet.has_next &&
         CountAmong(sheet, visited_) + CountAmong(sheet, awaited_) == 0;
}

void RecordWalk::Reread() {
  Sheet sheet =
      Await([&](const Sheet& now) { return !IsLost(now) && (queue_.empty() || now.rows > 0); });
  if (IsLost(sheet)) {
    throw Failure(
        {.code = "loop.lost",
         .message = fmt::format("after record {}, the list is not on the page", count()),
         .notes = {queue_.empty() ? "it had another page"
                                  : "the next would have been " + Quote(queue_.front().key)},
         .fix = "end the loop's steps on the list, for example with act back()"});
  }
  const size_t kept = CountAmong(sheet, KeysOf(sheet_.value()));
  has_shrunk_ = kept == sheet.records.size() && (has_shrunk_ || sheet.rows < sheet_.value().rows);
  if (kept == 0 || CountAmong(sheet, trail_) > 0) {
    trail_.clear();
  }
  Adopt(std::move(sheet));
}

void RecordWalk::Adopt(Sheet sheet) {
  if (sheet.fault) {
    throw Failure(*sheet.fault);
  }
  can_turn_back_ = can_turn_back_ || sheet.has_previous;
  queue_.clear();
  for (const Record& record : sheet.records) {
    if (!visited_.contains(record.key)) {
      queue_.push_back(record);
      awaited_[record.key] = has_turned_;
    }
  }
  sheet_ = std::move(sheet);
}

// Returns whether there was anywhere left to look.
bool RecordWalk::Advance() {
  if (sheet_.value().has_next) {
    TurnForward();
    return true;
  }
  if (!list_.previous() || is_sweep_clean_) {
    return false;
  }
  Rewind();
  return true;
}

void RecordWalk::TurnForward() {
  const Sheet before = sheet_.value();
  // What steps have changed may be out of date on the page, and a later sweep will see it afresh.
  if (!list_.previous() || !is_page_worked_) {
    trail_.merge(KeysOf(before));
  }
  Sheet sheet = Turn(list_.next().value());
  if (Overlaps(before, sheet)) {
    trail_.clear();
  } else {
    left_shrunken_page_ = left_shrunken_page_ || has_shrunk_;
    CheckArrival(sheet);
  }
  has_shrunk_ = false;
  Adopt(std::move(sheet));
}

void RecordWalk::Rewind() {
  while (sheet_.value().has_previous) {
    Adopt(Turn(list_.previous().value()));
  }
  trail_.clear();
  is_sweep_clean_ = true;
}

void RecordWalk::CheckArrival(const Sheet& sheet) const {
  const auto again =
      std::find_if(sheet.records.begin(), sheet.records.end(),
                   [&](const Record& record) { return trail_.contains(record.key); });
  if (again == sheet.records.end()) {
    return;
  }
  if (sheet.records.size() > 1 && CountAmong(sheet, trail_) == sheet.records.size()) {
    throw Failure({.code = "loop.stuck",
                   .message = ToSource(list_.next().value()) + " leads back to an earlier page",
                   .guarantee = "G3",
                   .fix = "make `next` a target that fits nothing on the last page"});
  }
  Diagnostic fault{.code = "loop.key-duplicate",
                   .message = "records on two pages have the key " + Quote(again->key),
                   .fix = R"(choose a key that differs, such as a link's .attribute("href"))"};
  if (!list_.previous()) {
    fault.notes.push_back(fmt::format("if it is one record that has moved, {}", kAddPrevious));
  }
  throw Failure(std::move(fault));
}

std::string RecordWalk::PageText() {
  const locator::Snapshot page = session_.Look({.runs = true});
  std::string text;
  for (const int run : page.facts().runs) {
    text += page[run].text + '\n';
  }
  return text;
}

Sheet RecordWalk::Turn(const locator::Target& control) {
  const std::string name = ToSource(control);
  Diagnostic stuck{.code = "loop.stuck",
                   .guarantee = "G3",
                   .fix = "use a target that fits nothing, or is disabled, at the end of the list"};
  if (++idle_turns_ > std::max(kMostIdleTurns, 2 * list_.limit())) {
    stuck.message = fmt::format("{} pages in a row have had no new record", idle_turns_ - 1);
    throw Failure(std::move(stuck));
  }
  const Keys keys = KeysOf(sheet_.value());
  // Two pages without a record can be told apart only by what else they say.
  const std::string text = keys.empty() ? PageText() : "";
  const auto has_changed = [&](const Sheet& now) {
    return now.fault || KeysOf(now) != keys || (keys.empty() && PageText() != text);
  };
  session_.PrepareAct();
  session_.journal().BeginStep(Kind::kAct, place_, "tap(" + name + ")");
  Operate(session_, {control}, {.kind = Gesture::Kind::kTap});
  Sheet sheet = Await([&](const Sheet& now) { return now.rows > 0 && has_changed(now); });
  if (!has_changed(sheet)) {
    stuck.message = name + " was pressed, and the list did not change";
    throw Failure(std::move(stuck));
  }
  has_turned_ = true;
  is_page_worked_ = false;
  return sheet;
}

void RecordWalk::Conclude() const {
  const auto doubt = [](std::string message) {
    return Failure({.code = "loop.incomplete", .message = std::move(message), .fix = kAddPrevious});
  };
  // A `previous` that never fitted has not taken the walk anywhere.
  const bool has_seen_all = is_sweep_clean_ && can_turn_back_;
  if (left_shrunken_page_ && !has_seen_all) {
    throw doubt(
        "a page lost records and was not filled up, so others may have moved onto it unseen");
  }
  for (const auto& [key, was_on_later_page] : awaited_) {
    if (was_on_later_page && !has_seen_all) {
      throw doubt(Quote(key) + " left its page before its turn, and may be on an earlier one");
    }
    session_.journal().Add(Kind::kNote, Quote(key) + " left the list before its turn");
  }
  const std::string total =
      fmt::format("the list had {} {} that {} {}", count(), count() == 1 ? "record" : "records",
                  count() == 1 ? "fits" : "fit", ToSource(list_.records()));
  if (count() < list_.at_least()) {
    throw Failure({.code = "loop.too-few",
                   .message = fmt::format("{}, and must have at least {}", total, list_.at_least()),
                   .notes = count() == 0 ? ExplainMiss(session_.Looker(), list_.records()).notes
                                         : std::vector<std::string>()});
  }
  session_.journal().Add(Kind::kNote, total);
}

}  // namespace vc::runtime
