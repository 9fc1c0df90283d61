#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "games/bricks/rules/rules.h"
#include "support/checks.h"

namespace quartet::bricks {

/// A field for testing a rule. The cannon starts below the middle of column 7.
struct Table {
  explicit Table(std::initializer_list<std::pair<Point, int>> blocks, int balls = first_balls)
      : state(Rules::start({})) {
    std::ranges::fill(state.blocks, 0);
    for (const auto& [cell, number] : blocks)
      state.blocks[index_of(cell)] = static_cast<std::uint8_t>(number);
    state.balls = balls;
  }

  Table& play(Input input, int ticks = 1) {
    for (int tick = 0; tick < ticks; ++tick) Rules::step(state, input, events);
    return *this;
  }
  Table& fire(Angle aim = straight_up) { return play(Input::shoot_at(aim)); }
  Table& settle() {
    while (state.shot.size > 0) play({});
    return *this;
  }
  int at(Point cell) const { return state.blocks[index_of(cell)]; }

  State state;
  Events events;
};

}  // namespace quartet::bricks
