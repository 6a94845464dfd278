#pragma once

#include <vector>

#include "vc_test/locator/snapshot.h"

namespace vc::locator {

// A node with the geometry that relations use for it.
struct Item {
  int node = kNoNode;
  Box box;
  Box first_line;  // Text that wraps begins and ends in different places.
  Box last_line;
  bool is_text = false;  // It stands for the node's text, which lies inside the node.

  static Item OfElement(const Snapshot& page, int node) {
    const Box& box = page[node].box;
    return {node, box, box, box};
  }

  // A text's box is that of its glyphs.
  static Item OfText(const Snapshot& page, int node) {
    const std::vector<Box>& glyphs = page[node].glyphs;
    if (glyphs.empty()) {
      const Box& box = page[node].box;
      return {node, box, box, box, true};
    }
    Item item{node, glyphs.front(), glyphs.front(), glyphs.back(), true};
    for (const Box& line : glyphs) {
      item.box = item.box.JoinedWith(line);
    }
    return item;
  }
};

// Always in the order of Snapshot::Rank, so that what lies inside a node is one stretch.
using Items = std::vector<Item>;

}  // namespace vc::locator
