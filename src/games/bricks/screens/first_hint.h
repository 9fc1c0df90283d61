#pragma once

#include "games/bricks/view/places.h"
#include "ui/screen.h"

namespace quartet::bricks {

/// True if the player has never cleared a level. A score under rules 1 counts as having done so.
bool needs_first_hint(Context& context);
void retire_first_hint(Context& context);

/// A first aim that shows the point of the `lesson`: it leads through a door and behind the blocks.
inline constexpr Angle lesson_aim = 76 * degree;

/// Goes with a new player through one level, and says one thing at a time: how to shoot, that hits
/// become balls, and what the magnet does. It also marks the score as the way to pause.
class FirstHint {
 public:
  /// A daily event's twist may change how balls are earned, and then `explains_balls` is false.
  FirstHint(const State& state, bool explains_balls)
      : level_(state.level), explains_balls_(explains_balls) {}

  void react(const Events& events);
  void note_pause() { has_paused_ = true; }
  bool is_over(const State& state) const {
    return state.level != level_ || state.outcome == Outcome::won;
  }
  void draw(const Painter& painter, const Places& places, const Bindings& bindings,
            const State& state, Ticks time) const;

 private:
  int level_;
  bool explains_balls_;
  bool has_recalled_ = false;
  bool has_paused_ = false;
};

}  // namespace quartet::bricks
