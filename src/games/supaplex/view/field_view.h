#pragma once

#include "games/supaplex/view/hero_animator.h"
#include "gfx/particles.h"
#include "gfx/ripples.h"
#include "gfx/shake.h"
#include "ui/painter.h"

namespace quartet::supaplex {

/// Draws the field, with its animations and effects. It has no sound and no text.
class FieldView {
 public:
  explicit FieldView(const Tileset& tiles, int chapter = 0, Ticks time = 0)
      : tiles_(&tiles), chapter_(chapter), time_(time) {}

  const Tileset& tiles() const { return *tiles_; }
  /// Drops the effects under way, as they are sized for the old tiles.
  void change_tiles(const Tileset& tiles);

  void react(const Scene& scene);
  void tick();

  /// A field that fits is drawn in the middle of `window`; a larger one scrolls with the hero.
  void draw(Canvas& canvas, Rect window, const Scene& scene, float progress = 1,
            EffectOptions effects = {}) const;
  /// Draws the hero of another run over the field, half see-through.
  void draw_ghost(Canvas& canvas, Rect window, const Scene& scene, const Hero& ghost,
                  float progress) const;
  /// The rectangle of the whole field on the canvas when it is shown in `window`. It may extend
  /// beyond the window.
  Rect place_in(Rect window, const Scene& scene, float progress = 1) const;
  /// The centre of a cell, in px from the field's top left.
  Point centre_of(Point cell) const;

 private:
  void show(const Cue& cue, const Scene& scene);
  void emit(const Burst& burst, Point at);
  void draw_beacon(const Easel& easel, Point exit) const;

  const Tileset* tiles_;
  int chapter_;
  HeroAnimator hero_;
  Particles particles_;
  Ripples ripples_;
  Shake shake_;
  std::vector<Point> open_exits_;
  Ticks time_;
};

}  // namespace quartet::supaplex
