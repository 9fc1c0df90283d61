#pragma once

#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/sounds.h"
#include "shell/game_view.h"

namespace quartet::supaplex {

/// 37×25 cells of the small tiles.
inline constexpr Rect field_window{4, 5, 518, 350};

/// The large tiles if the whole map fits in the window with them.
const Tileset& tiles_for(const Setup& setup);
/// A copper edge round the part of a field that is seen.
void draw_field_frame(Canvas& canvas, Rect seen);

/// The picture and sound of a level in play.
class View : public GameView {
 public:
  static constexpr Theme theme = Theme(ink::green).subspan(1);

  explicit View(Setup setup);

  void react(const Simulation& simulation, Mixer& mixer) override;
  void cut_to(const Simulation& simulation) override;
  void tick() override;
  void draw(const Painter& painter, const Simulation& simulation, float progress) const override;

  /// The hero's cell, on the canvas.
  Rect hero_place(const State& state) const;

  bool shows_exit_in(Rect area, const State& state) const;

 private:
  Rect place_of(Point cell, const State& state) const;

  Setup setup_;
  FieldView field_;
  SoundEffects sound_effects_;
  Ticks time_ = 0;
};

}  // namespace quartet::supaplex
