#include "games/supaplex/view/view.h"

#include <algorithm>
#include <utility>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/view/backdrop.h"
#include "gfx/regions.h"
#include "gfx/shapes.h"

namespace quartet::supaplex {

const Tileset& tiles_to_fit(Size map, Size room) {
  const int side = std::min(room.width / map.width, room.height / map.height);
  return side >= Tileset::large_side ? Tileset::large()
                                     : Tileset::of_side(std::clamp(side, 1, Tileset::small_side));
}

void draw_field_frame(Canvas& canvas, Rect seen) {
  draw_outline(canvas, seen.inset(-3), ink::black);
  draw_outline(canvas, seen.inset(-2), ink::copper[1]);
  draw_outline(canvas, seen.inset(-1), ink::black);
}

View::View(const Simulation& simulation)
    : level_(level_of(simulation)),
      is_event_(event_of(simulation) != nullptr),
      scene_(scene_of(simulation)),
      field_(Tileset::large(), chapter()) {
  if (const Level* bundled = bundled_level(level_.setup.name)) set_lessons(bundled->lessons);
  field_.react(scene_);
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
    const std::optional<Scene> before = std::exchange(ghost_scene_, std::nullopt);
    const bool follows_on = before && before->ticks + 1 == ghost->status().ticks;
    adapter_for(*ghost).fill(ghost_scene_.emplace(), follows_on ? &*before : nullptr, *ghost);
  }
}

void View::tick() {
  ++time_;
  field_.tick();
}

Rect View::place_of(Point cell, Rect window) const {
  const Tileset& tiles = field_.tiles();
  return Rect::at(field_.place_in(window, scene_).corner() + cell * tiles.side, tiles.cell());
}

Point View::cell_at(Point on_canvas, Rect window) const {
  const int side = field_.tiles().side;
  const auto rounded_down = [side](int px) { return (px < 0 ? px - side + 1 : px) / side; };
  const Point in_field = on_canvas - place_of({}, window).corner();
  return {rounded_down(in_field.x), rounded_down(in_field.y)};
}

bool View::shows_exit_in(Rect area, Rect window) const {
  return std::ranges::any_of(scene_.places_of(Tile::exit),
                             [&](Point exit) { return place_of(exit, window).touches(area); });
}

void View::draw(const Painter& painter, Rect room, const Simulation& simulation,
                float progress) const {
  constexpr int high_contrast_dimming_percent = 60;
  Canvas& canvas = painter.canvas;
  const ViewLayout layout = layout_in(room, painter.stage);
  const Rect whole = field_.place_in(layout.window, scene_, progress);
  const Rect seen = whole.overlap(layout.window);
  draw_backdrop(canvas, time_, seen);
  if (painter.effect_options.high_contrast) {
    for (const Rect part : parts_around(seen, canvas.bounds()))
      canvas.tint(part, ink::black, high_contrast_dimming_percent);
  }
  draw_field_frame(canvas, seen);
  field_.draw(canvas, layout.window, scene_, progress, painter.effect_options);
  if (ghost_scene_) field_.draw_ghost(canvas, layout.window, scene_, ghost_scene_->hero, progress);
  painter.mark_field(seen);

  const int side = field_.tiles().side;
  const Rect seen_units =
      Rect::at((seen.corner() - whole.corner()) * cell_units / side,
               {seen.width * cell_units / side, seen.height * cell_units / side});
  draw_level_panel(painter, layout, level_, event_of(simulation), scene_, seen_units, time_);
}

}  // namespace quartet::supaplex
