#pragma once

#include <string>
#include <vector>

#include "games/supaplex/rules/rules.h"
#include "support/checks.h"

namespace quartet::supaplex {

/// A small map for testing a rule. If the map has no hero, one is added below it behind a wall, and
/// `rows` leaves him out.
class Field {
 public:
  explicit Field(Rows map, int needed = 0) : height_(map.size()) {
    if (Grid::of(map).count(Kind::hero) == 0) {
      const std::string wall(map.front().size(), '#');
      map.insert(map.end(), {wall, wall, '@' + wall.substr(1)});
    }
    state = Rules::start({.needed = needed, .rows = map});
  }

  Field& hold(Direction direction, int ticks = 1) { return play(Input::hold(direction), ticks); }
  Field& wait(int ticks) { return play({}, ticks); }

  Rows rows() const {
    Rows shown = state.grid.rows();
    shown.resize(height_);
    return shown;
  }

  /// The centres of the blasts so far, in order.
  std::vector<Point> blasts() const {
    std::vector<Point> centres;
    for (const Event& event : events) {
      if (event.what == Event::What::exploded) centres.push_back(event.at);
    }
    return centres;
  }

  State state;
  Events events;

 private:
  Field& play(Input input, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) Rules::step(state, input, events);
    return *this;
  }

  std::size_t height_;
};

inline Setup any_map(Random& random) {
  constexpr std::string_view glyphs = "..............................#::::CCOOOOO***E^>v<8624";
  const int width = random.between(1, 14);
  const int height = random.between(1, 12);
  Setup setup{.needed = random.below(6), .rows = Rows(height)};
  for (std::string& row : setup.rows) {
    for (int x = 0; x < width; ++x) row += glyphs[random.below(glyphs.size())];
  }
  const int hero_row = random.below(height);
  setup.rows[hero_row][random.below(width)] = '@';
  return setup;
}

inline Input any_key(Random& random) {
  const int choice = random.below(5);
  return choice == 4 ? Input{} : Input::hold(static_cast<Direction>(choice));
}

}  // namespace quartet::supaplex
