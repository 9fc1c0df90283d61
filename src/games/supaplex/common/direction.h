#pragma once

#include <array>
#include <cstdint>

#include "core/geometry.h"

namespace quartet::supaplex {

/// In clockwise order.
enum class Direction : std::uint8_t { up, right, down, left };
constexpr Direction last_value(Direction /*unused*/) { return Direction::left; }

inline constexpr std::array all_directions{Direction::up, Direction::right, Direction::down,
                                           Direction::left};

constexpr Direction clockwise(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 1) % 4);
}

constexpr Direction anticlockwise(Direction direction) {
  return static_cast<Direction>((static_cast<int>(direction) + 3) % 4);
}

constexpr Direction opposite(Direction direction) { return clockwise(clockwise(direction)); }

/// A table with an entry for each direction.
template <class T>
struct ByDirection {
  T up, left, down, right;

  constexpr const T& operator[](Direction direction) const {
    switch (direction) {
      case Direction::up: return up;
      case Direction::left: return left;
      case Direction::down: return down;
      default: return right;
    }
  }
};

constexpr bool is_sideways(Direction direction) {
  return direction == Direction::left || direction == Direction::right;
}

/// One cell in that direction.
constexpr Point offset(Direction direction) {
  switch (direction) {
    case Direction::up: return {0, -1};
    case Direction::right: return {1, 0};
    case Direction::down: return {0, 1};
    case Direction::left: return {-1, 0};
  }
  return {};
}

constexpr Point next_to(Point at, Direction direction) { return at + offset(direction); }
constexpr Point below(Point at) { return next_to(at, Direction::down); }

}  // namespace quartet::supaplex
