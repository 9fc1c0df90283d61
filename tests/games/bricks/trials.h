#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <string>

#include "core/random.h"
#include "games/bricks/rules/flight.h"
#include "games/bricks/rules/layouts.h"
#include "games/bricks/rules/rules.h"
#include "run/simulation_of.h"

namespace quartet::bricks {

// Random shots for the property tests, and for bench/bricks_soak.cpp.

inline int total_of(const Blocks& blocks) {
  return std::accumulate(blocks.begin(), blocks.end(), 0);
}

/// Under any rules, a generated level or randomly scattered blocks, at any height. The cannon is
/// often in line with the border between two columns.
inline State any_field(Random& random, int most = most_balls) {
  const Setup setup{static_cast<std::uint32_t>(random.below(1000)), random.between(1, 45)};
  State state =
      Rules::start(with_version<Rules>(setup, random.between(1, Rules::info.latest_version)));
  if (random.chance(60)) {
    const int density = random.between(5, 70);
    const int toughness = random.chance(50) ? 3 : toughest_block;
    const int cells = columns * random.between(2, rows - 1);
    state.blocks.assign(columns * rows, 0);
    for (int index = 0; index < cells; ++index) {
      if (random.chance(density))
        state.blocks[index] = static_cast<std::uint8_t>(random.between(1, toughness));
    }
  }
  state.balls = random.between(1, random.chance(80) ? std::min(most, 2 * most_large_balls) : most);
  const int on_seam =
      (block_side * random.between(1, columns - 1) + random.between(-2, 2)) * units_per_px;
  state.cannon_x = random.chance(50)
                       ? on_seam
                       : random.between(2 * units_per_px, (field_size.width - 2) * units_per_px);
  return state;
}

/// A random aim, biased towards edge cases: the extremes, the diagonals (which hit corners exactly)
/// and aims at a corner.
inline Angle any_aim(Random& random, const State& state) {
  constexpr std::array special{least_aim,       most_aim,    straight_up,
                               straight_up + 1, 45 * degree, 135 * degree};
  if (random.chance(30)) return special[random.below(special.size())];
  if (random.chance(50)) return random.between(least_aim, most_aim);
  const Point corner{random.between(0, columns), random.between(1, rows)};
  return std::clamp(angle_of(corner * block_side * units_per_px - Point{state.cannon_x, 0}),
                    least_aim, most_aim);
}

inline bool is_in_the_clear(const Ball& ball, int radius, const Blocks& blocks) {
  const Rect box = Rect::around(ball.at, Size{2, 2} * (radius * units_per_px));
  if (box.x < 0 || box.y < 0 || box.right() > field_size.width * units_per_px) return false;
  for (const int y : {box.y, box.bottom() - 1}) {
    for (const int x : {box.x, box.right() - 1}) {
      const Point cell = Point{x, y} / (block_side * units_per_px);
      if (cell.y < rows && blocks[index_of(cell)] > 0) return false;
    }
  }
  return true;
}

/// Checks every ball after every sub-step, and then has the game play the same shot. Returns a
/// description of what went wrong, or an empty string.
inline std::string fault_in_shot(State state, Angle aim) {
  // Hits use the blocks up, so a shot can be endless only by going on without any. A ball that is
  // caught among tough blocks may rightly take many times this long.
  constexpr int endless = 20'000;  // sub-steps
  const int before = total_of(state.blocks);
  Blocks blocks = state.blocks;
  Shot shot = aim_shot(state, aim);
  for (int since_hit = 0; !shot.spent(); ++since_hit) {
    if (since_hit == endless) return "the shot does not end";
    const int hits = shot.hits;
    sub_step(shot, blocks, nullptr);
    if (shot.hits > hits) since_hit = 0;
    for (const Ball& ball : shot.balls) {
      if (!is_in_the_clear(ball, radius_for(shot.size), blocks))
        return "a ball is in a block or a wall";
    }
  }
  Events events;
  for (Rules::step(state, Input::shoot_at(aim), events); state.shot.size > 0; events.clear())
    Rules::step(state, {}, events);
  return state.score == before - total_of(blocks) ? "" : "the score is not the hit points lost";
}

}  // namespace quartet::bricks
