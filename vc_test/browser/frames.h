#pragma once

#include <map>
#include <string>
#include <vector>

#include "vc_test/cdp/connection.h"

namespace vc::browser {

// A frame, or the top of a tab. Events come and go while a call waits, so code holds on to its
// number and not to the frame.
struct Frame {
  // Where one of our two scripts runs.
  struct Context {
    int id = 0;  // 0 until it exists. Not unique across processes.
    std::string unique_id;
  };

  int number = 0;
  std::string id;
  std::string session;  // A frame in another process has its own.
  int parent = -1;
  bool is_tab = false;
  int opener = -1;  // Of a tab.
  Context page;
  Context isolated;
  bool is_adopted = false;  // Whether its parent's script knows which element shows it.
  int jobs_ended = 0;       // As its prelude last said.
};

// The tabs of a test and the frames in them, as DevTools events tell of them. Number 0 is the tab
// that the test began with.
class Frames {
 public:
  using Handler = void (Frames::*)(const cdp::Json&, const std::string& session);

  // The events that this needs, with the method that takes each.
  static std::vector<std::pair<const char*, Handler>> Handlers();

  // A session has begun, for a tab or for a frame in another process.
  Frame& Attach(const std::string& session, const std::string& frame);
  void Detach(const std::string& session);

  // Takes in a result of Page.getFrameTree, for frames that were there before us.
  void AddTree(const cdp::Json& tree);

  // Null if it has gone.
  Frame* Find(int number);
  const Frame* Find(const std::string& id) const;

  // The frame at the top of a session, by session.
  const std::map<std::string, std::string>& sessions() const { return sessions_; }

  // Parents come before their children.
  std::vector<int> All() const;
  std::vector<int> Tabs() const;
  std::vector<int> ChildrenOf(int number) const;

  // The frames of a tab, itself first.
  std::vector<int> Within(int tab) const;

 private:
  Frame& Ensure(const std::string& id);
  void Remove(int number);

  void OnAttached(const cdp::Json& event, const std::string& session);
  void OnNavigated(const cdp::Json& event, const std::string& session);
  void OnDetached(const cdp::Json& event, const std::string& session);
  void OnContextCreated(const cdp::Json& event, const std::string& session);
  void OnContextDestroyed(const cdp::Json& event, const std::string& session);

  std::map<int, Frame> frames_;
  std::map<std::string, int> numbers_;  // By id.
  std::map<std::string, std::string> sessions_;
  int next_number_ = 0;
};

// The isolated world of the page scripts.
inline constexpr const char* kWorldName = "vc";

}  // namespace vc::browser
