#pragma once

#include "games/quantum/view/scene.h"
#include "shell/game_view.h"

namespace quartet::quantum {

/// The picture and sound of a race.
class View : public GameView {
 public:
  static constexpr Theme theme = ink::violet;

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void show_ghost(const Simulation& ghost) override;
  void tick() override { scene_.tick(); }
  void draw(const Painter& painter, const Simulation& simulation, float progress) const override;

 private:
  Scene scene_;
  Ticks gate_tick_ = 0;  // When the last gate was passed, as far as this view has seen.
};

}  // namespace quartet::quantum
