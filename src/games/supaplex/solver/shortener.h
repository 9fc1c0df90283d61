#pragma once

#include <cstddef>
#include <vector>

#include "games/supaplex/solver/survey.h"

namespace quartet::supaplex {

/// Takes the detours out of a win, from its start on. Where the hero could walk straight to a place
/// that he reaches later, it plays that shortcut and the rest, and keeps it if it still wins.
class Shortener {
 public:
  Shortener(const PuzzlePosition& start, HeroActions win);

  bool is_done() const { return effort_left_ <= 0 || (!stops_.empty() && settled_ == win_.size()); }
  /// Plays one action, or looks for shortcuts once.
  void advance();
  const HeroActions& win() const { return win_; }

 private:
  // Where the hero is before an action.
  struct Stop {
    int cell;
    int collected;
  };
  struct Shortcut {
    HeroActions actions;
    std::size_t end;  // The shortcut replaces the win's actions from `settled_` up to this one.
  };

  void play_trial();
  void begin_trial();
  void list_shortcuts();
  void add_shortcuts_to(std::size_t end);

  HeroActions win_;
  std::vector<Stop> stops_;  // For each action of the win. Empty until the first trial is over.
  std::size_t settled_ = 0;  // How many actions will stay as they are.
  PositionPtr position_;     // After the settled actions.
  Survey survey_;
  bool has_listed_ = false;
  std::vector<Shortcut> shortcuts_;  // Those still to try from here, the best last.

  HeroActions trial_;  // The win with one shortcut. Empty between trials.
  std::vector<Stop> trial_stops_;
  PositionPtr trial_position_;
  int effort_left_;  // In actions.
};

}  // namespace quartet::supaplex
