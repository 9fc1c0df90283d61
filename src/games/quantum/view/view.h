#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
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
  // Words over the field. Only one message is shown at a time, so none covers another.
  struct Message {
    Rect place;
    std::function<void(Rect place)> draw;
  };

  struct News {
    Phrase words;
    Color color;
    Ticks tick = 0;  // When it happened.
  };

  void advise_boost(const State& state, const Events& events);
  Message message_for(const Painter& painter, const Field& field, const State& state) const;
  std::pair<std::string, Color> latest_split(const State& state) const;

  FlightView flight_;
  Soundtrack soundtrack_;
  Best best_;
  Ticks gate_tick_ = 0;              // When the last gate was passed, as far as this view has seen.
  std::optional<Ticks> trade_tick_;  // When the uncertainty last changed.
  int trade_y_ = 0;                  // Where the ship then was.
  std::int64_t distance_ = 0;        // At the last tick seen, in px.
  std::optional<News> news_;
  bool knows_boost_ = false;
};

}  // namespace quartet::quantum
