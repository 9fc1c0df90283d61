#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>

#include "games/quantum/rules/state.h"
#include "ui/effects.h"

namespace quartet::quantum {

/// Draws the ship and its world, with the camera and the effects. It has no sound and no HUD.
class FlightView {
 public:
  /// A demo has no translator for the player's language, so it shows no captions.
  enum class Words : std::uint8_t { shown, hidden };
  explicit FlightView(Words words = Words::shown) : words_(words) {}

  void react(const Events& events, const State& state);
  void cut_to(const State& state);
  void show_ghost(std::optional<Ship> ghost) { ghost_ = ghost; }
  /// Marks that distance, in px, unless it is 0.
  void show_best(std::int64_t distance) { best_distance_ = distance; }
  void tick();
  /// If `window` is shorter than the field, the camera also follows the ship vertically.
  void draw(const Painter& painter, Rect window, const State& state, const World& world) const;

 private:
  static constexpr int total_collapse_ticks = 12;

  // `x` and `y` are the world position at the window's top left, in px.
  struct Camera {
    Rect window;
    std::int64_t x = 0;
    int y = 0;

    Point on_canvas(std::int64_t world_x, int world_y = 0) const;
  };

  void show(const Event& event, const State& state);
  void say(Phrase words, Color color);
  void ease_lead(const State& state);
  Point ship_in_effects(const State& state) const;
  Camera camera_for(Rect window, const State& state, bool shakes) const;
  void draw_background(const Painter& painter, const Camera& camera, const Course& course) const;
  void draw_markers(const Painter& painter, const Camera& camera, Mode mode) const;
  void draw_chunk(const Painter& painter, Point origin, const Chunk& chunk, std::int64_t index,
                  const State& state) const;
  static void draw_ghost(Canvas& canvas, const Camera& camera, const Ship& ghost);
  void draw_player(const Painter& painter, Point origin, Point centre, const State& state,
                   const World& world, std::span<const Shape> solids) const;

  Words words_;
  Effects effects_;
  Captions captions_;  // Captions move with the ship.
  std::int64_t best_distance_ = 0;
  std::optional<Ship> ghost_;
  // In px. Effects are positioned relative to this, as the world's x can overflow an int.
  std::int64_t anchor_x_ = 0;
  std::deque<Point> trail_;
  Ticks time_ = 0;
  int lead_ = from_px(130);  // How far ahead of the ship the camera looks, in a full-width window.
  int lag_y_ = 0;
  Point collapsing_;
  int collapsing_radius_ = 0;
  int collapse_ticks_ = 0;
  int thrust_ = 0;  // -1, 0 or 1.
};

}  // namespace quartet::quantum
