#pragma once

#include <optional>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

// How aliens fly while they are out of formation.

/// An attacker shakes in its place for this long before it sets off.
inline constexpr int wind_up_ticks = 30;
/// An attacker's hitbox against a fighter. It leaves out the limbs, so a graze does no harm.
inline constexpr Size attacker_size{14, 12};

// A lancer flies to its spot, shows where its beam will fall, and fires.
inline constexpr int lance_warns_at = 45;
inline constexpr int lance_fires_at = lance_warns_at + 55;
inline constexpr int lance_ends_at = lance_fires_at + 40;

// A mine or a snare flies to its spot, and sinks from there to the landing line.
inline constexpr int sinking_starts_at = 45;
inline constexpr int sinking_ends_at = sinking_starts_at + 6 * ticks_per_second;

/// The alien whose snare jams the player's gun, or null.
const Alien* captor_of(const State& state, int player);

/// Puts the alien off the field, to fly in from `side` after `delay_ticks`.
void start_entrance(Alien& alien, Entrance entrance, int side, int delay_ticks);
/// Starts one of the attacking manoeuvres. See `Flight` for `aim_x`.
void start_attack(Alien& alien, Manoeuvre manoeuvre, int aim_x = 0);

/// Moves an attacker by one tick. A diver steers towards `target_x`.
void advance(Alien& attacker, int target_x);

/// A lancer's beam, in px. During the warning, returns where it is about to fire.
std::optional<Rect> beam_of(const Alien& alien);

/// Moves every alien that is out of formation, and resolves what it hits.
void fly_aliens(State& state, Events& events);

}  // namespace quartet::invaders
