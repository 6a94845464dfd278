#pragma once

#include <vector>

#include "vc_test/locator/facts.h"

namespace vc::locator {

// A query with its answer, and the tree that the answer's nodes form.
class Snapshot {
 public:
  Snapshot(Query query, Facts facts);

  const Facts& facts() const { return facts_; }
  const Node& operator[](int node) const { return facts_.nodes[node]; }

  // What the page found for `start`, which the query must have asked for.
  const std::vector<int>& Found(const Start& start) const;

  // Whether `inner` is `outer` or lies inside it.
  bool Holds(int outer, int inner) const {
    return Rank(outer) <= Rank(inner) && Rank(inner) < RankAfter(outer);
  }

  // Numbers the nodes so that those inside `node` run from Rank(node) up to RankAfter(node).
  int Rank(int node) const { return ranks_[node]; }
  int RankAfter(int node) const { return ranks_[node] + sizes_[node]; }

  // The nearest row, or cell, that is or holds `node`; kNoNode if there is none.
  int RowOf(int node) const { return rows_[node]; }
  int CellOf(int node) const { return cells_[node]; }

  // The cell of `table` that is or holds `node`; kNoNode if there is none.
  int CellIn(int table, int node) const;

  bool has_row_spans() const { return has_row_spans_; }

 private:
  Query query_;
  Facts facts_;
  std::vector<int> ranks_;
  std::vector<int> sizes_;
  std::vector<int> rows_;
  std::vector<int> cells_;
  bool has_row_spans_ = false;
};

}  // namespace vc::locator
