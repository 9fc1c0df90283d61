#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/status.h"
#include "games/supaplex/common/setup.h"
#include "games/supaplex/rules/grid.h"

namespace quartet::supaplex {

inline constexpr int max_needed = max_map_side * max_map_side;

struct State {
  Ticks tick = 0;
  Outcome outcome = Outcome::playing;
  int level = 0;
  int needed = 0;
  int collected = 0;
  Point hero;  ///< The hero's cell, or his last cell if he is dead.
  Grid grid;

  bool hero_alive() const { return grid[hero].kind == Kind::hero; }
  bool has_enough() const { return collected >= needed; }

  bool operator==(const State&) const = default;
  static void fields(auto& self, auto&& field) {
    field("tick", self.tick);
    field("outcome", self.outcome);
    field("level", self.level);
    field("needed", self.needed);
    field("collected", self.collected);
    field("hero", self.hero);
    field("grid", self.grid);
  }
};

struct Input {
  bool held = false;
  Direction direction = Direction::up;

  static constexpr Input hold(Direction direction) { return {true, direction}; }

  bool operator==(const Input&) const = default;
  static void fields(auto& self, auto&& field) {
    field("held", self.held);
    field("direction", self.direction);
  }
};

/// Something that happened, for the view to draw or play a sound for. The rules never read events.
struct Event {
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
  };

  What what = What::walked;
  Point at;
  Kind kind = Kind::empty;  ///< The object that the event happened to.
  Direction direction = Direction::up;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::supaplex
