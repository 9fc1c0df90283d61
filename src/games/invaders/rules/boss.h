#pragma once

#include <vector>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int warning_ticks = 60;
inline constexpr int escort_speed = subpixels * 5 / 4;

/// The muzzle under the eye, from the boss's centre, in px.
inline constexpr Point boss_core{0, 34};

/// Places the boss above the field, ready to fly in.
void summon_boss(State& state);
void fly_boss(State& state, Events& events);
void fly_escorts(State& state);

/// The points that the boss's current or next attack fires from, in px. There are none if
/// it has just lost the parts for it.
std::vector<Point> muzzles_of(const Boss& boss);

/// The hitboxes of the boss's beams. During the warning, returns where they are about to fire.
std::vector<Rect> beams_of(const Boss& boss);

}  // namespace quartet::invaders
