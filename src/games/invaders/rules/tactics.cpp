#include "games/invaders/rules/tactics.h"

#include <cstdlib>
#include <optional>

#include "games/invaders/rules/flights.h"
#include "games/invaders/rules/gunners.h"

namespace quartet::invaders {
namespace {

std::vector<Alien*> aliens_at_home(State& state, std::optional<Species> species = std::nullopt) {
  std::vector<Alien*> found;
  for (Alien& alien : state.aliens) {
    if (alien.in_formation() && alien.is_on_field() &&
        alien.species == species.value_or(alien.species))
      found.push_back(&alien);
  }
  return found;
}

Alien* any_of(const std::vector<Alien*>& aliens, Random& random) {
  return aliens.empty() ? nullptr : aliens[random.below(static_cast<int>(aliens.size()))];
}

// The leader's nearest neighbours aim to either side of it. The gaps are wide enough to stand in.
void send_squadron(State& state, Alien& leader) {
  constexpr int spacing = from_px(52);
  start_attack(leader, Manoeuvre::dive);
  for (const int side : {-1, 1}) {
    const std::vector<Alien*> others = aliens_at_home(state);
    if (others.empty()) return;
    const Point beside = leader.at + Point{side * from_px(swarm_pitch.width), 0};
    Alien& wingman = *std::ranges::min(others, {}, [&](const Alien* alien) {
      return dot(alien->at - beside, alien->at - beside);
    });
    start_attack(wingman, Manoeuvre::dive, side * spacing);
    wingman.flight.side = leader.flight.side;
  }
}

// Bombs and shots that wander would close the gaps of the curtain, so their owners sit it out.
bool fire_salvo(State& state) {
  constexpr int ripple_ticks = 4;
  const std::vector<Alien*> aliens = aliens_at_home(state);
  int gunners = 0;
  for (Alien* alien : aliens) {
    const auto is_in_front = [&](const Alien* other) {
      return other->slot.x == alien->slot.x && other->slot.y > alien->slot.y;
    };
    if (alien->species > Species::wasp || std::ranges::any_of(aliens, is_in_front)) continue;
    alien->charge_ticks = 2 * charge_ticks + ripple_ticks * alien->slot.x;
    alien->aims = false;
    ++gunners;
  }
  return gunners > 0;
}

void send_down(State& state, Manoeuvre manoeuvre, int hunter, int x) {
  const std::vector<Alien*> aliens = aliens_at_home(state);
  if (aliens.empty()) return;
  Alien& alien = *std::ranges::max(aliens, {}, [](const Alien* each) { return each->at.y; });
  start_attack(alien, manoeuvre, x);
  alien.flight.hunter = hunter;
}

// The mines sink on opposite sides. A snare sinks near its victim, so the partner must come over.
void call_for_teamwork(State& state, Tactic tactic) {
  if (state.players() < 2 || std::ranges::any_of(state.aliens, &Alien::is_sinking)) return;
  constexpr int middle = from_px(arena.centre().x);
  const int player = state.random.below(2);
  if (tactic == Tactic::snare) {
    send_down(state, Manoeuvre::snare, player, (3 * state.fighters[1 - player].x + middle) / 4);
    return;
  }
  const int aside = from_px(state.random.between(90, 220));
  send_down(state, Manoeuvre::mine, player, middle - aside);
  send_down(state, Manoeuvre::mine, 1 - player, middle + aside);
}

void use_team_tactics(State& state) {
  constexpr int period_ticks = 14 * ticks_per_second;
  const std::vector<Tactic>& tactics = state.plan().team_tactics;
  if (tactics.empty()) return;
  const int age = ++state.swarm.age_ticks;
  if (age % period_ticks == period_ticks / 2)
    call_for_teamwork(state, tactics[age / period_ticks % tactics.size()]);
}

// Returns false if no alien that could carry it out is at home.
bool carry_out(State& state, Tactic tactic) {
  if (tactic == Tactic::salvo) return fire_salvo(state);
  std::optional<Species> species;
  if (tactic == Tactic::raid) species = Species::brute;
  if (tactic == Tactic::lance) species = Species::watcher;
  Alien* alien = any_of(aliens_at_home(state, species), state.random);
  if (alien == nullptr) return false;
  switch (tactic) {
    case Tactic::squadron: send_squadron(state, *alien); break;
    case Tactic::raid: start_attack(*alien, Manoeuvre::raid); break;
    case Tactic::lance:
      start_attack(*alien, Manoeuvre::lance, state.fighters[state.random.below(state.players())].x);
      break;
    default: start_attack(*alien, Manoeuvre::dive);
  }
  return true;
}

bool is_entering(const Alien& alien) { return alien.flight.manoeuvre == Manoeuvre::enter; }

}  // namespace

void use_tactics(State& state) {
  constexpr int stragglers = 5;
  constexpr int ceasefire_ticks = 170;
  Swarm& swarm = state.swarm;
  const bool are_escorts = state.on_boss_level();
  if (!are_escorts) use_team_tactics(state);
  if (are_escorts ? state.tuning.escort_dive_ticks == 0 : state.plan().tactics.empty()) return;
  if (swarm.tactics == 0 && std::ranges::any_of(state.aliens, is_entering)) return;
  count_down(swarm.ticks_to_tactic);
  if (swarm.ticks_to_tactic > 0) return;

  if (are_escorts) {
    swarm.ticks_to_tactic = state.tuning.escort_dive_ticks;
    carry_out(state, Tactic::dive);
    return;
  }
  const LevelPlan& plan = state.plan();
  if (!carry_out(state, plan.tactics[swarm.tactics % plan.tactics.size()]))
    carry_out(state, Tactic::dive);
  // The last few come to the player, so that no level ends in a slow hunt.
  swarm.ticks_to_tactic = plan.tactic_ticks / (std::ssize(state.aliens) <= stragglers ? 2 : 1);
  // The level's new tactic is first met alone.
  if (swarm.tactics++ == 0) swarm.ticks_to_fire = swarm.ticks_to_tactic = ceasefire_ticks;
}

}  // namespace quartet::invaders
