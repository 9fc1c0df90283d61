#include "games/supaplex/solver/rounds.h"

#include <algorithm>
#include <bit>

namespace quartet::supaplex {
namespace {

// The best way is mostly the one with the least trouble.
constexpr int judging_caution = 16;
constexpr int most_doublings = 6;      // Of a round's patience.
constexpr int longest_stall = 24'000;  // nodes
// A way that is this much worse may replace the best, or a small trap would hold the search.
constexpr int most_setback = 2 * Standing::electron_cost;

}  // namespace

void Rounds::note(int node, Standing standing) {
  const int cost = standing.cost(judging_caution);
  if (cost >= in_round_.cost) return;
  in_round_ = {node, cost, standing.trouble == 0};
  last_gain_ = node;
}

void Rounds::judge_round(int now, Random& random) {
  if (in_round_.cost < record_) {
    record_ = in_round_.cost;
    last_record_ = now;
  }
  if (in_round_.cost - random.between(0, most_setback) <= overall_.cost) overall_ = in_round_;
  // A way that has led nowhere for so long probably went wrong early.
  if (now > last_record_ + longest_stall) {
    overall_ = {};
    record_ = overall_.cost;
    ++restarts_;
  }
}

int Rounds::begin_next(const PositionTree& tree, Random& random) {
  // A frugal round only prepares the next one.
  const bool goes_on = style_.is_frugal;
  if (!goes_on) judge_round(tree.size(), random);
  const int depth = tree.depth(overall_.node);
  const int most_back = random.chance(30) ? depth / 8 : depth;
  const int back = random.chance(20) ? depth : random.between(0, most_back);
  const int start = goes_on ? in_round_.node : tree.ancestor(overall_.node, back);

  style_ = {.is_patient = random.chance(80),
            .is_tidy = random.chance(70),
            .is_frugal = !goes_on && random.chance(45),
            .is_strict = restarts_ % 2 == 0,
            .is_homing = random.chance(overall_.is_open ? 40 : 10),
            .counts_enemies = random.chance(50)};
  // Rounds of each length get the same share of the time.
  patience_ = least_patience << std::min(most_doublings, std::countr_zero(++number_));
  last_gain_ = tree.size();
  in_round_ = {.node = start};
  return start;
}

}  // namespace quartet::supaplex
