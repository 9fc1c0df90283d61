#pragma once

#include <optional>
#include <vector>

#include "games/supaplex/levels/level.h"
#include "games/supaplex/levels/moves.h"
#include "games/supaplex/solver/distances.h"

// Quality checks for levels. The tests and bench/level_report.cpp share them.

namespace quartet::supaplex {

/// Whether a greedy bot wins the level, by always walking to the nearest electron and then to the
/// exit.
inline bool greedy_bot_wins(const Setup& setup) {
  constexpr Ticks patience = Ticks{5} * 60 * ticks_per_second;
  const StepCost on_foot = [](const Cell& cell) {
    const bool is_open = cell.kind == Kind::empty || cell.kind == Kind::board ||
                         cell.kind == Kind::trail || cell.kind == Kind::electron;
    return is_open ? std::optional(1) : std::nullopt;
  };
  State state = Rules::start(setup);
  while (state.outcome == Outcome::playing && state.tick < patience) {
    const auto way = state.hero_alive() ? way_to_goal(state, on_foot) : std::nullopt;
    if (!way || !make_move(state, "URDL"[static_cast<int>(way->first_step)])) make_move(state, '.');
  }
  return state.outcome == Outcome::won;
}

/// Tests how much timing error a solution tolerates, by replaying it with one step too early or too
/// late.
class TimingCheck {
 public:
  explicit TimingCheck(const Level& level) {
    State state = Rules::start(level.setup);
    State ready = state;
    for (const char letter : level.solution) {
      const bool is_step = letter != '.' && letter != ',';
      if (is_step) steps_.push_back({letter, ready, state});
      make_move(state, letter);
      if (is_step) ready = state;
    }
  }

  /// The steps, counted from 1, whose timing window is shorter than a third of a second.
  std::vector<int> tight_steps() const {
    std::vector<int> tight;
    for (int index = 0; index < std::ssize(steps_); ++index) {
      if (leeway(index) < wanted_ticks) tight.push_back(index + 1);
    }
    return tight;
  }

 private:
  static constexpr int wanted_ticks = ticks_per_second / 3;
  static constexpr int grain_ticks = 5;

  struct Step {
    char letter;
    State ready;   // The state when the previous step ended.
    State before;  // The state when this step began.

    Ticks wait() const { return before.tick - ready.tick; }
  };

  int leeway(int index) const {
    const Step& step = steps_[index];
    const bool follows_on = step.wait() == 0;
    // The level does not start until the first key, and a key that stays down needs no timing.
    if (follows_on && (index == 0 || steps_[index - 1].letter == step.letter)) return wanted_ticks;
    const auto forgives = [&](int slip) {
      return recovers(index, slip, true) || recovers(index, slip, false);
    };
    int late = 0;
    int early = 0;
    // A tap made during the previous step is buffered until that step ends.
    const auto ticks = [&] {
      return late + early + (index > 0 && early >= step.wait() ? move_ticks : 0);
    };
    while (ticks() < wanted_ticks && forgives(late + grain_ticks)) late += grain_ticks;
    while (ticks() < wanted_ticks && early < step.wait() && forgives(-early - grain_ticks))
      early += grain_ticks;
    return ticks();
  }

  // Whether the level is still won if step `first` is `slip` ticks late. With `catches_up`, the
  // player is back on schedule after the next wait; without it, all later steps shift too.
  bool recovers(int first, int slip, bool catches_up) const {
    State state = steps_[first].ready;
    for (int index = first; index < std::ssize(steps_) && state.hero_alive(); ++index) {
      const Step& step = steps_[index];
      if (index > first && catches_up && step.wait() > 0) slip = 0;
      while (state.outcome == Outcome::playing && state.tick < step.before.tick + slip)
        make_move(state, ',');
      if (index > first && state.grid == step.before.grid &&
          state.collected == step.before.collected)
        return true;
      if (!make_move(state, step.letter)) return false;
    }
    return state.outcome == Outcome::won;
  }

  std::vector<Step> steps_;
};

}  // namespace quartet::supaplex
