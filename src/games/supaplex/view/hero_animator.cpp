#include "games/supaplex/view/hero_animator.h"

#include <cstdlib>

#include "gfx/shapes.h"

namespace quartet::supaplex {
namespace {

constexpr int strain_ticks = 9;
constexpr int stride_ticks = 10;
// The hero keeps facing the way he went for this long, so that quick steps do not flicker.
constexpr int glance_ticks = 26;
constexpr Ticks doze_ticks = Ticks{60} * ticks_per_second;

bool senses_danger(const Scene& scene) {
  constexpr int reach = 2;  // cells
  for (int down = -reach; down <= reach; ++down) {
    for (int across = -reach; across <= reach; ++across) {
      const Point at = scene.hero.cell + Point{across, down};
      const Piece& piece = scene[at];
      const bool overhead = across == 0 && down < 0;
      if (is_enemy(piece.tile) || at == scene.ticking_disk ||
          (overhead && is_heavy(piece.tile) && piece.is_active))
        return true;
    }
  }
  return false;
}

// The rules remove what he eats at once. This draws the part of it that is still ahead of him.
void draw_meal(const Easel& easel, const Hero& hero) {
  const Tileset& tiles = easel.tiles;
  const Sprite* meal = nullptr;
  if (hero.meal == Tile::board) meal = &board_at(tiles, hero.cell, easel.chapter);
  if (hero.meal == Tile::electron) meal = &tiles.electron[0];
  if (hero.meal == Tile::red_disk) meal = &tiles.classic().sheet["red_disk"][0];
  if (meal == nullptr) return;
  const Point front = easel.corner_of(hero.cell, hero.slide) + offset(hero.facing) * tiles.side;
  const Canvas::Clip clip(easel.canvas, Rect::at(front, tiles.cell()));
  easel.canvas.draw(*meal, easel.corner_of(hero.cell));
}

// The disk grows in his arms, inside a ring that closes as he gets done.
void draw_planting(const Easel& easel, const Hero& hero) {
  const int side = easel.tiles.side;
  const Point centre = Rect::at(easel.corner_of(hero.cell), easel.tiles.cell()).centre();
  draw_shrunk(easel.canvas, easel.tiles.classic().sheet["red_disk"][0], centre + Point{0, side / 4},
              hero.done * 3 / 4);
  if (hero.done > cell_units / 8)
    draw_ring(easel.canvas, centre, side / 2 + side * (cell_units - hero.done) / cell_units, 1,
              ink::red[3]);
}

void draw_snores(const Easel& easel, Point corner) {
  constexpr int period_ticks = 90;
  for (const int lead : {0, period_ticks / 2}) {
    const int rise =
        static_cast<int>((easel.time + lead) % period_ticks) * easel.tiles.side / period_ticks;
    easel.canvas.draw(sign("snore"),
                      corner + Point{easel.tiles.side * 3 / 4 + rise / 3, -rise * 2 / 3});
  }
}

}  // namespace

void HeroAnimator::react(const Cue& cue) {
  using enum Cue::What;
  for (const Cue::What own :
       {walked, dug, collected, pushed, blocked, entered_port, planted, won}) {
    if (cue.what != own) continue;
    last_cue_ = cue;
    ticks_since_cue_ = 0;
  }
}

bool HeroAnimator::is_straining() const {
  return last_cue_.what == Cue::What::blocked && ticks_since_cue_ < strain_ticks;
}

const Sprite& HeroAnimator::pose(const Easel& easel, const Scene& scene) const {
  const Tileset& tiles = easel.tiles;
  const Hero& hero = scene.hero;
  switch (hero.pose) {
    case Hero::Pose::walking:
    case Hero::Pose::in_port: return tiles.hero_walking[hero.facing][2 * hero.done / cell_units];
    case Hero::Pose::snapping:
      return tiles.hero_walking[hero.facing][hero.done * 5 / cell_units / 4];
    case Hero::Pose::pushing: return tiles.hero_pushing[hero.facing][4 * hero.done / cell_units];
    case Hero::Pose::planting: return tiles.hero_pushing[Direction::down][easel.time / 8];
    default: break;
  }
  if (is_straining()) return tiles.hero_pushing[last_cue_.direction][easel.time / 12];
  if (senses_danger(scene)) return tiles.sheet["hero_afraid"][easel.time / 6];
  if (ticks_since_cue_ < glance_ticks) return tiles.hero_walking[last_cue_.direction][1];
  if (easel.time % 200 >= 192 || ticks_since_cue_ > doze_ticks) return tiles.sheet["hero_blink"][0];
  return tiles.sheet["hero_idle"][easel.time / 32];
}

// He steps into the exit, and hops for joy.
void HeroAnimator::draw_victory(const Easel& easel) const {
  const int side = easel.tiles.side;
  const int age = static_cast<int>(std::min<Ticks>(ticks_since_cue_, ticks_per_hour));
  const Point behind =
      offset(last_cue_.direction) * (side * std::max(0, stride_ticks - age) / stride_ticks);
  const int hop = std::abs(sway(std::max(0, age - stride_ticks), 40, side / 3));
  easel.canvas.draw(easel.tiles.sheet["hero_cheer"][hop > side / 8 ? 0 : 1],
                    easel.corner_of(last_cue_.at) - behind - Point{0, hop});
}

void HeroAnimator::draw(const Easel& easel, const Scene& scene) const {
  const Hero& hero = scene.hero;
  if (last_cue_.what == Cue::What::won) {
    draw_victory(easel);
    return;
  }
  if (hero.pose == Hero::Pose::gone) return;
  draw_meal(easel, hero);
  const bool leans =
      hero.pose == Hero::Pose::standing ? is_straining() : hero.pose == Hero::Pose::snapping;
  const Point lean =
      leans ? offset(last_cue_.direction) * (easel.tiles.side / Tileset::small_side) : Point{};
  const Point corner = easel.corner_of(hero.cell, hero.slide) + lean;
  easel.canvas.draw(pose(easel, scene), corner);
  if (hero.pose == Hero::Pose::planting) draw_planting(easel, hero);
  if (hero.pose == Hero::Pose::standing && ticks_since_cue_ > doze_ticks)
    draw_snores(easel, corner);
  if (hero.pose != Hero::Pose::in_port) return;
  // The port hides him. Until his last frame in it, his cell is the one before it.
  const bool is_through = hero.slide.to == Point{};
  draw_piece(easel, scene, next_to(hero.cell, is_through ? opposite(hero.facing) : hero.facing));
}

}  // namespace quartet::supaplex
