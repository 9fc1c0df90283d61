#pragma once

#include <cstdint>
#include <deque>
#include <optional>

#include "games/quantum/view/camera.h"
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
  /// Null takes the ghost away.
  void show_ghost(const State* ghost);
  /// Marks that distance, in px, unless it is 0.
  void show_best(std::int64_t distance) { best_distance_ = distance; }
  void tick();

  /// Where and when a picture is taken.
  struct Shot {
    Field field;
    Rect area;  ///< Scenery covers what the field leaves of this.
    float progress = 1;
    Rect message;  ///< Will be covered by words, so captions and pennants keep out of it.
  };
  void draw(const Painter& painter, const Shot& shot, const State& state, const World& world) const;

 private:
  static constexpr int total_collapse_ticks = 12;
  static constexpr int trail_length = 26;  // ticks
  static constexpr int tail_offset = 6;    // px from the ship's centre to where its trail begins

  // The last two ticks of something that moves.
  template <class T>
  struct Track {
    void add(Ticks new_tick, const T& value) {
      if (new_tick != tick) last = new_tick - 1 == tick ? now : value;
      now = value;
      tick = new_tick;
    }
    T at(float progress) const { return between(last, now, progress); }

    T last;
    T now;
    std::optional<Ticks> tick;
  };

  // What one frame shows.
  struct Moment {
    const State& state;
    const World& world;
    Pose pose;
    Camera camera;
    float progress = 1;
  };

  void show(const Event& event, const State& state);
  void say(Phrase words, Color color);
  void ease_lead(const State& state);
  Point ship_in_effects(const State& state) const;
  Pose pose_of(const State& state) const { return {state.ship, lead_, state.chaser_x}; }
  void draw_world(const Painter& painter, const Moment& moment) const;
  void draw_background(const Painter& painter, const Moment& moment) const;
  void draw_chunk(const Painter& painter, const Moment& moment, std::int64_t index) const;
  void draw_ghost(Canvas& canvas, const Moment& moment) const;
  void draw_trail(Canvas& canvas, const Moment& moment) const;
  void draw_player(const Painter& painter, const Moment& moment) const;
  void draw_markers(const Painter& painter, const Camera& camera, Mode mode, Rect message) const;
  void draw_caption(const Painter& painter, const Moment& moment, Rect message) const;

  Words words_;
  Effects effects_;
  Captions captions_;  // Captions move with the ship.
  std::int64_t best_distance_ = 0;
  Track<Pose> poses_;
  Track<Ship> ghost_;
  // In px. Effects are positioned relative to this, as the world's x can overflow an int.
  std::int64_t anchor_x_ = 0;
  std::deque<Point> trail_;
  Ticks time_ = 0;
  int clock_ = 0;       // The world's, at the last tick seen.
  int clock_step_ = 0;  // How far that tick has moved it.
  Point lead_{from_px(cruising_lead), 0};
  Point collapsing_;
  int collapsing_radius_ = 0;
  int collapse_ticks_ = 0;
  int thrust_ = 0;  // -1, 0 or 1.
};

}  // namespace quartet::quantum
