#include "games/invaders/rules/rules.h"

namespace quartet::invaders {
namespace {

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

// The enemy is stronger than under rules 2, as the fighters grow stronger too.
Tuning tuning_with_upgrades(Mode mode) {
  const bool is_hard = mode == Mode::hard;
  Tuning tuning = tuning_with_chains(mode);
  tuning.regroups = tuning.has_upgrades = tuning.has_fits = true;
  tuning.shot_speed_percent = is_hard ? 190 : 130;
  tuning.life_points = is_hard ? 300'000 : 30'000;
  tuning.escort_dive_ticks = is_hard ? 60 : 90;
  tuning.boss_pace_percent = is_hard ? 300 : 200;
  tuning.points_percent = is_hard ? 200 : 100;
  tuning.revenge_percent = is_hard ? 100 : 0;
  return tuning;
}

}  // namespace

void Rules::tune(Setup& setup) {
  if (setup.rules >= 3) {
    setup.tuning = tuning_with_upgrades(setup.mode);
    setup.plans = drawn_levels(setup.mode, setup.players);
    setup.boss_health = 580;
  } else if (setup.rules == 2) {
    setup.tuning = tuning_with_chains(setup.mode);
    setup.plans = shaped_levels(setup.mode);
    setup.boss_health = 460;
  } else {
    setup.mode = Mode::normal;
    setup.tuning = {};
    setup.plans = block_levels();
    setup.boss_health = block_boss_health;
  }
}

}  // namespace quartet::invaders
