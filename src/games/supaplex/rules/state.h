#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/status.h"
#include "games/supaplex/rules/grid.h"

namespace quartet::supaplex {

inline constexpr int max_needed = max_map_side * max_map_side;

struct Title {
  std::string language;  ///< Empty for the default title.
  std::string text;

  bool operator==(const Title&) const = default;
  static void fields(auto& self, auto&& field) {
    field("language", self.language);
    field("text", self.text);
  }
};

/// A run stores the whole level, so a save still works after the level's file changes.
struct Setup {
  int level = 0;     ///< The number in the campaign, or 0 for a custom level.
  std::string name;  ///< The key for stored progress, which survives renumbering the levels.
  std::vector<Title> titles;
  int needed = 0;
  std::vector<std::string> rows;
  int rules = 1;  ///< The version to play.

  bool operator==(const Setup&) const = default;
  static void fields(auto& self, auto&& field) {
    field("level", self.level);
    field("name", self.name);
    field("titles", self.titles);
    field("needed", self.needed);
    field("rows", self.rows);
  }
};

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
  Kind kind = Kind::empty;  ///< The object that it happened to.
  Direction direction = Direction::up;

  bool operator==(const Event&) const = default;
};

using Events = std::vector<Event>;

}  // namespace quartet::supaplex
