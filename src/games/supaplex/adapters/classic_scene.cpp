#include <cstdlib>

#include "games/supaplex/adapters/scenes.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "games/supaplex/rules/classic/phases.h"

namespace quartet::supaplex {
namespace classic {
namespace {

// Everything moves an eighth of a cell in a frame.
constexpr int eighth = cell_units / step_frames;

Piece plain_piece(Kind kind) { return piece_of(glyph_of(kind), /*is_classic=*/true); }

// Where a stone, an enemy or a disk is, and the way to the cell that it has come from.
struct Course {
  Point place;
  Point back;
};

Course course_of(Cell cell) {
  const int count = phase::count_of(cell.phase);
  const Phase group = phase::group_of(cell.phase);
  const auto arriving = [&](Direction way) {
    const Point back = offset(opposite(way));
    return Course{back * (cell_units - count * eighth), back};
  };
  if (is_enemy(cell.kind) && !phase::enemy::is_turning(cell.phase))
    return arriving(phase::enemy::heading_of(cell.phase));
  if (cell.kind == Kind::orange_disk)
    return {{0, group == phase::disk::falling ? count * eighth : 0}, offset(Direction::up)};
  if (!is_stone(cell.kind)) return {};
  switch (group) {
    case phase::stone::falling: return arriving(Direction::down);
    case phase::stone::rolling_left: return arriving(Direction::left);
    case phase::stone::rolling_right: return arriving(Direction::right);
    case phase::stone::leaning_left: return {{-count * eighth, 0}};
    case phase::stone::leaning_right: return {{count * eighth, 0}};
    default: return {};
  }
}

Slide slide_of(Course course, Tile tile, Point at, const Scene* before) {
  if (before == nullptr) return {course.place, course.place};
  for (const Point back : {Point{}, course.back}) {
    const Piece& earlier = (*before)[at + back];
    const Point from = back * cell_units + earlier.slide.to;
    const Point moved = course.place - from;
    if (earlier.tile == tile && std::abs(moved.x) + std::abs(moved.y) <= 2 * eighth)
      return {from, course.place};
  }
  return {course.place, course.place};
}

void turn_enemy(Piece& piece, Phase now) {
  using namespace phase::enemy;
  piece.is_active = is_turning(now) && now % 2 == 1;
  piece.facing =
      piece.is_active && turns_left(now) ? anticlockwise(heading_of(now)) : heading_of(now);
}

// A flame's phase goes up on each beat, and the frames since then smooth that out.
Piece flame_in(Cell cell, Ticks frames_done) {
  const bool is_rich = cell.phase >= phase::flame::rich;
  const int beats = is_rich ? phase::flame::rich_end - phase::flame::rich : phase::flame::plain_end;
  const int frames = 4 * (cell.phase % 16) + static_cast<int>((frames_done + 3) % 4);
  return {.tile = Tile::blast,
          .is_active = is_rich,
          .spent = std::min(cell_units - 1, cell_units * frames / (4 * beats))};
}

// `tile` is what the level's file has there. The rules forget decorations and the halves of chips.
Piece piece_in(const State& state, Cell cell, Kind tile) {
  if (is_marker(cell) || cell.kind >= Kind::invisible_wall) return {};
  if (cell.kind == Kind::flame) return flame_in(cell, state.tick);
  const Piece drawn = plain_piece(tile);
  if ((cell.kind == Kind::hardware && drawn.tile == Tile::decoration) ||
      (cell.kind == Kind::chip && drawn.tile == Tile::chip_half))
    return drawn;
  Piece piece = plain_piece(cell.kind);
  if (is_enemy(cell.kind)) turn_enemy(piece, cell.phase);
  if (cell.kind == Kind::bug) piece.is_active = !phase::is_waiting(cell.phase);
  if (cell.kind == Kind::terminal) piece.is_active = state.terminal_used;
  if (is_stone(cell.kind) || cell.kind == Kind::orange_disk)
    piece.is_active = cell.phase != at_rest;
  return piece;
}

void fill_pieces(Scene& scene, const Scene* before, const State& state, const Setup& setup) {
  scene.pieces.resize(scene.size.area());
  // A stored state need not fit its setup.
  const bool has_tiles = setup.size == scene.size;
  for (int index = 0; index < scene.size.area(); ++index) {
    const Cell cell = state.board[state.board.first() + index];
    Piece& piece = scene.pieces[index] =
        piece_in(state, cell, has_tiles ? setup.tiles[index] : cell.kind);
    if (takes_turns(cell.kind))
      piece.slide = slide_of(course_of(cell), piece.tile, scene.place_of(index), before);
  }
  for (const Fuse& fuse : state.fuses) {
    const int index = fuse.cell - state.board.first();
    if (index >= 0 && index < scene.size.area()) scene.pieces[index].has_fuse = true;
  }
}

// How far he is from his cell, along the way that he faces.
int lead_of(const Task& task) {
  const int done = std::min(task.frames_done, step_frames) * eighth;
  switch (task.deed) {
    case Deed::step: return done - cell_units;
    case Deed::fetch: return is_sideways(task.direction) ? done - cell_units : done;
    case Deed::push: return std::max(0, task.frames_done - leaning_frames) * eighth;
    case Deed::pass: return 2 * done;
    default: return 0;
  }
}

Hero::Pose pose_for(Deed deed) {
  switch (deed) {
    case Deed::step:
    case Deed::fetch: return Hero::Pose::walking;
    case Deed::push: return Hero::Pose::pushing;
    case Deed::snap: return Hero::Pose::snapping;
    case Deed::pass: return Hero::Pose::in_port;
    case Deed::plant: return Hero::Pose::planting;
    default: return Hero::Pose::standing;
  }
}

Hero hero_in(const State& state, const Scene* before) {
  const Task& task = state.task;
  Hero hero{.cell = state.board.place_of(state.murphy)};
  if (!state.murphy_alive()) return hero;
  hero.pose = pose_for(task.deed);
  hero.facing = task.direction;
  hero.done = cell_units * task.frames_done / frames_of(task);
  hero.slide.from = hero.slide.to = offset(task.direction) * lead_of(task);
  if (lead_of(task) < 0) hero.meal = plain_piece(task.object).tile;
  if (before == nullptr) return hero;

  const Hero& earlier = before->hero;
  const Point from = (earlier.cell - hero.cell) * cell_units + earlier.slide.to;
  const Point moved = hero.slide.to - from;
  // Murphy does not slide when he wraps round from one side of the board to the other.
  if (std::abs(moved.x) + std::abs(moved.y) > 2 * eighth) return hero;
  hero.slide.from = from;
  // A task is gone from the state in its last frame, which still has to be shown.
  if (task.deed == Deed::none && moved != Point{})
    hero = {earlier.pose, hero.cell, hero.slide, earlier.facing, cell_units - 1, earlier.meal};
  return hero;
}

void show_task(Scene& scene, const State& state) {
  const Hero& hero = scene.hero;
  const auto piece_at = [&](Point at) {
    return scene.contains(at) ? &scene.pieces[scene.index_of(at)] : nullptr;
  };
  if (Piece* own = piece_at(hero.cell); own != nullptr && state.murphy_alive()) *own = {};
  if (Piece* ahead = piece_at(next_to(hero.cell, hero.facing))) {
    if (hero.pose == Hero::Pose::pushing) ahead->slide = hero.slide;
    const bool fetches = state.task.deed == Deed::fetch && !is_sideways(hero.facing);
    if ((hero.pose == Hero::Pose::snapping || fetches) && ahead->tile != Tile::blast)
      ahead->spent = hero.done;
  }
  if (state.planted_frames_left == 0) return;
  scene.ticking_disk = state.board.place_of(state.planted_cell);
  if (Piece* disk = piece_at(*scene.ticking_disk); disk != nullptr && disk->tile == Tile::red_disk)
    *disk = {};
}

std::optional<Cue::What> cue_for_task(Deed deed, Kind object) {
  if (deed == Deed::push) return std::nullopt;
  if (deed == Deed::leave) return Cue::What::won;
  if (deed == Deed::pass) return Cue::What::entered_port;
  if (object == Kind::infotron) return Cue::What::collected;
  if (object == Kind::base) return Cue::What::dug;
  return Cue::What::walked;
}

std::optional<Cue::What> cue_for(const Event& event, const State& state) {
  using enum Event::What;
  switch (event.what) {
    case began: return cue_for_task(state.task.deed, event.kind);
    case blocked: return Cue::What::blocked;
    case pushed: return Cue::What::pushed;
    case took_disk: return Cue::What::took_disk;
    case planted: return Cue::What::planted;
    case switched: return Cue::What::switched;
    case used_terminal: return Cue::What::used_terminal;
    case exit_opened: return Cue::What::exit_opened;
    case landed: return Cue::What::landed;
    case sparked: return Cue::What::sparked;
    case exploded: return Cue::What::exploded;
    case destroyed: break;
  }
  return Cue::What::destroyed;
}

void add_cues(Scene& scene, const State& state, const Events& events) {
  for (const Event& event : events) {
    const Point at = state.board.place_of(event.cell);
    const Tile tile = plain_piece(event.kind).tile;
    if (const auto what = cue_for(event, state))
      scene.cues.push_back({*what, at, tile, event.direction});
    if (event.what == Event::What::began && state.task.deed == Deed::snap)
      scene.cues.push_back({Cue::What::snapped, at, tile, event.direction});
  }
  constexpr int frames_between_ticks = 7;
  if (scene.ticking_disk && state.planted_frames_left % frames_between_ticks == 0)
    scene.cues.push_back({Cue::What::disk_ticked, *scene.ticking_disk, Tile::red_disk});
}

}  // namespace
}  // namespace classic

void fill_scene(Scene& scene, const Scene* before, const SimulationOf<classic::Rules>& simulation) {
  const classic::State& state = simulation.state();
  scene = {.size = state.board.size,
           .pieces = std::move(scene.pieces),
           .hero = classic::hero_in(state, before),
           .ticks = state.tick,
           .tick_rate = classic::frames_per_second,
           .collected = state.collected,
           .needed = state.needed,
           .gear = Gear{state.red_disks, state.switches}};
  classic::fill_pieces(scene, before, state, simulation.setup());
  classic::show_task(scene, state);
  scene.outlook = classic::outlook_of(state);
  if (before != nullptr) classic::add_cues(scene, state, simulation.events());
}

}  // namespace quartet::supaplex
