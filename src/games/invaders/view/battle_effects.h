#pragma once

#include <span>
#include <vector>

#include "games/invaders/rules/state.h"
#include "gfx/wreckage.h"
#include "ui/effects.h"

namespace quartet::invaders {

/// The explosions, sparks and captions that show a battle's events.
class BattleEffects {
 public:
  /// The carrier takes this long to burn up.
  static constexpr int wreck_ticks = 150;

  /// Shows the events of a tick, and lets a damaged boss smoke.
  void react(const Events& events, const State& state);
  void tick();

  /// How far the picture is shaken.
  Point shake(EffectOptions options) const { return effects_.shake.offset(options.shake); }
  bool is_boss_flashing() const { return boss_flash_ticks_ > 0; }
  bool is_boss_burning() const { return wreck_ticks_left_ > 0; }

  /// `has_fine_pixels` makes the captions larger.
  void draw(const Painter& painter, Point origin, float progress, bool has_fine_pixels) const;
  /// Tints the whole field, after a hit or the boss's end.
  void draw_glare(const Painter& painter) const;

 private:
  /// A light that lasts for a few ticks.
  struct Flash {
    Event event;
    int ticks_left = 0;
  };

  void show_combat(const Event& event, const State& state);
  void show_reward(const Event& event, const State& state);
  void show_boss(const Event& event, const State& state);
  void show_bonus(Phrase name, const Event& event, Point at, Color color);
  void spray(Point at, std::span<const Color> shades, int count, float speed);
  void blow_up(Point at, int side, std::span<const Color> shades);
  void smoulder(const State& state);
  void burn_wreck();
  static void draw_flash(const Painter& painter, Point origin, const Flash& flash);
  void draw_wreck_rays(Canvas& canvas, Point origin) const;

  Effects effects_;
  Captions captions_;  // Apart from the effects, as their size depends on the canvas.
  Wreckage wreckage_;
  std::vector<Flash> flashes_;
  Random random_;
  int boss_flash_ticks_ = 0;
  int glare_ticks_ = 0;
  Color glare_;
  int wreck_ticks_left_ = 0;
  Boss wreck_;
};

}  // namespace quartet::invaders
