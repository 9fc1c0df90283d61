#include "games/supaplex/view/hero_animator.h"

#include <cstdlib>

#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

constexpr int strain_ticks = 9;
// The hero keeps facing the way he went for this long, so that quick steps do not flicker.
constexpr int glance_ticks = 16;

bool senses_danger(const State& state) {
  constexpr int reach = 2;  // cells
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Cell cell = state.grid[state.hero + Point{across, down}];
      const bool overhead = across == 0 && down < 0;
      if (is_scissors(cell.kind) || (overhead && is_heavy(cell.kind) && is_falling(cell)))
        return true;
    }
  }
  return false;
}

}  // namespace

void HeroAnimator::react(const Event& event) {
  using enum Event::What;
  const Event::What what = event.what;
  if (what == walked || what == dug || what == collected || what == pushed || what == blocked ||
      what == won) {
    last_event_ = event;
    ticks_since_event_ = 0;
  }
}

bool HeroAnimator::is_straining() const {
  return last_event_.what == Event::What::blocked && ticks_since_event_ < strain_ticks;
}

const Sprite& HeroAnimator::pose(const Scene& scene, const State& state) const {
  const Tileset& tiles = scene.tiles;
  const Cell hero = state.grid[state.hero];
  if (is_busy(hero)) {
    const Facings& facings = hero.motion == Motion::push ? tiles.hero_pushing : tiles.hero_walking;
    return facings[hero.heading][(duration(hero.motion) - hero.timer) / 5];
  }
  if (is_straining()) return tiles.hero_pushing[last_event_.direction][scene.time / 12];
  if (senses_danger(state)) return tiles.sheet["hero_afraid"][scene.time / 6];
  if (hero.motion != Motion::none && ticks_since_event_ < move_ticks + glance_ticks) {
    return tiles.hero_walking[hero.heading][1];
  }
  if (scene.time % 200 >= 192) return tiles.sheet["hero_blink"][0];
  return tiles.sheet["hero_idle"][scene.time / 32];
}

// The rules remove an eaten board or electron at once. This draws the part of it that is still
// ahead of the moving hero.
void HeroAnimator::draw_eaten_cell(const Scene& scene, const Cell& hero) const {
  const bool is_board = last_event_.what == Event::What::dug;
  if (!is_busy(hero) || (!is_board && last_event_.what != Event::What::collected)) return;
  const int side = scene.tiles.side;
  const Point corner = scene.corner_of(last_event_.at);
  const int eaten = side * (move_ticks - hero.timer + 1) / move_ticks;
  const Canvas::Clip clip(scene.canvas,
                          Rect::at(corner + offset(hero.heading) * eaten, {side, side}));
  scene.canvas.draw(is_board ? board_at(scene.tiles, last_event_.at) : scene.tiles.electron[0],
                    corner);
}

// He steps into the exit, and hops for joy.
void HeroAnimator::draw_victory(const Scene& scene) const {
  const int side = scene.tiles.side;
  const int age = static_cast<int>(std::min<Ticks>(ticks_since_event_, ticks_per_hour));
  const Point behind =
      offset(last_event_.direction) * (side * std::max(0, move_ticks - age) / move_ticks);
  const int hop = std::abs(sway(std::max(0, age - move_ticks), 40, side / 3));
  scene.canvas.draw(scene.tiles.sheet["hero_cheer"][hop > side / 8 ? 0 : 1],
                    scene.corner_of(last_event_.at) - behind - Point{0, hop});
}

void HeroAnimator::draw(const Scene& scene, const State& state) const {
  if (!state.hero_alive()) return;
  if (last_event_.what == Event::What::won) {
    draw_victory(scene);
    return;
  }
  const Cell hero = state.grid[state.hero];
  draw_eaten_cell(scene, hero);
  const Point lean = is_straining() ? offset(last_event_.direction) * scene.tiles.zoom() : Point{};
  scene.canvas.draw(pose(scene, state),
                    scene.corner_of(state.hero) + slide_of(hero, scene.tiles.side) + lean);
}

}  // namespace quartet::supaplex
