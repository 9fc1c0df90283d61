#pragma once

#include <cstdint>
#include <optional>

#include "games/supaplex/common/direction.h"

namespace quartet::supaplex {

inline constexpr std::uint8_t move_ticks = 10;
inline constexpr std::uint8_t push_ticks = 20;
inline constexpr std::uint8_t turn_ticks = 5;
inline constexpr std::uint8_t blast_ticks = 30;
inline constexpr std::uint8_t fuse_ticks = 10;

enum class Kind : std::uint8_t {
  empty,
  wall,
  board,
  chip,
  stone,
  electron,
  exit,
  hero,
  right_scissors,
  left_scissors,
  trail,  ///< The cell that a moving object is leaving.
  blast,
};
constexpr Kind last_value(Kind /*unused*/) { return Kind::blast; }

/// An object's last action. The action is still in progress while the cell's timer runs.
enum class Motion : std::uint8_t {
  none,
  walk,
  push,  ///< Used for both the hero and the stone that he pushes.
  fall,
  roll,
  turn_to_wall,    ///< Scissors turning to the side they follow: clockwise for right scissors.
  turn_from_wall,  ///< Scissors turning away from an obstacle.
};
constexpr Motion last_value(Motion /*unused*/) { return Motion::turn_from_wall; }

constexpr bool is_turn(Motion motion) {
  return motion == Motion::turn_to_wall || motion == Motion::turn_from_wall;
}

constexpr std::uint8_t duration(Motion motion) {
  switch (motion) {
    case Motion::none: return 0;
    case Motion::push: return push_ticks;
    case Motion::turn_to_wall:
    case Motion::turn_from_wall: return turn_ticks;
    default: return move_ticks;
  }
}

struct Cell {
  Kind kind = Kind::empty;
  Direction heading = Direction::up;  ///< For a trail: the direction in which its object left.
  Motion motion = Motion::none;
  std::uint8_t timer = 0;  ///< Ticks until the move ends, or the trail or blast clears.
  std::uint8_t fuse = 0;   ///< Ticks until this blast cell explodes in turn, or 0.

  bool operator==(const Cell&) const = default;
  static void fields(auto& self, auto&& field) {
    field("kind", self.kind);
    field("heading", self.heading);
    field("motion", self.motion);
    field("timer", self.timer);
    field("fuse", self.fuse);
  }
};

constexpr bool is_scissors(Kind kind) {
  return kind == Kind::right_scissors || kind == Kind::left_scissors;
}
constexpr bool is_heavy(Kind kind) { return kind == Kind::stone || kind == Kind::electron; }
constexpr bool is_round(Kind kind) { return is_heavy(kind) || kind == Kind::chip; }
constexpr bool is_explosive(Kind kind) { return kind == Kind::hero || is_scissors(kind); }

constexpr bool is_busy(const Cell& cell) { return cell.timer > 0; }
constexpr bool is_falling(const Cell& cell) { return cell.motion == Motion::fall; }
constexpr bool is_resting(const Cell& cell) { return !is_busy(cell) && !is_falling(cell); }

/// The cell that a map glyph stands for. Returns nullopt for an unknown glyph.
std::optional<Cell> cell_of(char glyph);

/// The glyph for a cell. A trail shows as empty, and a blast cell as `X`.
char glyph_of(const Cell& cell);

}  // namespace quartet::supaplex
