#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/ticks.h"
#include "games/supaplex/common/direction.h"
#include "games/supaplex/common/footer.h"
#include "games/supaplex/common/outlook.h"
#include "games/supaplex/common/setup.h"

// What there is to see of a level after one tick. Each rule set fills a scene, and the view, the
// editor and the screens know nothing else of it.

namespace quartet::supaplex {

enum class Tile : std::uint8_t {
  none,
  wall,
  board,
  chip,
  stone,
  electron,
  exit,
  hero,  ///< A hero that nobody controls: in a still map, or a dummy.
  right_scissors,
  left_scissors,
  blast,
  // Only the classic rules have the rest.
  orange_disk,
  yellow_disk,
  red_disk,
  terminal,
  bug,
  wisp,  ///< The enemy that the original calls an electron.
  port,
  special_port,
  two_way_port,
  cross_port,
  chip_half,
  decoration,
  invisible_wall,
};

constexpr bool is_scissors(Tile tile) {
  return tile == Tile::right_scissors || tile == Tile::left_scissors;
}
constexpr bool is_enemy(Tile tile) { return is_scissors(tile) || tile == Tile::wisp; }
constexpr bool is_heavy(Tile tile) {
  return tile == Tile::stone || tile == Tile::electron || tile == Tile::orange_disk;
}
constexpr bool is_port(Tile tile) { return tile >= Tile::port && tile <= Tile::cross_port; }

/// Places within a cell, and parts of an action, are counted in these.
inline constexpr int cell_units = 40;

/// Where something is drawn, from its cell: as the tick begins, and as it ends.
struct Slide {
  Point from;
  Point to;

  /// In px, `progress` of the way through the tick.
  Point at(float progress, int side) const;
};

struct Piece {
  Tile tile = Tile::none;
  /// The way that scissors or a port face. For half a chip, which side of the chip it is.
  Direction facing = Direction::up;
  /// A stone or a disk falls, scissors are half way to the next direction clockwise, a bug sparks,
  /// a terminal has been used, or a blast will leave an electron.
  bool is_active = false;
  bool has_fuse = false;     ///< A blast is about to start from this cell.
  std::uint8_t variant = 0;  ///< Which decoration to draw.
  int spent = 0;             ///< In `cell_units`: how far it has burnt down, or has been snapped.
  Slide slide;
};

struct Hero {
  enum class Pose : std::uint8_t { gone, standing, walking, pushing, snapping, planting, in_port };

  Pose pose = Pose::gone;
  Point cell;
  Slide slide;
  Direction facing = Direction::down;
  int done = 0;            ///< How much of his action is done, in `cell_units`.
  Tile meal = Tile::none;  ///< What he is eating his way into. It has left the scene already.
};

/// Something that has just happened, for a sound or an effect.
struct Cue {
  enum class What : std::uint8_t {
    walked,
    dug,
    collected,
    exit_opened,
    pushed,
    blocked,
    rolled,
    landed,
    snipped,
    exploded,
    destroyed,
    won,
    snapped,
    took_disk,
    planted,
    disk_ticked,
    entered_port,
    switched,
    used_terminal,
    sparked,
  };

  What what = What::walked;
  Point at;
  Tile tile = Tile::none;  ///< The tile that the cue is about.
  Direction direction = Direction::up;
};

/// What only the classic rules' panel shows.
struct Gear {
  int red_disks = 0;
  classic::Switches switches;
};

struct Scene {
  Size size;
  std::vector<Piece> pieces;  ///< One for each cell, in reading order.
  Hero hero;
  std::optional<Point> ticking_disk;
  std::vector<Cue> cues;

  Ticks ticks = 0;
  int tick_rate = ticks_per_second;
  int collected = 0;
  int needed = 0;
  Outlook outlook = Outlook::open;
  std::optional<Gear> gear;

  bool has_enough() const { return collected >= needed; }
  bool contains(Point at) const { return Rect::at({}, size).contains(at); }
  int index_of(Point at) const { return at.y * size.width + at.x; }
  Point place_of(int index) const { return {index % size.width, index / size.width}; }
  /// All that is outside reads as a wall.
  const Piece& operator[](Point at) const {
    static constexpr Piece outside{Tile::wall};
    return contains(at) ? pieces[index_of(at)] : outside;
  }
  std::vector<Point> places_of(Tile tile) const;
};

/// What a glyph of a level's map stands for.
Piece piece_of(char glyph, bool is_classic);

/// A map as it is drawn, before any rule has touched it. Its exit is shut.
Scene still_scene(const Rows& rows, bool is_classic);

}  // namespace quartet::supaplex
