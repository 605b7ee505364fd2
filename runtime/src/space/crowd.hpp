#pragma once

#include "actors/actor_table.hpp"
#include "core/packed_tree.hpp"
#include "space/column_copy.hpp"

namespace troupe::detail {

/// Where the actors are of a class of visitors that block nothing. Those come in thousands that all move in every step,
/// so it keeps nothing of an actor but a box around its root, however that is turned. The tree's items are rows.
class Crowd {
 public:
  /// Whether the table's actors are such.
  static bool suits(const ActorTable& table);

  explicit Crowd(ActorTable& table);

  ActorTable& table() const { return *table_; }
  const PackedTree& tree() const { return tree_; }
  void catchUp();

 private:
  struct Watched {
    ColumnIndex column;
    ColumnCopy copy;
  };

  Row findChanges();
  template <class ReachOf>
  void update(bool whole, ReachOf reachOf);

  ActorTable* table_;
  MarkReader reader_;
  std::vector<Watched> watched_;
  std::optional<Arrangement> arrangement_;
  std::vector<Rows> changed_;
  PackedTree tree_;
};

}  // namespace troupe::detail
