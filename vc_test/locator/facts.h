#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "vc_test/locator/box.h"
#include "vc_test/locator/color.h"
#include "vc_test/locator/target.h"

namespace vc::locator {

// A request for the elements that one Start could be about. The page may report too many, but
// never too few. The flags ask for facts that cost something.
struct Probe {
  // A part of the page, by what an earlier probe finds.
  struct Scope {
    enum class Kind { kRow, kInside, kAround };

    Kind kind = Kind::kRow;
    int probe = 0;
  };

  Start start;
  std::vector<Scope> scopes;  // Only elements in one of these matter; all do if there is none.
  bool content = false;       // Node::text, Node::value and Node::options.
  bool cover = false;         // Node::covered.
  bool paint = false;         // Node::paints.
  std::vector<std::string> attributes;
};

// Everything that is asked of a page at one instant.
struct Query {
  std::vector<Probe> probes;
  bool runs = false;          // Facts::runs.
  bool columns = false;       // Cell::first_column and Cell::last_column.
  bool hidden = false;        // Also elements that are not visible, to explain a miss.
  bool hidden_files = false;  // A hidden file input counts as visible if its parent is shown.
  bool clipboard = false;     // Facts::clipboard.
  bool context = false;       // Names and Node::context, to tell candidates apart.

  // Asks for what resolving `target` needs. Returns the probe for its own elements, which is valid
  // until the next call.
  Probe& Add(const Target& target);
};

inline constexpr int kNoNode = -1;

// The page's name for a node, which lasts as long as its document.
using Handle = int64_t;

// Where a cell lies in its table.
struct Cell {
  int table = kNoNode;
  std::vector<int> rows;  // Its own, and those that it spans.
  int first_column = 0;
  int last_column = 0;
  bool is_header = false;
};

// One choice of a <select>.
struct Option {
  std::string label;
  bool disabled = false;
  bool selected = false;
};

// An element, or a run of bare text. Ancestors that no probe found carry only their structure.
// Texts are folded. Other nodes are referred to by their index in Facts::nodes.
struct Node {
  Handle handle = 0;
  int frame = 0;
  int parent = kNoNode;
  std::string role;  // "" if it has none; "text" for a run.
  Box box;
  std::vector<Box> glyphs;  // Of its text, a box a line.

  std::string name;
  std::string text;                 // Visible, as written.
  std::string shown;                // The same as CSS transforms it, if that differs.
  std::vector<std::string> labels;  // And placeholders.
  std::optional<std::string> value;
  std::optional<std::vector<Option>> options;
  std::map<std::string, std::string> attributes;
  std::vector<Paint> paints;  // Empty if the page cannot read them.

  std::optional<bool> checked;  // Nothing if it cannot be checked, or is mixed.
  bool disabled = false;
  bool checkable = false;
  bool focused = false;
  bool inert = false;
  bool covered = false;
  bool hidden = false;
  bool shown_by_hover = false;

  bool is_row = false;  // A table row, an ARIA row, or an item of a list that runs downwards.
  std::optional<Cell> cell;
  bool is_window = false;  // A frame or a dialog. Known only if the query asks for runs.

  // The first texts of the smallest row, item or box around it that has any, and that one's role.
  std::vector<std::string> context;
  std::string context_role;
};

// A page's answer to a Query.
struct Facts {
  std::string url;
  std::string title;
  bool right_to_left = false;
  int tab_count = 1;
  std::optional<std::string> clipboard;  // Nothing if it cannot be read.
  std::vector<Node> nodes;               // A parent comes before its children.
  std::vector<std::vector<int>> found;   // For each probe.
  std::vector<int> runs;                 // All visible text on the page.
};

}  // namespace vc::locator
