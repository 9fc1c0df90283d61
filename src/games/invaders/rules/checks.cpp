#include "core/range_check.h"
#include "games/invaders/rules/boss_damage.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/swarm.h"
#include "games/invaders/rules/tactics.h"

namespace quartet::invaders {
namespace {

// These limits are loose, but keep everything that the rules or the view compute far from overflow.
constexpr int reach = from_px(2000);
constexpr int top_speed = from_px(20);
constexpr int longest_wait = 60 * ticks_per_second;
constexpr int most_things = 1000;
constexpr int most_counted = 100'000'000;
constexpr int most_waves = 20;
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
    check.require("a level's weapon", is_weapon(plan.weapon));
    check("a level's tactics", plan.tactics.size(), 0, most_things);
    check("a level's tactics", plan.tactic_ticks, 0, longest_wait);
    check("a level's waves", plan.waves.size(), 0, most_waves);
    check("a level's waves", plan.drawn_waves, 0, most_waves);
    check("a level's aliens", plan.drawn_aliens, 0, most_waves * most_columns * most_rows);
    check.require("a level's upgrades", plan.offer.empty() || plan.offer.size() == 2);
    check("a level's tactics", plan.team_tactics.size(), 0, most_things);
    check("a level's rate of fire", plan.warm_up_ticks, 0, longest_wait / 10);
    check("a level's mercy", plan.mercy_ticks, 0, longest_wait);
  }
}

void check_tuning(RangeCheck& check, const Tuning& tuning) {
  check("the time to reload", tuning.reload_ticks, 4, ticks_per_second);
  for (const int speed : {tuning.fighter_speed, tuning.bullet_speed})
    check("a speed", speed, from_px(1), top_speed);
  for (const int percent :
       {tuning.shot_speed_percent, tuning.boss_pace_percent, tuning.points_percent})
    check("a pace", percent, 50, 300);
  for (const int percent : {tuning.drop_percent, tuning.penalty_percent, tuning.revenge_percent})
    check("a chance", percent, 0, 100);
  check("the interlude", tuning.interlude_ticks, 1, longest_wait);
  check("the score for a life", tuning.life_points, 0, 1'000'000);
  check("a part's health", tuning.part_health, 0, most_boss_health);
  check("the escorts' timer", tuning.escort_dive_ticks, 0, longest_wait);
}

void check_scoring(RangeCheck& check, const Fighter& fighter) {
  const Chain& chain = fighter.chain;
  check("a chain's length", chain.links, 0, most_links);
  check("a chain's timer", chain.ticks_left, 0, pause_ticks_of({.upgrades = fighter.upgrades}));
  check("a chain's kills of a kind", chain.alike, 0, 3);
  check("a chain's kills of a kind", chain.fours, 0, most_fours);
  check("a chain's kills in a column", chain.in_column, 0, most_things);
  const Tally& tally = fighter.tally;
  for (const Tally::Line& line :
       {tally.targets, tally.fours, tally.columns, tally.divers, tally.chain}) {
    check("a tally's count", line.count, 0, most_counted);
    check("a tally's points", line.points, 0, fighter.score);
  }
}

void check_flight(RangeCheck& check, const State& state, const Alien& alien) {
  const Flight& flight = alien.flight;
  check.require("an escort's flight", !state.on_boss_level() || alien.in_formation() ||
                                          flight.manoeuvre == Manoeuvre::dive);
  check("a flight's time", flight.ticks, -longest_wait, longest_wait);
  check("a flight's start", flight.from, reach);
  check("a flight's speed", flight.velocity, 2 * reach);
  check("a flight's aim", flight.aim_x, -reach, reach);
  if (flight.manoeuvre == Manoeuvre::raid) check.require("a flight's side", flight.side != 0);
  check("a flight's side", flight.side, -1, 1);
  check("a flight's player", flight.hunter, 0, state.players() - 1);
  check.require("a flight's player", !alien.is_sinking() || state.players() == most_players);
  if (flight.manoeuvre == Manoeuvre::dive) check("a flight's speed", flight.velocity, top_speed);
}

void check_heading(RangeCheck& check, int heading) {
  check.require("a heading", heading == 1 || heading == -1);
}

void check_fighters(RangeCheck& check, const State& state) {
  check("the number of players", state.fighters.size(), 1, most_players);
  check("the lives", state.lives, state.outcome == Outcome::lost ? 0 : 1,
        state.tuning.life_points > 0 ? most_lives : starting_lives);
  check("the lives gained", state.lives_gained, 0, 1'000'000);
  check("the shots fired", state.shots_fired, 0, max_score);
  check("the base score", state.base_score, 0, max_score);
  for (const Fighter& fighter : state.fighters) {
    check("a fighter's place", fighter.x, leftmost_fighter_x, rightmost_fighter_x);
    check("a fighter's timer", Point{fighter.reload_ticks, fighter.safe_ticks}, longest_wait);
    check("a score", fighter.score, 0, max_score / most_players);
    check("a fighter's timer", fighter.idle_trigger_ticks, 0, longest_wait);
    check_scoring(check, fighter);
    check("the number of upgrades", fighter.upgrades.size(), 0, most_things);
    check("a fighter's card", fighter.card_side, -1, 1);
    check("the number of powers", fighter.powers.size(), 0,
          static_cast<int>(last_value(Power{})) + 1);
    for (const ActivePower& active : fighter.powers)
      check("a power's time", active.ticks_left, 1, duration_of(active.power, fighter));
  }
  for (const Bullet& bullet : state.bullets) {
    check("a bullet's place", bullet.at, reach);
    check("a bullet's speed", bullet.drift, -top_speed, top_speed);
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
  check("the swarm's timer", swarm.ticks_to_tactic, 0, longest_wait);
  check("the swarm's timer", swarm.mercy_ticks, 0, longest_wait);
  check("the swarm's age", swarm.age_ticks, 0, max_run_ticks);
  check("the swarm's tactics", swarm.tactics, 0, most_counted);
  check("the swarm's waves", swarm.waves, 0, most_waves);
  check("the swarm's strength", swarm.strength, 0, most_columns * most_rows);
  check("the swarm's slide", swarm.side_lag, -reach, reach);
  const auto room = state.on_boss_level() ? most_things : full_strength(state);
  check("the number of aliens", state.aliens.size(), 0, state.interlude_ticks > 0 ? 0 : room);
  for (const Alien& alien : state.aliens) {
    check("an alien's column", alien.slot.x, 0, most_columns - 1);
    check("an alien's row", alien.slot.y, 0, most_rows - 1);
    check("an alien's place", alien.at, reach);
    check("an alien's heading", alien.heading, -1, 1);
    check("an alien's charge", alien.charge_ticks, 0, longest_charge_ticks);
    check_flight(check, state, alien);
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
  check("the boss's timer", boss.eye_ticks, 0, longest_stare_ticks);
  check.require("the number of parts",
                boss.parts.empty() || boss.parts.size() == boss_parts.size());
  for (const int health : boss.parts)
    check("a part's health", health, 0, state.tuning.part_health * state.players());
}

}  // namespace

Result<> Rules::check(const Setup& setup) {
  RangeCheck check;
  check("the number of players", setup.players, 1, most_players);
  check("the boss's health", setup.boss_health, 1, most_boss_health);
  check_plans(check, setup.plans, setup.level);
  check_tuning(check, setup.tuning);
  return check.result();
}

Result<> Rules::check(const State& state) {
  RangeCheck check;
  check("the tick", state.tick, 0, max_run_ticks);
  check_plans(check, state.plans, state.level);
  check_tuning(check, state.tuning);
  if (!check.result()) return check.result();
  check("the interlude", state.interlude_ticks, 0,
        state.on_boss_level() ? 0 : state.tuning.interlude_ticks);
  check("the interlude", state.pick_ticks, 0, longest_pick_ticks);
  check_fighters(check, state);
  check_aliens(check, state);
  check_missiles(check, state);
  check_ships(check, state);
  return check.result();
}

}  // namespace quartet::invaders
