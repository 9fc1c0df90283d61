#include "games/supaplex/solver/position_tree.h"

#include <algorithm>
#include <utility>

namespace quartet::supaplex {
namespace {

// Freeing more than this would take longer than a frame can spare.
constexpr std::size_t most_kept_bytes = std::size_t{12} << 20U;
constexpr std::size_t most_kept_positions = 2048;
constexpr std::size_t most_nodes = 100'000;
constexpr std::size_t most_actions = 2'000'000;

}  // namespace

PositionTree::PositionTree(const PuzzlePosition& start)
    : start_(start.clone()),
      kept_(std::clamp<std::size_t>(most_kept_bytes / start.bytes(), 1, most_kept_positions)) {}

bool PositionTree::is_full() const {
  return nodes_.size() > most_nodes || actions_.size() > most_actions;
}

int PositionTree::ancestor(int node, int levels) const {
  for (; levels > 0; --levels) node = nodes_[node].parent;
  return node;
}

int PositionTree::add(int parent, const HeroActions& actions) {
  actions_.insert(actions_.end(), actions.begin(), actions.end());
  nodes_.push_back({parent, static_cast<int>(actions_.size()),
                    length(parent) + static_cast<int>(actions.size()), depth(parent) + 1});
  return size() - 1;
}

void PositionTree::keep(int node, const PuzzlePosition& position) {
  std::optional<Kept>& kept = kept_[node % kept_.size()];
  if (!kept) {
    kept = {node, PositionPtr(position.clone())};
  } else if (std::exchange(kept->node, node) != node) {
    kept->position->assign(position);
  }
}

HeroActions PositionTree::recall(int node, PuzzlePosition& position) const {
  for (int top = node; top != root; top = nodes_[top].parent) {
    const std::optional<Kept>& kept = kept_[top % kept_.size()];
    if (!kept || kept->node != top) continue;
    position.assign(*kept->position);
    return actions_between(top, node);
  }
  position.assign(*start_);
  return actions_to(node);
}

HeroActions PositionTree::actions_between(int top, int node) const {
  HeroActions actions;
  for (; node != top; node = nodes_[node].parent) {
    for (int index = nodes_[node].end; index > nodes_[node - 1].end; --index)
      actions.push_back(actions_[index - 1]);
  }
  std::ranges::reverse(actions);
  return actions;
}

}  // namespace quartet::supaplex
