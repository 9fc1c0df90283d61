#include "core/range_check.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/swarm.h"

namespace quartet::invaders {
namespace {

// These limits are loose, but keep everything that the rules or the view compute far from overflow.
constexpr int reach = from_px(2000);
constexpr int top_speed = from_px(20);
constexpr int longest_wait = 60 * ticks_per_second;
constexpr int most_things = 1000;
constexpr int most_columns = 15;
constexpr int most_rows = 8;
constexpr int most_boss_health = 10'000;

void check_plans(RangeCheck& check, const std::vector<LevelPlan>& plans, int level) {
  check("the number of levels", plans.size(), 1, 99);
  check("the level", level, 1, std::ssize(plans) + 1);
  for (const LevelPlan& plan : plans) {
    check("a level's columns", plan.columns, 1, most_columns);
    check("a level's rows", plan.rows.size(), 1, most_rows);
    check("a level's descent", plan.descent, 1, 100);
    check("a level's speed", plan.speed, 1, from_px(2));
    check("a level's rate of fire", plan.fire_ticks, 2, longest_wait / 2);
  }
}

void check_heading(RangeCheck& check, int heading) {
  check.require("a heading", heading == 1 || heading == -1);
}

void check_fighters(RangeCheck& check, const State& state) {
  check("the number of players", state.fighters.size(), 1, most_players);
  check("the lives", state.lives, state.outcome == Outcome::lost ? 0 : 1, starting_lives);
  for (const Fighter& fighter : state.fighters) {
    check("a fighter's place", fighter.x, leftmost_fighter_x, rightmost_fighter_x);
    check("a fighter's timer", Point{fighter.reload_ticks, fighter.safe_ticks}, longest_wait);
    check("a score", fighter.score, 0, max_score / most_players);
    check("the number of powers", fighter.powers.size(), 0,
          static_cast<int>(last_value(Power{})) + 1);
    for (const ActivePower& active : fighter.powers)
      check("a power's time", active.ticks_left, 1, duration_of(active.power));
  }
  for (const Bullet& bullet : state.bullets) {
    check("a bullet's place", bullet.at, reach);
    check("a bullet's player", bullet.player, 0, state.players() - 1);
  }
}

void check_aliens(RangeCheck& check, const State& state) {
  const Swarm& swarm = state.swarm;
  check("the swarm's place", swarm.origin, reach);
  check_heading(check, swarm.heading);
  check("the swarm's descent", swarm.drop_lag, 0, reach);
  check("the swarm's sway", swarm.sway_ticks, 0, sway_period_ticks - 1);
  check("the swarm's beat", swarm.beats, 0, 3);
  check("the swarm's timer", swarm.ticks_to_beat, 0, longest_wait);
  check("the swarm's timer", swarm.ticks_to_fire, 0, longest_wait);
  const auto room =
      state.on_boss_level() ? most_things : state.plan().columns * std::ssize(state.plan().rows);
  check("the number of aliens", state.aliens.size(), 0, state.interlude_ticks > 0 ? 0 : room);
  for (const Alien& alien : state.aliens) {
    check("an alien's column", alien.slot.x, 0, most_columns - 1);
    check("an alien's row", alien.slot.y, 0, most_rows - 1);
    check("an alien's place", alien.at, reach);
    check("an alien's heading", alien.heading, -1, 1);
    check("an alien's charge", alien.charge_ticks, 0, charge_ticks);
  }
}

void check_missiles(RangeCheck& check, const State& state) {
  check("the number of shots", state.shots.size() + state.bullets.size() + state.drops.size(), 0,
        most_things);
  for (const Shot& shot : state.shots) {
    check("a shot's place", shot.at, reach);
    check("a shot's speed", shot.velocity, top_speed);
    check("a shot's age", shot.age_ticks, 0, longest_wait);
  }
  for (const Drop& drop : state.drops) {
    check("a drop's place", drop.at, reach);
    check_heading(check, drop.heading);
    check("a drop's age", drop.age_ticks, 0, longest_wait);
  }
}

void check_ships(RangeCheck& check, const State& state) {
  check("the bonus ship's place", state.bonus_ship.at(), reach);
  check_heading(check, state.bonus_ship.heading);
  const Boss& boss = state.boss;
  check("the boss's full health", boss.full_health, 1, most_boss_health * most_players);
  check("the boss's health", boss.health, 0, boss.full_health);
  check("the boss's place", boss.at, reach);
  check("the boss's destination", boss.destination, reach);
  check("the boss's timer", boss.task_ticks, 0, longest_wait);
  check("the boss's escorts", boss.escorts_launched, 0, most_things);
}

}  // namespace

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the number of players", setup.players, 1, most_players);
  check("the boss's health", setup.boss_health, 1, most_boss_health);
  check_plans(check, setup.plans, setup.level);
  return check.result();
}

Result<> Rules::check(const State& state) {
  RangeCheck check;
  check("the tick", state.tick, 0, max_run_ticks);
  check_plans(check, state.plans, state.level);
  if (!check.result()) return check.result();
  check("the interlude", state.interlude_ticks, 0, state.on_boss_level() ? 0 : interlude_ticks);
  check_fighters(check, state);
  check_aliens(check, state);
  check_missiles(check, state);
  check_ships(check, state);
  return check.result();
}

}  // namespace quartet::invaders
