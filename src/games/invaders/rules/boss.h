#pragma once

#include <vector>

#include "games/invaders/rules/state.h"

namespace quartet::invaders {

inline constexpr int warning_ticks = 60;
inline constexpr int escort_speed = subpixels * 5 / 4;

// From the carrier's middle, in px. Those of a pair are mirrored in x.
inline constexpr Point boss_core{0, 34};
inline constexpr Point boss_turret{76, 30};
inline constexpr Point boss_hangar{44, 22};

/// Flies in from above the field.
void summon_boss(State& state);
void fly_boss(State& state, Events& events);
void fly_escorts(State& state);

bool boss_covers(const Boss& boss, Rect box);

/// Where its next attack will come from, in px.
std::vector<Point> muzzles_of(const Boss& boss);

/// Where its beams burn, or are about to while it warns.
std::vector<Rect> beams_of(const Boss& boss);

}  // namespace quartet::invaders
