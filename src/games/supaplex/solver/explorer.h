#pragma once

#include <cstdint>
#include <optional>

#include "games/supaplex/solver/rounds.h"
#include "games/supaplex/solver/survey.h"
#include "games/supaplex/solver/walker.h"

namespace quartet::supaplex {

/// Looks for a win in outings. An outing returns to a position from the archive, and follows one
/// plan after another for as long as they lead to something better or new.
class Explorer {
 public:
  Explorer(const PuzzlePosition& start, std::uint64_t seed);

  /// Plays one action, or makes one plan. Returns the actions from the start once they win.
  std::optional<HeroActions> advance();
  int collected() { return walker_.position().collected(); }
  /// True once it has used up its memory.
  bool is_full() const { return tree_.is_full(); }

 private:
  void begin_outing();
  void return_to_node();
  void arrive();
  void begin_plan(int greed_percent);
  void end_plan();
  void back_out_of_trap();
  void file_position(bool is_settled);
  bool has_locked_a_goal();
  Standing look_around();
  bool archive(Standing standing, const Terrain& before);

  Random random_;
  PositionTree tree_;
  Rounds rounds_;
  Archive archive_;
  Walker walker_;
  Survey survey_;
  int steps_to_goal_ = 0;  // By that survey.
  Terrain first_terrain_;
  bool is_round_new_ = true;

  // The outing.
  int node_ = PositionTree::root;  // Where the present plan began.
  HeroActions way_back_;           // What is left to play again to get there, the last first.
  bool has_arrived_ = false;
  int caution_ = 1;
  int least_cost_ = 0;
  int boredom_ = 0;

  // The plan.
  Terrain terrain_before_;
  Terrain terrain_now_;
  int trouble_before_ = 0;
  int locked_before_ = 0;  // Counted only in a strict round.
  bool is_for_goal_ = false;
  int lingerings_left_ = 0;
  bool may_back_out_ = false;
};

}  // namespace quartet::supaplex
