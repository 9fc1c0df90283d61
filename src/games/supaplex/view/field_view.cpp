#include "games/supaplex/view/field_view.h"

#include <algorithm>
#include <array>
#include <utility>

#include "games/supaplex/view/hazards.h"
#include "games/supaplex/view/shades.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

constexpr auto dust_shades = std::array{ink::night[3], ink::steel[0], ink::steel[1], ink::steel[2]};
constexpr auto spark_shades = std::array{ink::red[1], ink::copper[2], ink::yellow[1], ink::white};

// Sized for the small tiles.
constexpr Burst crumbs{
    .shades = ink::green, .count = 7, .speed = 0.9F, .gravity = 0.05F, .side = 1, .scatter = 5};
constexpr Burst glitter{.shades = ink::pink, .count = 14, .speed = 1.5F, .life_ticks = 28};
constexpr Burst dust{.shades = dust_shades,
                     .count = 6,
                     .speed = 0.6F,
                     .gravity = -0.01F,
                     .life_ticks = 20,
                     .scatter = 4};
constexpr Burst sparks{
    .shades = spark_shades, .count = 26, .speed = 3.4F, .gravity = 0.04F, .life_ticks = 40};
constexpr Burst gold{.shades = ink::yellow, .count = 24, .speed = 1.8F, .life_ticks = 40};

constexpr Burst static_sparks{
    .shades = ink::blue, .count = 5, .speed = 1.2F, .life_ticks = 12, .side = 1};

// Scrolling along one axis: returns where a field of `length` must start for `focus` to be as
// central as possible.
int scroll(int window_start, int window_length, int length, int focus) {
  if (length <= window_length) return window_start + (window_length - length) / 2;
  return window_start - std::clamp(focus - window_length / 2, 0, length - window_length);
}

// A ticking disk blinks, and shows which cells its blast will take.
void draw_ticking_disk(const Easel& easel, Point cell, bool flashes) {
  const Sprite& disk = easel.tiles.classic().sheet["red_disk"][0];
  const Point corner = easel.corner_of(cell);
  const bool is_lit = !flashes || easel.time / 6 % 2 == 0;
  easel.canvas.draw(disk, corner);
  if (is_lit && flashes) easel.canvas.draw_silhouette(disk, corner, ink::white);
  draw_outline(easel.canvas, Rect::at(corner, easel.tiles.cell()).inset(-easel.tiles.side),
               ink::red[is_lit ? 2 : 1]);
}

// At the edge of the window, towards something beyond it.
void draw_pointer(Canvas& canvas, Rect window, Point target, Ticks time) {
  const Rect room = window.inset(12);
  const Point at{std::clamp(target.x, room.x, room.right()),
                 std::clamp(target.y, room.y, room.bottom())};
  const Point beyond = target - at;
  const Point along = std::abs(beyond.x) > std::abs(beyond.y) ? Point{beyond.x < 0 ? -1 : 1, 0}
                                                              : Point{0, beyond.y < 0 ? -1 : 1};
  const Point across{along.y, along.x};
  const Point tip = at + along * (6 + sway(time, 40, 2));
  for (const auto& [margin, color] : {std::pair(2, ink::black), std::pair(0, ink::yellow[1])}) {
    for (int row = 0; row < 9 + 2 * margin; ++row) {
      const Point middle = tip - along * (row - margin - margin / 2);
      draw_line(canvas, middle - across * row, middle + across * row, color);
    }
  }
}

}  // namespace

Point FieldView::centre_of(Point cell) const {
  return cell * tiles_->side + Point{tiles_->side, tiles_->side} / 2;
}

void FieldView::change_tiles(const Tileset& tiles) {
  if (std::exchange(tiles_, &tiles) == &tiles) return;
  particles_ = {};
  ripples_ = {};
}

void FieldView::emit(const Burst& burst, Point at) { particles_.emit(burst, at, tiles_->zoom()); }

void FieldView::show(const Cue& cue, const Scene& scene) {
  using enum Cue::What;
  const int side = tiles_->side;
  const Point centre = centre_of(cue.at);
  switch (cue.what) {
    case dug: emit(crumbs, centre); break;
    case pushed:
    case landed: emit(dust, centre + Point{0, side / 2 - 1}); break;
    case collected:
      emit(glitter, centre);
      ripples_.emit(centre, side, 14, ink::pink[3]);
      break;
    case exit_opened:
      for (const Point exit : scene.places_of(Tile::exit)) {
        emit(gold, centre_of(exit));
        ripples_.emit(centre_of(exit), 4 * side, 40, ink::yellow[1]);
      }
      break;
    case exploded:
      emit(sparks, centre);
      ripples_.emit(centre, 3 * side, 18, ink::yellow[2]);
      shake_.start(1 + side / Tileset::small_side);
      break;
    case destroyed:
      emit({.shades = shades_of(cue.tile),
            .count = 6,
            .speed = 2.6F,
            .gravity = 0.1F,
            .life_ticks = 54},
           centre);
      break;
    case won:
      for (const Tile tile : {Tile::board, Tile::electron, Tile::exit, Tile::left_scissors})
        emit({.shades = shades_of(tile),
              .count = 30,
              .speed = 4,
              .gravity = 0.03F,
              .life_ticks = 90},
             centre);
      ripples_.emit(centre, 8 * side, 44, ink::white);
      break;
    case took_disk:
    case planted: ripples_.emit(centre, side, 14, ink::red[3]); break;
    case switched: ripples_.emit(centre, 10 * side, 40, ink::violet[3]); break;
    case used_terminal: ripples_.emit(centre, 12 * side, 24, ink::yellow[1]); break;
    case sparked: emit(static_sparks, centre); break;
    default: break;
  }
}

// A chain of blasts can have thousands of cues in a tick, so those far from the hero get no effect.
void FieldView::react(const Scene& scene) {
  constexpr int sight_px = 840;
  const int sight = sight_px / tiles_->side;  // cells
  for (const Cue& cue : scene.cues) {
    hero_.react(cue);
    const Point away = cue.at - scene.hero.cell;
    if (std::max(std::abs(away.x), std::abs(away.y)) <= sight) show(cue, scene);
  }
  open_exits_ = scene.has_enough() ? scene.places_of(Tile::exit) : std::vector<Point>();
}

void FieldView::tick() {
  ++time_;
  hero_.tick();
  particles_.tick();
  ripples_.tick();
  shake_.tick();
}

Rect FieldView::place_in(Rect window, const Scene& scene, float progress) const {
  const Size size = scene.size * tiles_->side;
  const Point focus = centre_of(scene.hero.cell) + scene.hero.slide.at(progress, tiles_->side);
  return Rect::at({scroll(window.x, window.width, size.width, focus.x),
                   scroll(window.y, window.height, size.height, focus.y)},
                  size);
}

void FieldView::draw_beacon(const Easel& easel, Point exit) const {
  constexpr int period_ticks = 60;
  constexpr int spreading_ticks = 36;
  const Point centre = easel.origin + centre_of(exit);
  const int age = static_cast<int>(time_ % period_ticks);
  if (!easel.window.contains(centre)) {
    draw_pointer(easel.canvas, easel.window, centre, time_);
  } else if (age < spreading_ticks) {
    draw_ring(easel.canvas, centre, tiles_->side * 2 / 3 + age / 2,
              age < spreading_ticks / 2 ? 2 : 1, ink::yellow[2 - 3 * age / spreading_ticks]);
  }
}

void FieldView::draw_ghost(Canvas& canvas, Rect window, const Scene& scene, const Hero& ghost,
                           float progress) const {
  const Rect place = place_in(window, scene, progress);
  const Easel easel{canvas, *tiles_, place.corner(), window, time_, chapter_, progress};
  const Point corner = easel.corner_of(ghost.cell, ghost.slide);
  if (ghost.pose == Hero::Pose::gone ||
      corner == easel.corner_of(scene.hero.cell, scene.hero.slide))
    return;
  const Canvas::Clip clip(canvas, window);
  const Sprite& sprite = tiles_->hero_walking[ghost.facing][1];
  for (int y = 0; y < sprite.size().height; ++y) {
    for (int x = y % 2; x < sprite.size().width; x += 2) {
      if (!sprite.at({x, y}).is_clear()) canvas.plot(corner + Point{x, y}, ink::blue[4]);
    }
  }
}

void FieldView::draw(Canvas& canvas, Rect window, const Scene& scene, float progress,
                     EffectOptions effects) const {
  const Rect place = place_in(window, scene, progress);
  const Rect seen = window.overlap(place);
  const Canvas::Clip clip(canvas, seen);
  const Easel easel{canvas,   *tiles_, place.corner() + shake_.offset(effects.shake), seen, time_,
                    chapter_, progress};
  if (easel.origin != place.corner()) canvas.fill(seen, ink::black);  // A shake bares an edge.
  draw_ground_and_objects(easel, scene);
  if (scene.ticking_disk) draw_ticking_disk(easel, *scene.ticking_disk, effects.flashing);
  hero_.draw(easel, scene);
  draw_blasts(easel, scene);
  if (effects.high_contrast) mark_hazards(easel, scene);
  // `progress` is that of the rules' tick, which the effects share only if the rates are equal.
  const float effects_progress = scene.tick_rate == ticks_per_second ? progress : 1;
  ripples_.draw(canvas, easel.origin, effects_progress);
  particles_.draw(canvas, easel.origin, effects_progress);
  // Some levels are paved with exits, so only the nearest calls.
  const auto nearest = std::ranges::min_element(open_exits_, {}, [&](Point exit) {
    return std::abs(exit.x - scene.hero.cell.x) + std::abs(exit.y - scene.hero.cell.y);
  });
  if (nearest != open_exits_.end()) draw_beacon(easel, *nearest);
}

}  // namespace quartet::supaplex
