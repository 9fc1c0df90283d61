#pragma once

#include <cstdint>

#include "games/supaplex/common/direction.h"

namespace quartet::supaplex::classic {

/// The numbers are those of the original game: a level file's tile is its cell's first kind. Any
/// number without a name is an obstacle that a blast destroys.
enum class Kind : std::uint8_t {
  empty = 0,
  zonk = 1,
  base = 2,
  murphy = 3,
  infotron = 4,
  chip = 5,
  hardware = 6,
  exit = 7,
  orange_disk = 8,
  port_right = 9,
  port_down = 10,
  port_left = 11,
  port_up = 12,
  special_port_right = 13,
  special_port_down = 14,
  special_port_left = 15,
  special_port_up = 16,
  snik_snak = 17,
  yellow_disk = 18,
  terminal = 19,
  red_disk = 20,
  port_vertical = 21,
  port_horizontal = 22,
  port_cross = 23,
  electron = 24,
  bug = 25,
  chip_left = 26,
  chip_right = 27,
  first_decoration = 28,
  flame = 31,  ///< In a file this is one of the decorations.
  last_decoration = 37,
  chip_top = 38,
  chip_bottom = 39,
  invisible_wall = 40,
  roll_claim = 0x88,
  fall_claim = 0x99,
  roll_tail = 0xAA,
  enemy_trail = 0xBB,
  flame_tile = 241,  ///< In a file this starts as a flame.
  hold = 0xFF,
};
constexpr Kind last_value(Kind /*unused*/) { return Kind::hold; }

/// What an object is doing. phases.h names the values, whose meaning depends on the kind.
using Phase = std::uint8_t;
inline constexpr Phase at_rest = 0;

struct alignas(2) Cell {
  Kind kind = Kind::empty;
  Phase phase = at_rest;

  bool operator==(const Cell&) const = default;
  static void fields(auto& self, auto&& field) {
    field("kind", self.kind);
    field("phase", self.phase);
  }
};

inline constexpr Cell blank{};

/// Markers reserve a cell for something that moves. They are invisible, never act, and are not
/// blank. One whose owner is destroyed may stay for good.
namespace marker {

/// A stone has just left, or a rolling zonk will drop here.
inline constexpr Cell hold{Kind::hold, 0xFF};
inline constexpr Cell roll_claim{Kind::roll_claim, 0x88};
inline constexpr Cell fall_claim{Kind::fall_claim, 0x99};
/// A roll out of this cell is half over.
inline constexpr Cell roll_tail{Kind::roll_tail, 0xAA};
inline constexpr ByDirection<Cell> enemy_trail{
    {Kind::enemy_trail, 1}, {Kind::enemy_trail, 2}, {Kind::enemy_trail, 3}, {Kind::enemy_trail, 4}};
/// Murphy has just left, or will come out of a port here.
inline constexpr Cell murphy_trail{Kind::empty, 0x03};
/// Quirk: Murphy leaves this trail when he steps down on to an infotron. No rule takes it for a
/// base.
inline constexpr Cell murphy_trail_above_infotron{Kind::base, 0x03};
inline constexpr Cell push_claim{Kind::empty, 0x01};
inline constexpr Cell orange_disk_claim{Kind::empty, 0x08};
inline constexpr Cell yellow_disk_claim{Kind::empty, 0x12};

}  // namespace marker

/// No tile of a file is one, as those all start at rest.
constexpr bool is_marker(Cell cell) {
  return cell.phase != at_rest &&
         (cell.kind == Kind::empty || cell.kind == Kind::base || cell.kind > Kind::invisible_wall);
}

constexpr bool is_stone(Kind kind) { return kind == Kind::zonk || kind == Kind::infotron; }
constexpr bool is_enemy(Kind kind) { return kind == Kind::snik_snak || kind == Kind::electron; }

constexpr bool is_resting_stone(Cell cell) {
  return cell == Cell{Kind::zonk} || cell == Cell{Kind::infotron};
}
/// True if stones roll off the cell.
constexpr bool is_round(Cell cell) { return is_resting_stone(cell) || cell == Cell{Kind::chip}; }
/// Whether a stone may start a roll that ends here.
constexpr bool is_roomy(Cell cell) {
  return cell == blank || cell == marker::roll_claim || cell == marker::roll_tail;
}

/// Whether cells of this kind get a turn in each frame.
constexpr bool takes_turns(Kind kind) {
  return is_stone(kind) || is_enemy(kind) || kind == Kind::orange_disk || kind == Kind::terminal ||
         kind == Kind::bug || kind == Kind::flame;
}

inline constexpr ByDirection<Kind> one_way_ports{Kind::port_up, Kind::port_left, Kind::port_down,
                                                 Kind::port_right};

constexpr bool is_one_way_port(Kind kind) {
  return kind >= Kind::port_right && kind <= Kind::port_up;
}
constexpr bool is_special_port(Kind tile) {
  return tile >= Kind::special_port_right && tile <= Kind::special_port_up;
}
/// The plain port that points the same way as this special one.
constexpr Kind plain_port(Kind tile) {
  return static_cast<Kind>(static_cast<int>(tile) - static_cast<int>(Kind::special_port_right) +
                           static_cast<int>(Kind::port_right));
}

/// True for a port that Murphy can pass in that direction.
constexpr bool lets_through(Kind kind, Direction direction) {
  return kind == one_way_ports[direction] || kind == Kind::port_cross ||
         kind == (is_sideways(direction) ? Kind::port_horizontal : Kind::port_vertical);
}

}  // namespace quartet::supaplex::classic
