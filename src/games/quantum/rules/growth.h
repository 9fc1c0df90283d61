#pragma once

#include "games/quantum/rules/plot.h"

namespace quartet::quantum {

/// Grows one of the sector's plants from the top edge (`side` -1) or the bottom one. It gets at
/// most `height` px tall, and stops `standoff` short of the corridor.
void grow_plant(Plot& plot, int x, int side, int height, int standoff);

/// A pointed column, `length` px from its root to its tip.
Shape spire(Point root, Angle angle, int length, int width);

/// The direction in which things grow from that side's edge.
constexpr Angle inwards_from(int side) { return (side < 0 ? 90 : 270) * degree; }

}  // namespace quartet::quantum
