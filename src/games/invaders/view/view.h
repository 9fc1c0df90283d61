#pragma once

#include <optional>

#include "games/invaders/view/battle_effects.h"
#include "games/invaders/view/interlude.h"
#include "shell/common/game_view.h"

namespace quartet::invaders {

/// The picture and sound of a game in play.
class View : public GameView {
 public:
  static constexpr Theme theme = ink::blue;

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void show_ghost(const Simulation* ghost) override;
  void tick() override;
  void draw(const Painter& painter, Rect room, const Simulation& simulation,
            float progress) const override;

 private:
  void draw_backdrop(const FieldOverlay& overlay, Rect room, const State& state,
                     float progress) const;
  void draw_field(const Painter& field, const FieldOverlay& overlay, const State& state,
                  float progress) const;

  State before_;  // A tick before `seen_`, or the same after a cut.
  State seen_;
  BattleEffects effects_;
  std::optional<std::int64_t> ghost_score_;
  Ticks time_ = 0;
  Ticks level_start_ = 0;  // In the rules' ticks.
  Ticks star_travel_ = 0;  // In thirds of a px.
  int star_speed_ = 1;
};

}  // namespace quartet::invaders
