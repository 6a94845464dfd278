#pragma once

#include <string>
#include <vector>

namespace vc::runtime {

struct TabFacts {
  int id = 0;
  int opener = -1;
  std::string url;
  std::string title;
};

// The tab that a test began with, and those that its pages have opened.
class Tabs {
 public:
  virtual ~Tabs() = default;

  // Those that are open, the oldest first.
  virtual std::vector<TabFacts> List() = 0;

  // The one that acts and expectations are about. It may have closed.
  virtual int Current() const = 0;
  virtual int OpenerOfCurrent() const = 0;

  // `tab` is in the latest List().
  virtual void SwitchTo(int tab) = 0;
  virtual void CloseCurrent() = 0;
};

}  // namespace vc::runtime
