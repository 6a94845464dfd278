#include "vc_test/locator/snapshot.h"

#include <stdexcept>

namespace vc::locator {

Snapshot::Snapshot(Query query, Facts facts) : query_(std::move(query)), facts_(std::move(facts)) {
  const int count = static_cast<int>(facts_.nodes.size());
  sizes_.assign(count, 1);
  for (int node = count - 1; node >= 0; --node) {
    const int parent = facts_.nodes[node].parent;
    if (parent != kNoNode) {
      sizes_[parent] += sizes_[node];
    }
  }
  std::vector<int> next_child_rank(count);
  int next_root_rank = 0;
  for (int index = 0; index < count; ++index) {
    const Node& node = facts_.nodes[index];
    const bool is_root = node.parent == kNoNode;
    int& next_rank = is_root ? next_root_rank : next_child_rank[node.parent];
    ranks_.push_back(next_rank);
    next_child_rank[index] = next_rank + 1;
    next_rank += sizes_[index];
    const int outer_row = is_root ? kNoNode : rows_[node.parent];
    const int outer_cell = is_root ? kNoNode : cells_[node.parent];
    rows_.push_back(node.is_row ? index : outer_row);
    cells_.push_back(node.cell ? index : outer_cell);
    has_row_spans_ = has_row_spans_ || (node.cell && node.cell->rows.size() > 1);
  }
}

const std::vector<int>& Snapshot::Found(const Start& start) const {
  for (size_t i = 0; i < query_.probes.size(); ++i) {
    if (query_.probes[i].start == start) {
      return facts_.found.at(i);
    }
  }
  throw std::logic_error("a target was resolved that the query did not ask for");
}

int Snapshot::CellIn(int table, int node) const {
  while (node != kNoNode && (node = CellOf(node)) != kNoNode) {
    if (facts_.nodes[node].cell.value().table == table) {
      return node;
    }
    node = facts_.nodes[node].parent;
  }
  return kNoNode;
}

}  // namespace vc::locator
