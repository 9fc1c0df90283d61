#include "games/supaplex/view/view.h"

#include <utility>

#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/panel.h"
#include "gfx/shapes.h"
#include "run/simulation_of.h"

namespace quartet::supaplex {

const Tileset& tiles_for(const Setup& setup) {
  const int side = Tileset::large().side;
  const bool fits = std::ssize(setup.rows.front()) * side <= field_window.width &&
                    std::ssize(setup.rows) * side <= field_window.height;
  return fits ? Tileset::large() : Tileset::small();
}

void draw_field_frame(Canvas& canvas, Rect seen) {
  draw_outline(canvas, seen.inset(-3), ink::black);
  draw_outline(canvas, seen.inset(-2), ink::copper[1]);
  draw_outline(canvas, seen.inset(-1), ink::black);
}

View::View(Setup setup) : setup_(std::move(setup)), field_(tiles_for(setup_)) {}

void View::react(const Simulation& simulation, Mixer& mixer) {
  const State& state = as<Rules>(simulation).state();
  const Events& events = as<Rules>(simulation).events();
  field_.react(events, state);
  sound_effects_.react(events, state, mixer);
}

void View::cut_to(const Simulation& simulation) {
  const State& state = as<Rules>(simulation).state();
  field_ = FieldView(tiles_for(setup_), state.tick);
  sound_effects_ = {};
}

void View::tick() {
  ++time_;
  field_.tick();
}

Rect View::place_of(Point cell, const State& state) const {
  return Rect::around(field_.place_in(field_window, state).corner() + field_.centre_of(cell),
                      tiles_for(setup_).cell());
}

Rect View::hero_place(const State& state) const { return place_of(state.hero, state); }

bool View::shows_exit_in(Rect area, const State& state) const {
  for (Point cell; cell.y < state.grid.size.height; ++cell.y) {
    for (cell.x = 0; cell.x < state.grid.size.width; ++cell.x) {
      if (state.grid[cell].kind == Kind::exit && place_of(cell, state).touches(area)) return true;
    }
  }
  return false;
}

void View::draw(const Painter& painter, const Simulation& simulation, float /*progress*/) const {
  const State& state = as<Rules>(simulation).state();
  const Rect seen = field_.place_in(field_window, state).overlap(field_window);
  draw_backdrop(painter.canvas, time_, seen);
  draw_field_frame(painter.canvas, seen);
  field_.draw(painter.canvas, field_window, state, painter.effect_options.shake);
  draw_side_panel(painter, setup_, state, time_);
}

}  // namespace quartet::supaplex
