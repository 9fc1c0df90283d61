#include "games/invaders/rules/rules.h"

#include <span>
#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/bullets.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/flights.h"
#include "games/invaders/rules/formations.h"
#include "games/invaders/rules/gunners.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/prizes.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/shots.h"
#include "games/invaders/rules/swarm.h"
#include "games/invaders/rules/tactics.h"

namespace quartet::invaders {
namespace {

constexpr int first_shot_delay_ticks = 90;

// All of this is drawn before play, so that a seed is the same game for everyone who plays it.
void deal(State& state) {
  for (LevelPlan& plan : state.plans) {
    if (plan.drawn_waves > 0) plan.waves = draw_waves(plan, state.random);
  }
  if (state.tuning.has_upgrades) deal_offers(state.plans, state.random);
  if (state.tuning.has_fits)
    state.boss.fit = static_cast<Fit>(state.random.between(0, static_cast<int>(last_value(Fit{}))));
}

// A game that starts on a later level gets the first card of each that it skips.
std::vector<Upgrade> skipped_upgrades(const State& state) {
  std::vector<Upgrade> upgrades;
  for (const LevelPlan& plan : std::span(state.plans).first(state.level - 1)) {
    if (!plan.offer.empty()) upgrades.push_back(plan.offer.front());
  }
  return upgrades;
}

void begin_level(State& state) {
  state.swarm = {.ticks_to_fire = first_shot_delay_ticks};
  state.pick_ticks = 0;
  state.bullets.clear();
  for (Fighter& fighter : state.fighters) {
    fighter.chain = new_chain(fighter);
    fighter.tally = {};
    fighter.card_side = 0;
    fighter.has_picked = false;
  }
  schedule_bonus_ship(state);
  if (state.on_boss_level()) {
    summon_boss(state);
  } else {
    form_swarm(state);
    show_mercy(state);
  }
}

void move_enemy(State& state, Events& events) {
  if (state.facing_boss()) fly_boss(state, events);
  if (state.on_boss_level()) {
    fly_escorts(state);
  } else {
    reinforce(state, events);
    if (state.aliens.empty()) return;
    march(state, events);
  }
  use_tactics(state);
  fly_aliens(state, events);
  let_aliens_fire(state, events);
}

bool has_landed(const Alien& alien) {
  return alien.in_formation() && box_at(alien.at, alien_size).bottom() >= landing_line;
}

void check_level_end(State& state, Events& events) {
  if (std::ranges::any_of(state.aliens, has_landed)) {
    state.outcome = Outcome::lost;
    events.push_back({.what = Event::What::swarm_landed, .harm = Harm::landing});
  }
  if (!state.aliens.empty() || state.facing_boss()) return;
  state.shots.clear();
  if (state.on_boss_level()) {
    state.outcome = Outcome::won;
    events.push_back({Event::What::won});
  } else {
    state.interlude_ticks = state.tuning.interlude_ticks;
    events.push_back({Event::What::level_cleared});
  }
}

}  // namespace

State Rules::start(const Setup& setup) {
  const int boss_health = setup.boss_health * setup.players;
  State state{.random = Random(setup.seed),
              .plans = setup.plans,
              .level = setup.level,
              .boss = {.health = boss_health, .full_health = boss_health},
              .tuning = setup.tuning};
  deal(state);
  for (int player = 1; player <= setup.players; ++player) {
    state.fighters.push_back({.x = from_px(arena.width * player / (setup.players + 1)),
                              .upgrades = skipped_upgrades(state)});
  }
  begin_level(state);
  return state;
}

void Rules::step(State& state, Input input, Events& events) {
  if (state.outcome != Outcome::playing) return;
  ++state.tick;

  for (int player = 0; player < state.players(); ++player)
    fly_fighter(state, player, is_picking(state) ? Stick{} : input.of(player), events);
  // Bullets hit before the aliens move, so an alien is hit where the player saw it.
  fly_bullets(state, events);
  fly_drops(state);
  fly_bonus_ship(state, events);
  keep_score(state, events);

  if (state.interlude_ticks > 0) {
    if (!pass_interlude(state, input, events)) return;
    ++state.level;
    begin_level(state);
    return;
  }
  move_enemy(state, events);
  fly_shots(state, events);
  if (state.outcome == Outcome::playing) check_level_end(state, events);
}

Status Rules::status(const State& state) {
  Status status{state.tick, state.outcome, state.level};
  for (const Fighter& fighter : state.fighters) status.score += fighter.score;
  return status;
}

}  // namespace quartet::invaders
