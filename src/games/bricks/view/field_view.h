#pragma once

#include <array>
#include <vector>

#include "games/bricks/rules/designs.h"
#include "games/bricks/view/art.h"
#include "gfx/particles.h"
#include "gfx/ripples.h"
#include "ui/painter.h"

namespace quartet::bricks {

/// Blocks in this many rows above the fatal one warn the player.
inline constexpr int danger_rows = 3;

/// Draws the blocks and the balls, with their effects. It has no sound and no text.
class FieldView {
 public:
  void react(const Events& events, const State& state);
  void tick();
  /// `origin` is the field's top left. `progress` is how much of the last tick's movement is shown.
  void draw(Canvas& canvas, Point origin, const State& state, EffectOptions options = {},
            float progress = 1) const;

 private:
  struct Recalled {
    Point from;
    Point to;
    int number = 0;
  };

  void show(const Event& event, const State& state);
  void mark_fatal_blocks(const State& state);
  void burst_picture(Point last_block, const State& state);
  void draw_blocks(Canvas& canvas, Point origin, const State& state, EffectOptions options,
                   float progress) const;
  void draw_recalled(Canvas& canvas, Point origin, float progress) const;

  Particles particles_;
  Ripples ripples_;
  Ticks time_ = 0;
  std::array<Ticks, columns * rows> flash_ends_{};
  State present_;
  State previous_;  // A move before, for where the balls were and what a broken block looked like.
  // In slow motion the rules move in every other tick, and each move is shown over two.
  enum class Pace : std::uint8_t { usual, first_half, second_half };
  Pace pace_ = Pace::usual;
  int slide_ticks_ = 0;
  int arrival_ticks_ = 0;
  std::vector<Recalled> recalled_;
  int recall_ticks_ = 0;
};

}  // namespace quartet::bricks
