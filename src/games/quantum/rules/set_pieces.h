#pragma once

#include "games/quantum/rules/plot.h"

namespace quartet::quantum {

// Each of these functions fills one chunk of a set piece.

/// A winding trail of motes, with nothing to hit but low plants along the edges of its end.
void build_runway(Plot& plot);
/// A winding cave, whose walls leave just enough room for the starting cloud.
void build_tunnel(Plot& plot);
/// Pylons from the top and the bottom in turn.
void build_slalom(Plot& plot);
/// A wall with moving jaws on the corridor, and a narrow slit beside them.
void build_gate(Plot& plot);
/// A membrane that only a jump crosses, and a way round it through a mire.
void build_barrier(Plot& plot);
/// A band across the course that slows the ship, unless it jumps through.
void build_slow_zone(Plot& plot);
void build_chase(Plot& plot);

/// Walls with one wide gap and many narrow slits.
void build_grating(Plot& plot);
/// Atoms as tall as the field.
void build_great_atom(Plot& plot);
/// Particles everywhere, which blink in ripples.
void build_boiling(Plot& plot);
/// Standing waves along both sides of the corridor.
void build_storm(Plot& plot);
/// A chase through gates and rotors.
void build_collapse(Plot& plot);

}  // namespace quartet::quantum
