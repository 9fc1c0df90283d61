#include "games/supaplex/adapters/scenes.h"

namespace quartet::supaplex {
namespace {

Tile tile_of(Kind kind) {
  // In the order of `Kind`.
  constexpr std::array tiles{Tile::none,           Tile::wall,          Tile::board, Tile::chip,
                             Tile::stone,          Tile::electron,      Tile::exit,  Tile::hero,
                             Tile::right_scissors, Tile::left_scissors, Tile::none,  Tile::blast};
  return tiles[static_cast<int>(kind)];
}

// The first tick of a move already shows movement, so that a key press is visible on the very next
// frame.
Slide slide_of(const Cell& cell) {
  if (!is_busy(cell) || is_turn(cell.motion) || cell.motion == Motion::none) return {};
  const auto place_with = [&](int ticks_left) {
    return offset(cell.heading) * -(cell_units * ticks_left / duration(cell.motion));
  };
  return {place_with(cell.timer), place_with(cell.timer - 1)};
}

// After a jump there is no earlier place to come from.
void stop_slides(Scene& scene) {
  scene.hero.slide.from = scene.hero.slide.to;
  for (Piece& piece : scene.pieces) piece.slide.from = piece.slide.to;
}

Piece piece_in(const Cell& cell) {
  if (cell.kind == Kind::hero || cell.kind == Kind::trail) return {};
  if (cell.kind == Kind::blast)
    return {.tile = Tile::blast,
            .has_fuse = cell.fuse > 0,
            .spent = cell_units * (blast_ticks - cell.timer) / blast_ticks};
  Piece piece{.tile = tile_of(cell.kind),
              .facing = cell.heading,
              .is_active = is_falling(cell),
              .slide = slide_of(cell)};
  if (is_turn(cell.motion) && cell.timer > turn_ticks / 2) {
    const bool is_clockwise =
        (cell.kind == Kind::right_scissors) == (cell.motion == Motion::turn_to_wall);
    piece.is_active = true;
    if (is_clockwise) piece.facing = anticlockwise(cell.heading);
  }
  return piece;
}

Cue::What cue_for(Event::What what) {
  using enum Event::What;
  switch (what) {
    case walked: return Cue::What::walked;
    case dug: return Cue::What::dug;
    case collected: return Cue::What::collected;
    case exit_opened: return Cue::What::exit_opened;
    case pushed: return Cue::What::pushed;
    case blocked: return Cue::What::blocked;
    case rolled: return Cue::What::rolled;
    case landed: return Cue::What::landed;
    case snipped: return Cue::What::snipped;
    case exploded: return Cue::What::exploded;
    case destroyed: return Cue::What::destroyed;
    case won: break;
  }
  return Cue::What::won;
}

// The state does not say what he is eating, so that is carried over from scene to scene.
Hero hero_in(const State& state, const Scene* before) {
  const Cell& cell = state.grid[state.hero];
  if (!state.hero_alive()) return {.cell = state.hero};
  if (!is_busy(cell)) return {Hero::Pose::standing, state.hero, {}, cell.heading};
  Hero hero{cell.motion == Motion::push ? Hero::Pose::pushing : Hero::Pose::walking, state.hero,
            slide_of(cell), cell.heading,
            cell_units * (duration(cell.motion) - cell.timer) / duration(cell.motion)};
  if (before != nullptr && hero.pose == Hero::Pose::walking) {
    hero.meal = before->hero.cell == state.hero ? before->hero.meal : (*before)[state.hero].tile;
  }
  return hero;
}

}  // namespace

void fill_scene(Scene& scene, const Scene* before, const SimulationOf<Rules>& simulation) {
  const State& state = simulation.state();
  scene = {.size = state.grid.size,
           .pieces = std::move(scene.pieces),
           .hero = hero_in(state, before),
           .ticks = state.tick,
           .collected = state.collected,
           .needed = state.needed,
           .outlook = outlook_of(state)};
  scene.pieces.resize(state.grid.cells.size());
  std::ranges::transform(state.grid.cells, scene.pieces.begin(), piece_in);
  if (before == nullptr) {
    stop_slides(scene);
    return;
  }
  for (const Event& event : simulation.events())
    scene.cues.push_back({cue_for(event.what), event.at, tile_of(event.kind), event.direction});
}

}  // namespace quartet::supaplex
