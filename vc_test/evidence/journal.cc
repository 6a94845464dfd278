#include "vc_test/evidence/journal.h"

#include <algorithm>

#include "vc_test/base/log.h"
#include "vc_test/base/text.h"

namespace vc::evidence {

Journal::Journal(const Clock& clock) : clock_(clock), began_(clock.Now()) {}

Record& Journal::Append(Record::Kind kind, std::string text) {
  log::Debug(Redact(text));
  return records_.emplace_back(Record{.id = static_cast<int>(records_.size()) + 1,
                                      .time = clock_.Now() - began_,
                                      .kind = kind,
                                      .text = std::move(text)});
}

void Journal::BeginStep(Record::Kind kind, const Place& place, std::string text) {
  Record& record = Append(kind, std::move(text));
  record.file = place.file;
  record.span = place.span;
  step_ = record.id;
  seen_ = 0;
  if (watcher_) {
    watcher_(*this, record);
  }
}

void Journal::Add(Record::Kind kind, std::string text) {
  constexpr int kMostPerStep = 200;
  constexpr int kLongestText = 1000;
  if (kind == Record::Kind::kNote || ++seen_ <= kMostPerStep) {
    Append(kind, Shorten(Redact(std::move(text)), kLongestText)).cause = step_;
  } else if (seen_ == kMostPerStep + 1) {
    Append(Record::Kind::kNote, "further records of this step are left out").cause = step_;
  }
}

void Journal::Conceal(const std::string& secret) {
  // Messages show a page's text folded and quoted.
  for (const std::string& form : {secret, Fold(secret)}) {
    const std::string quoted = Quote(form);
    for (const std::string& spelling : {form, quoted.substr(1, quoted.size() - 2)}) {
      if (std::find(secrets_.begin(), secrets_.end(), spelling) == secrets_.end()) {
        secrets_.push_back(spelling);
      }
    }
  }
  std::sort(secrets_.begin(), secrets_.end(),
            [](const std::string& a, const std::string& b) { return a.size() > b.size(); });
}

std::string Journal::Redact(std::string text) const {
  for (const std::string& secret : secrets_) {
    text = ReplaceAll(text, secret, "[secret]");
  }
  return text;
}

void Journal::Redact(Diagnostic& diagnostic) const {
  diagnostic.message = Redact(diagnostic.message);
  diagnostic.fix = Redact(diagnostic.fix);
  for (std::string& note : diagnostic.notes) {
    note = Redact(note);
  }
}

void Journal::Redact(Output& output) const {
  const auto redact = [&](Row& row) {
    for (auto& [name, datum] : row.fields) {
      if (auto* text = std::get_if<std::string>(&datum)) {
        *text = Redact(std::move(*text));
      }
    }
  };
  redact(output.values);
  for (auto& [name, rows] : output.tables) {
    std::for_each(rows.begin(), rows.end(), redact);
  }
}

std::vector<Record> Journal::RedactedRecords() const {
  std::vector<Record> records = records_;
  for (Record& record : records) {
    record.text = Redact(record.text);
  }
  return records;
}

}  // namespace vc::evidence
