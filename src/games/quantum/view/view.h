#pragma once

#include <optional>
#include <vector>

#include "games/quantum/view/flight_view.h"
#include "games/quantum/view/sounds.h"
#include "shell/common/game_view.h"

namespace quartet::quantum {

/// The player's best, which the race is measured against.
struct Best {
  std::int64_t distance = 0;  ///< In px, or 0 if there is no best distance to mark.
  std::vector<Ticks> splits;
};

/// The picture and sound of a race.
class View : public GameView {
 public:
  static constexpr Theme theme = ink::violet;

  void compare_with(Best best);

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void show_ghost(const Simulation* ghost) override;
  void tick() override { flight_.tick(); }
  void draw(const Painter& painter, Rect room, const Simulation& simulation,
            float progress) const override;

 private:
  void draw_latest_split(const Painter& painter, const State& state) const;

  FlightView flight_;
  Soundtrack soundtrack_;
  Best best_;
  Ticks gate_tick_ = 0;              // When the last gate was passed, as far as this view has seen.
  std::optional<Ticks> trade_tick_;  // When the uncertainty last changed.
  std::int64_t distance_ = 0;        // At the last tick seen, in px.
  std::optional<Ticks> best_tick_;   // When the best distance was passed.
};

}  // namespace quartet::quantum
