#pragma once

#include <optional>
#include <vector>

#include "games/supaplex/solver/position.h"

namespace quartet::supaplex {

/// The positions that a search has visited, as numbered nodes of a tree. Only the latest are kept
/// whole. Any other is played again from its nearest ancestor that is.
class PositionTree {
 public:
  static constexpr int root = 0;

  explicit PositionTree(const PuzzlePosition& start);

  int size() const { return static_cast<int>(nodes_.size()); }
  bool is_full() const;
  /// How many actions lead to the node.
  int length(int node) const { return nodes_[node].length; }
  /// How many nodes lie above the node.
  int depth(int node) const { return nodes_[node].depth; }
  /// The node that many levels up, or the root.
  int ancestor(int node, int levels) const;

  /// Adds the node that these actions lead to, and returns its number.
  int add(int parent, const HeroActions& actions);
  void keep(int node, const PuzzlePosition& position);

  /// Sets `position` to the node's nearest kept ancestor, and returns the actions from there.
  HeroActions recall(int node, PuzzlePosition& position) const;
  /// All the actions from the root.
  HeroActions actions_to(int node) const { return actions_between(root, node); }

 private:
  struct Node {
    int parent = root;
    int end = 0;  // In `actions_`. A node's actions follow those of the node before it.
    int length = 0;
    int depth = 0;
  };
  struct Kept {
    int node;
    PositionPtr position;
  };

  HeroActions actions_between(int top, int node) const;

  PositionPtr start_;
  std::vector<Node> nodes_{Node{}};
  HeroActions actions_;
  std::vector<std::optional<Kept>> kept_;  // Each node has one place here, which it shares.
};

}  // namespace quartet::supaplex
