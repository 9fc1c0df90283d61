#include "games/invaders/rules/interlude.h"

#include <algorithm>
#include <array>

namespace quartet::invaders {
namespace {

// Only a fresh press skips the tally. Fire that is still held or hammered from the fight does not.
void let_tally_be_skipped(State& state, const Fighter& fighter, Stick stick) {
  constexpr int fresh_press_ticks = 20;
  if (stick.fire && fighter.idle_trigger_ticks >= fresh_press_ticks)
    state.interlude_ticks = std::min(state.interlude_ticks, tally_closing_ticks);
}

// Left and right go to a card, and a new press of fire takes it, once there was time to see it.
void let_pick(State& state, int player, Stick stick, Events& events) {
  constexpr int guard_ticks = 30;
  Fighter& fighter = state.fighters[player];
  if (stick.left != stick.right) fighter.card_side = stick.left ? -1 : 1;
  const bool takes_it = stick.fire && fighter.idle_trigger_ticks > 0 && fighter.card_side != 0 &&
                        state.pick_ticks > guard_ticks;
  if (!takes_it && state.pick_ticks < longest_pick_ticks) return;
  if (fighter.card_side == 0) fighter.card_side = -1;
  fighter.has_picked = true;
  fighter.upgrades.push_back(state.plan().offer[fighter.card_side > 0 ? 1 : 0]);
  events.push_back({Event::What::upgraded, to_px(fighter.at()), player});
}

}  // namespace

void deal_offers(std::vector<LevelPlan>& plans, Random& random) {
  using enum Upgrade;
  std::array careful{gun, gun, gun, engine, engine, engine, armour, flak};
  std::array greedy{fuse, fuse, head_start, head_start, battery, battery, bounty, bounty};
  random.shuffle(careful);
  random.shuffle(greedy);
  for (std::size_t index = 0; index < std::min(plans.size(), careful.size()); ++index)
    plans[index].offer = {careful[index], greedy[index]};
}

bool is_picking(const State& state, int player) {
  return state.interlude_ticks == tally_closing_ticks && !state.plan().offer.empty() &&
         !state.fighters[player].has_picked;
}

bool is_picking(const State& state) {
  return is_picking(state, 0) || is_picking(state, state.players() - 1);
}

bool pass_interlude(State& state, Input input, Events& events) {
  if (is_picking(state)) state.pick_ticks = std::min(longest_pick_ticks, state.pick_ticks + 1);
  for (int player = 0; player < state.players() && state.tuning.has_chains; ++player) {
    Fighter& fighter = state.fighters[player];
    const Stick stick = input.of(player);
    if (is_picking(state, player)) let_pick(state, player, stick, events);
    let_tally_be_skipped(state, fighter, stick);
    fighter.idle_trigger_ticks =
        stick.fire || state.interlude_ticks == 1 ? 0 : fighter.idle_trigger_ticks + 1;
  }
  return !is_picking(state) && --state.interlude_ticks == 0;
}

}  // namespace quartet::invaders
