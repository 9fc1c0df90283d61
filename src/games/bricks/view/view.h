#pragma once

#include <cstdint>
#include <optional>

#include "games/bricks/rules/forecast.h"
#include "games/bricks/view/field_view.h"
#include "games/bricks/view/level_banner.h"
#include "games/bricks/view/places.h"
#include "games/bricks/view/sounds.h"
#include "shell/common/game_view.h"

namespace quartet::bricks {

/// The picture and sound of a game in play.
class View : public GameView {
 public:
  static constexpr Theme theme = ink::pink;

  void react(const Simulation& simulation, Mixer& mixer) override;
  /// Call once a tick with the player's aim, if any. A long aim line grows over a few of them.
  void aim(std::optional<Angle> angle, const State& state);
  void cut_to(const Simulation& simulation) override;
  void tick() override;
  void draw(const Painter& painter, Rect room, const Simulation& simulation,
            float progress) const override;

 private:
  void draw_floor(Canvas& canvas, Rect field, const State& state, float progress) const;
  void draw_bottom_bar(const Painter& painter, const Places& places, const State& state) const;

  FieldView field_;
  LevelBanner banner_;
  SoundEffects sound_effects_;
  std::optional<Forecast> forecast_;
  std::int64_t forecast_shots_ = 0;  // How many shots had been fired when it was made.
  Angle barrel_ = straight_up;
  Ticks time_ = 0;
  int cannon_lag_ = 0;  // The px that the cannon has yet to slide.
  int last_cannon_lag_ = 0;
  int cannon_x_ = State().cannon_x;
  int recoil_ticks_ = 0;
  int recall_ticks_ = 0;
  int score_ticks_ = 0;
};

}  // namespace quartet::bricks
