#pragma once

#include <span>

#include "games/invaders/rules/state.h"
#include "shell/game_view.h"
#include "ui/effects.h"

namespace quartet::invaders {

/// The picture and sound of a game in play.
class View : public GameView {
 public:
  static constexpr Theme theme = ink::blue;
  /// The carrier takes this long to burn up.
  static constexpr int wreck_ticks = 130;

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void tick() override;
  void draw(const Painter& painter, const Simulation& simulation, float progress) const override;

 private:
  void show(const Event& event, const State& state);
  void blow_up(Point at, int side, std::span<const Color> shades);
  void burn_wreck();

  Effects effects_;
  Random random_;
  Ticks time_ = 0;
  Ticks last_seen_ = 0;    // In the rules' ticks.
  Ticks level_start_ = 0;  // In the rules' ticks.
  Ticks star_travel_ = 0;  // In thirds of a px.
  int star_speed_ = 1;
  int boss_flash_ticks_ = 0;
  int hurt_ticks_ = 0;
  int wreck_ticks_left_ = 0;
  Point wreck_;
};

}  // namespace quartet::invaders
