#pragma once

#include "games/quantum/view/backdrops/vista.h"

namespace quartet::quantum::backdrops {

// The five places of the jungle. In each, the growth is a silhouette against a dim glow, and the
// nearer it is the darker. Obstacles are brighter than any glow, so the two are never confused.

Vista paint_double_slit();
Vista paint_atom_garden();
Vista paint_quantum_foam();
Vista paint_standing_sea();
Vista paint_spin_chamber();

}  // namespace quartet::quantum::backdrops
