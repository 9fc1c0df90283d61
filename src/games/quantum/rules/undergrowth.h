#pragma once

#include "games/quantum/rules/plot.h"

namespace quartet::quantum {

// What the plain jungle is made of. Set pieces use these too, around their own obstacles.

/// How far plants keep from the corridor, in px. They close in as the heat rises.
int standoff_of(const Plot& plot);

/// Plants along both edges, each up to `height` px tall.
void add_plants(Plot& plot, int height, int standoff);
/// Tries to place that many loose shapes.
void add_drifters(Plot& plot, int count);
/// Tries to place that many groups of a kind that moves.
void add_moving(Plot& plot, ObstacleKind obstacle_kind, int count);

/// A trail of motes that leaves the corridor for a narrow slit between two posts, and returns.
void add_slit_dare(Plot& plot);
/// A boulder at the corridor's edge, with a trail of motes that skims it.
void add_graze_dare(Plot& plot);

/// A slit this wide, in px, can be threaded.
inline constexpr int narrow_slit = 38;
/// A trail that is meant to graze runs this far from the obstacle, in px.
inline constexpr int graze_line = 15;
inline constexpr int mote_pitch = 24;

}  // namespace quartet::quantum
