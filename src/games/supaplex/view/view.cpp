#include "games/supaplex/view/view.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/view/backdrop.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

int side_to_fit(Size map) {
  const int side = std::min(field_window.width / map.width, field_window.height / map.height);
  return side >= Tileset::large_side ? Tileset::large_side
                                     : std::clamp(side, 1, Tileset::small_side);
}

}  // namespace

const Tileset& tiles_to_fit(Size map) { return Tileset::of_side(side_to_fit(map)); }

void draw_field_frame(Canvas& canvas, Rect seen) {
  draw_outline(canvas, seen.inset(-3), ink::black);
  draw_outline(canvas, seen.inset(-2), ink::copper[1]);
  draw_outline(canvas, seen.inset(-1), ink::black);
}

View::View(const Simulation& simulation)
    : level_(level_of(simulation)),
      scene_(scene_of(simulation)),
      tiles_to_fit_side_(side_to_fit(scene_.size)),
      panel_(scene_, is_large(), /*has_lesson=*/false),
      field_(Tileset::large(), chapter()) {
  if (const Level* bundled = bundled_level(level_.setup.name)) set_lessons(bundled->lessons);
  field_.react(scene_);
}

void View::set_lessons(std::vector<Title> lessons) {
  level_.lessons = std::move(lessons);
  panel_ = PanelLayout(scene_, is_large(), !level_.lessons.empty());
}

void View::react(const Simulation& simulation, Mixer& mixer) {
  std::swap(scene_, scene_before_);
  adapter_for(simulation).fill(scene_, &scene_before_, simulation);
  field_.react(scene_);
  sound_effects_.react(scene_, mixer);
}

void View::cut_to(const Simulation& simulation) {
  adapter_for(simulation).fill(scene_, nullptr, simulation);
  field_ = FieldView(field_.tiles(), chapter(), scene_.ticks);
  field_.react(scene_);
  sound_effects_ = {};
}

void View::show_ghost(const Simulation* ghost) {
  if (ghost == nullptr || ghost->is_decided()) {
    ghost_scene_.reset();
  } else if (!ghost_scene_ || ghost_scene_->ticks != ghost->status().ticks) {
    adapter_for(*ghost).fill(ghost_scene_ ? *ghost_scene_ : ghost_scene_.emplace(), nullptr,
                             *ghost);
  }
}

void View::tick() {
  ++time_;
  field_.tick();
}

void View::show_whole_map(bool is_whole) {
  field_.change_tiles(is_whole ? tiles_to_fit(scene_.size) : Tileset::large());
}

Rect View::place_of(Point cell) const {
  const Tileset& tiles = field_.tiles();
  return Rect::at(field_.place_in(field_window, scene_).corner() + cell * tiles.side, tiles.cell());
}

Point View::cell_at(Point on_canvas) const {
  const int side = field_.tiles().side;
  const Point far_up_left =
      Point{1, 1} * old_stage.width;  // In cells. Division rounds towards zero.
  return (on_canvas - place_of({}).corner() + far_up_left * side) / side - far_up_left;
}

bool View::shows_exit_in(Rect area) const {
  return std::ranges::any_of(scene_.places_of(Tile::exit),
                             [&](Point exit) { return place_of(exit).touches(area); });
}

void View::draw(const Painter& painter, Rect /*room*/, const Simulation& /*simulation*/,
                float progress) const {
  const Rect whole = field_.place_in(field_window, scene_, progress);
  const Rect seen = whole.overlap(field_window);
  // A field that fills its window leaves only a rim of the backdrop, round itself and the panel.
  const Rect field_and_panel =
      Rect{seen.x, seen.y, side_panel.right() - seen.x, seen.height}.inset(3);
  draw_backdrop(painter.canvas, time_, seen == field_window ? field_and_panel : seen);
  if (seen == field_window)
    painter.canvas.fill({side_panel.x - 1, 0, 1, old_stage.height}, ink::black);
  draw_field_frame(painter.canvas, seen);
  field_.draw(painter.canvas, field_window, scene_, progress, painter.effect_options);
  if (ghost_scene_)
    field_.draw_ghost(painter.canvas, field_window, scene_, ghost_scene_->hero, progress);

  const int side = field_.tiles().side;
  const Rect seen_units =
      Rect::at((seen.corner() - whole.corner()) * cell_units / side,
               {seen.width * cell_units / side, seen.height * cell_units / side});
  draw_side_panel(painter, panel_, level_, scene_, seen_units, time_);
}

}  // namespace quartet::supaplex
