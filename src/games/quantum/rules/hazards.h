#pragma once

#include <vector>

#include "core/random.h"
#include "games/quantum/rules/obstacle.h"

namespace quartet::quantum {

// The obstacles that float free. Places and lengths are in subpixels.

/// Obstacles that are placed together or not at all.
using Group = std::vector<Obstacle>;

/// A circle, a triangle, a rectangle or a pentagon, at any angle.
Shape random_plain_shape(Random& random, Point centre, int radius);

/// A nucleus with three electrons.
Group atom_at(Random& random, Point centre);
/// A pair of particles, of which exactly one exists at any time.
Group particles_at(Random& random, Point centre);
Group wave_at(Random& random, Point centre);
Group rotor_at(Random& random, Point centre);

/// An atom, a pair of particles, a wave or a rotor. `obstacle_kind` must be a kind that moves.
Group moving_group(ObstacleKind obstacle_kind, Random& random, Point centre);

}  // namespace quartet::quantum
