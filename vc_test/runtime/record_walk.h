#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "vc_test/runtime/record_list.h"

namespace vc::runtime {

// Hands out each record of a list once, and turns the list's pages. Between two calls the list may
// be redrawn, sorted, shortened or sent back to its first page. Where the walk cannot tell that it
// has had every record, it throws a Failure with a "loop." code.
class RecordWalk {
 public:
  // `place` is that of the loop.
  RecordWalk(Session& session, const RecordList& list, Place place)
      : session_(session), list_(list), place_(std::move(place)) {}

  // A record that is on the page and has not been handed out; nothing once there is none.
  std::optional<RecordList::Record> Next();

  // How many have been handed out.
  size_t count() const { return visited_.size(); }

 private:
  using Sheet = RecordList::Sheet;
  using Keys = std::set<std::string>;

  RecordList::Record HandOut();
  // Reads until `is_ready` holds of a sheet without a fault, or the default wait is over.
  Sheet Await(const std::function<bool(const Sheet&)>& is_ready);
  void Begin();
  void Reread();
  bool IsLost(const Sheet& sheet) const;
  void Adopt(Sheet sheet);
  bool Advance();
  void TurnForward();
  void Rewind();
  // The page that pressing `control` leads to.
  Sheet Turn(const locator::Target& control);
  std::string PageText();
  void CheckArrival(const Sheet& sheet) const;
  void Conclude() const;

  Session& session_;
  const RecordList& list_;
  Place place_;

  std::optional<Sheet> sheet_;            // As it was last read.
  std::deque<RecordList::Record> queue_;  // Its records that are yet to be handed out.
  Keys visited_;
  // Seen and not handed out, with whether that was after a page had been turned.
  std::map<std::string, bool> awaited_;

  bool has_turned_ = false;
  bool can_turn_back_ = false;   // `previous` has been seen enabled.
  size_t idle_turns_ = 0;        // Since a record was last handed out.
  Keys trail_;                   // Of the pages left behind, for as long as the list has not moved.
  bool is_page_worked_ = false;  // Steps have run since this page came.
  bool is_sweep_clean_ = false;  // None has since the list was turned back to its first page.
  bool has_shrunk_ = false;      // This page has lost rows, and gained none.
  bool left_shrunken_page_ = false;
};

}  // namespace vc::runtime
