#pragma once

#include <optional>
#include <string>
#include <vector>

#include "vc_test/locator/item.h"
#include "vc_test/runtime/evaluator.h"
#include "vc_test/runtime/session.h"

namespace vc::runtime {

// The list that one run of a `for` goes through: reads its pages, and names its records.
class RecordList {
 public:
  struct Record {
    std::string key;
    bool holds_key =
        false;  // Whether the element that the key is read from is in it, in its frame.
  };

  // One page of the list, at one instant.
  struct Sheet {
    std::vector<Record> records;  // In reading order.
    // The elements that fit the start of the records' target, whatever its refinements make of
    // them.
    size_t rows = 0;
    bool has_next = false;
    bool has_previous = false;
    std::optional<Diagnostic> fault;  // A key is missing, or is there twice.
  };

  // `loop` has passed the checker. Throws Error if a bound is out of range.
  RecordList(Session& session, const Vocabulary& vocabulary, Scope scope, const ir::For& loop);

  Sheet Read() const;

  // The record, to be found afresh at each use.
  locator::Target TargetOf(const Record& record) const;

  // Whether exactly one record on the page has its key. It costs far less than Read().
  bool IsThere(const Record& record) const;

  const locator::Target& records() const { return records_; }
  const std::optional<locator::Target>& next() const { return next_; }
  const std::optional<locator::Target>& previous() const { return previous_; }
  size_t limit() const { return limit_; }
  size_t at_least() const { return at_least_; }

 private:
  // The arguments of the key's property, with the loop's variable standing for `records`.
  Arguments KeyArguments(const locator::Target& records) const;
  void ReadKeys(const locator::Snapshot& page, const locator::Items& items, Sheet& sheet) const;

  Session& session_;
  const Vocabulary& vocabulary_;
  Scope scope_;
  const ir::For& loop_;
  locator::Target records_;
  locator::Target bearers_;  // What the keys of all the records are read from.
  locator::RecordKey key_;   // Without a value.
  std::optional<locator::Target> next_;
  std::optional<locator::Target> previous_;
  size_t limit_ = 0;
  size_t at_least_ = 0;
};

}  // namespace vc::runtime
