#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/status.h"
#include "games/supaplex/rules/grid.h"

namespace quartet::supaplex {

inline constexpr int max_needed = max_map_side * max_map_side;

struct Title {
  std::string language;  ///< Empty for the title that serves all other languages.
  std::string text;

  bool operator==(const Title&) const = default;
  static void fields(auto& self, auto&& field) {
    field("language", self.language);
    field("text", self.text);
  }
};

/// The whole level travels with a run, so a save outlives any change to the level's file.
struct Setup {
  int level = 0;     ///< Its number in the campaign, or 0 for a player's file.
  std::string name;  ///< What progress is kept under; it survives a renumbering.
  std::vector<Title> titles;
  int needed = 0;
  std::vector<std::string> rows;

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
  Point hero;  ///< Where he is, or last was.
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

/// Something for the view to show or sound. The rules never read these.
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
