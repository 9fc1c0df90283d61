#include "games/invaders/rules/rules.h"

namespace quartet::invaders {
namespace {

constexpr int carrier_health = 460;

Tuning tuning_with_chains(Mode mode) {
  const bool is_hard = mode == Mode::hard;
  return {.reload_ticks = 15,
          .fighter_speed = from_px(7) / 2,
          .bullet_speed = from_px(10),
          .shot_speed_percent = is_hard ? 145 : 120,
          .aims_shots = true,
          .drop_percent = 4,
          .penalty_percent = 30,
          .interlude_ticks = 270,
          .has_chains = true,
          .life_points = 15'000,
          .part_health = 16,
          .escort_dive_ticks = is_hard ? 90 : 150,
          .boss_pace_percent = is_hard ? 200 : 135};
}

}  // namespace

void Rules::tune(Setup& setup) {
  const bool since_2 = setup.rules >= 2;
  if (!since_2) setup.mode = Mode::normal;
  setup.tuning = since_2 ? tuning_with_chains(setup.mode) : Tuning{};
  setup.plans = since_2 ? shaped_levels(setup.mode) : block_levels();
  setup.boss_health = since_2 ? carrier_health : block_boss_health;
}

}  // namespace quartet::invaders
