#include "games/invaders/rules/scoring.h"

#include <utility>

#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/rules.h"
#include "games/invaders/rules/weapons.h"

namespace quartet::invaders {
namespace {

// The links that each bonus adds to the chain. A plain kill adds one.
constexpr int four_links = 40;
constexpr int column_links = 10;
constexpr int diver_links = 6;
constexpr int eye_links = 5;

void lengthen_chain(State& state, int player, int links, Events& events) {
  Fighter& fighter = state.fighters[player];
  Chain& chain = fighter.chain;
  const int before = multiplier_of(chain);
  chain.links = std::min(most_links, chain.links + links);
  chain.ticks_left = pause_ticks_of(fighter);
  fighter.tally.chain.count = std::max(fighter.tally.chain.count, multiplier_of(chain));
  if (multiplier_of(chain) == before) return;
  events.push_back({.what = Event::What::multiplier_raised,
                    .at = to_px(fighter.at()),
                    .player = player,
                    .links = chain.links});
}

// Multiplies the event's points, enters them in that line of the tally, and lengthens the chain.
void award(State& state, Event event, Tally::Line Tally::* line, int links, Events& events) {
  Fighter& fighter = state.fighters[event.player];
  event.points = event.points * state.tuning.points_percent / 100;
  if (state.tuning.has_chains) {
    const int added = event.points * (multiplier_of(fighter.chain) - 1);
    ++(fighter.tally.*line).count;
    (fighter.tally.*line).points += event.points;
    fighter.tally.chain.points += added;
    event.points += added;
    event.links = fighter.chain.links;
    for (int player = 0; player < state.players(); ++player) {
      if (player == event.player || are_linked(state)) lengthen_chain(state, player, links, events);
    }
  }
  fighter.score += event.points;
  events.push_back(event);
}

void count_towards_four(State& state, Event kill, Events& events) {
  Fighter& fighter = state.fighters[kill.player];
  Chain& chain = fighter.chain;
  // A prize that kills several at once neither spoils a run of fours nor makes one by luck.
  const bool is_aimed = !weapon_of(fighter) && !fighter.has(Power::piercing);
  if (kill.species != chain.species && chain.alike > 0) {
    chain.alike = 0;
    if (is_aimed) chain.fours = 0;
  }
  chain.species = kill.species;
  chain.alike = (chain.alike + 1) % 4;
  if (chain.alike > 0) return;
  if (is_aimed) chain.fours = std::min(most_fours, chain.fours + 1);
  kill.times = is_aimed ? chain.fours : 1;
  kill.what = Event::What::four_of_a_kind;
  kill.points = four_of_a_kind_points * kill.times * (4 + fighter.rank(Upgrade::bounty)) / 4;
  award(state, kill, &Tally::fours, four_links * kill.times, events);
  if (fighter.rank(Upgrade::flak) == 0) return;
  for (const Shot& shot : std::exchange(state.shots, {}))
    events.push_back({Event::What::shot_downed, to_px(shot.at)});
}

void count_towards_column(State& state, Event kill, int column, Events& events) {
  Chain& chain = state.fighters[kill.player].chain;
  chain.in_column = column == chain.column ? chain.in_column + 1 : 1;
  chain.column = column;
  const auto is_in_column = [&](const Alien& other) { return other.slot.x == column; };
  if (std::ranges::any_of(state.aliens, is_in_column)) return;
  const int height = std::exchange(chain.in_column, 0);
  if (height < shortest_column) return;
  kill.what = Event::What::column_cleared;
  kill.points = column_points * height;
  award(state, kill, &Tally::columns, column_links, events);
}

// An alien in flight neither counts towards a pattern nor spoils one, as it may cross any shot.
void award_bonuses(State& state, Event kill, const Alien& alien, Events& events) {
  constexpr int clear_of_swarm_ticks = 40;
  if (alien.in_formation() || alien.flight.ticks <= 0) {
    count_towards_four(state, kill, events);
    if (!state.on_boss_level()) count_towards_column(state, kill, alien.slot.x, events);
  } else if (alien.is_attacking() && alien.flight.ticks >= clear_of_swarm_ticks) {
    kill.what = Event::What::diver_killed;
    kill.points = diver_points;
    award(state, kill, &Tally::divers, diver_links, events);
  }
}

// A chain is lost only by a pause that the player could have helped. Its clock stops while there is
// nothing to shoot at, and runs at half speed while targets are scarce.
bool chains_run_down(const State& state) {
  constexpr int scarce = 6;
  if (state.facing_boss()) return state.boss.at.y > 0;
  const auto targets = std::ranges::count_if(state.aliens, [](const Alien& alien) {
    return alien.is_on_field() && alien.flight.manoeuvre != Manoeuvre::enter;
  });
  return targets > scarce || (targets > 0 && state.tick % 2 == 0);
}

}  // namespace

void score_alien(State& state, int player, const Alien& alien, Events& events) {
  const Event kill{Event::What::alien_killed, to_px(alien.at), player, points_for(alien.species),
                   alien.species};
  score_target(state, kill, events);
  if (state.tuning.has_chains) award_bonuses(state, kill, alien, events);
}

void score_target(State& state, Event event, Events& events) {
  if (state.tuning.has_chains) state.base_score += event.points;
  award(state, event, &Tally::targets, 1, events);
}

void score_hit(State& state, Event event, Events& events) {
  Fighter& fighter = state.fighters[event.player];
  event.points = event.points * state.tuning.points_percent / 100;
  fighter.score += event.points;
  events.push_back(event);
  if (!state.tuning.has_chains) return;
  fighter.tally.targets.points += event.points;
  if (event.what == Event::What::eye_hit) lengthen_chain(state, event.player, eye_links, events);
  if (fighter.chain.links > 0) fighter.chain.ticks_left = pause_ticks_of(fighter);
}

void break_chain(State& state, int player, Events& events) {
  Fighter& fighter = state.fighters[player];
  if (multiplier_of(fighter.chain) > multiplier_of(new_chain(fighter))) {
    events.push_back({.what = Event::What::chain_broken,
                      .at = to_px(fighter.at()),
                      .player = player,
                      .links = fighter.chain.links});
  }
  fighter.chain = new_chain(fighter);
}

std::int64_t next_life_score(const State& state) {
  const std::int64_t number = state.lives_gained + 1;
  return number * number * state.tuning.life_points;
}

void keep_score(State& state, Events& events) {
  if (state.tuning.has_chains && chains_run_down(state)) {
    for (int player = 0; player < state.players(); ++player) {
      Chain& chain = state.fighters[player].chain;
      if (chain.ticks_left == 0) continue;
      if (--chain.ticks_left == 0) break_chain(state, player, events);
    }
  }
  // With all the lives that there is room for, the next one waits until one is lost.
  if (state.tuning.life_points == 0 || state.lives == most_lives ||
      Rules::status(state).score < next_life_score(state))
    return;
  ++state.lives_gained;
  ++state.lives;
  events.push_back({Event::What::life_gained});
}

}  // namespace quartet::invaders
