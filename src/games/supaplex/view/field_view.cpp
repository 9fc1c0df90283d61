#include "games/supaplex/view/field_view.h"

#include <algorithm>
#include <array>

#include "games/supaplex/view/shades.h"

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

// Scrolling along one axis: returns where a field of `length` must start for `focus` to be as
// central as possible.
int scroll(int window_start, int window_length, int length, int focus) {
  if (length <= window_length) return window_start + (window_length - length) / 2;
  return window_start - std::clamp(focus - window_length / 2, 0, length - window_length);
}

}  // namespace

Point FieldView::centre_of(Point cell) const {
  return cell * tiles_->side + Point{tiles_->side, tiles_->side} / 2;
}

void FieldView::emit(const Burst& burst, Point at) {
  particles_.emit(burst, at, static_cast<float>(tiles_->zoom()));
}

void FieldView::show(const Event& event, const State& state) {
  using enum Event::What;
  const int side = tiles_->side;
  const Point centre = centre_of(event.at);
  switch (event.what) {
    case dug: emit(crumbs, centre); break;
    case pushed:
    case landed: emit(dust, centre + Point{0, side / 2 - 1}); break;
    case collected:
      emit(glitter, centre);
      ripples_.emit(centre, side, 14, ink::pink[3]);
      break;
    case exit_opened:
      for (int index = 0; index < state.grid.size.area(); ++index) {
        if (state.grid.cells[index].kind != Kind::exit) continue;
        emit(gold, centre_of(state.grid.place_of(index)));
        ripples_.emit(centre_of(state.grid.place_of(index)), 4 * side, 40, ink::yellow[1]);
      }
      break;
    case exploded:
      emit(sparks, centre);
      ripples_.emit(centre, 3 * side, 18, ink::yellow[2]);
      shake_.start(1 + tiles_->zoom());
      break;
    case destroyed:
      emit({.shades = shades_of(event.kind),
            .count = 6,
            .speed = 2.6F,
            .gravity = 0.1F,
            .life_ticks = 54},
           centre);
      break;
    case won:
      for (const Kind kind : {Kind::board, Kind::electron, Kind::exit, Kind::left_scissors}) {
        emit({.shades = shades_of(kind),
              .count = 30,
              .speed = 4,
              .gravity = 0.03F,
              .life_ticks = 90},
             centre);
      }
      ripples_.emit(centre, 8 * side, 44, ink::white);
      break;
    default: break;
  }
}

void FieldView::react(const Events& events, const State& state) {
  for (const Event& event : events) {
    hero_.react(event);
    show(event, state);
  }
}

void FieldView::tick() {
  ++time_;
  hero_.tick();
  particles_.tick();
  ripples_.tick();
  shake_.tick();
}

Rect FieldView::place_in(Rect window, const State& state) const {
  const Size size = state.grid.size * tiles_->side;
  const Point focus = centre_of(state.hero) + slide_of(state.grid[state.hero], tiles_->side);
  return Rect::at({scroll(window.x, window.width, size.width, focus.x),
                   scroll(window.y, window.height, size.height, focus.y)},
                  size);
}

void FieldView::draw(Canvas& canvas, Rect window, const State& state, bool shakes) const {
  const Rect place = place_in(window, state);
  const Canvas::Clip clip(canvas, window.overlap(place));
  const Scene scene{canvas, *tiles_, place.corner() + shake_.offset(shakes), window, time_};
  canvas.fill(window, ink::black);
  draw_objects(scene, state);
  hero_.draw(scene, state);
  draw_blasts(scene, state.grid);
  ripples_.draw(canvas, scene.origin);
  particles_.draw(canvas, scene.origin);
}

}  // namespace quartet::supaplex
