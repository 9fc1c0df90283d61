#pragma once

#include "games/supaplex/view/hero_animator.h"
#include "gfx/particles.h"
#include "gfx/ripples.h"
#include "gfx/shake.h"

namespace quartet::supaplex {

/// Draws the field, with its animations and effects. It has no sound and no text.
class FieldView {
 public:
  explicit FieldView(const Tileset& tiles, Ticks time = 0) : tiles_(&tiles), time_(time) {}

  void react(const Events& events, const State& state);
  void tick();

  /// A field that fits is drawn in the middle of `window`; a larger one scrolls with the hero.
  void draw(Canvas& canvas, Rect window, const State& state, bool shakes = false) const;
  /// The rectangle of the whole field on the canvas when it is shown in `window`. It may extend
  /// beyond the window.
  Rect place_in(Rect window, const State& state) const;
  /// The centre of a cell, in px from the field's top left.
  Point centre_of(Point cell) const;

 private:
  void show(const Event& event, const State& state);
  void emit(const Burst& burst, Point at);

  const Tileset* tiles_;
  HeroAnimator hero_;
  Particles particles_;
  Ripples ripples_;
  Shake shake_;
  Ticks time_;
};

}  // namespace quartet::supaplex
