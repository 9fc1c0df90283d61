#pragma once

#include "games/invaders/view/scenery/panorama.h"

namespace quartet::invaders::scenery {

// The stops on the way out from Earth, each painted by the file of its name. Aliens and shots must
// stand out against all of them, so they keep to dark tones, and to shapes much larger or much
// fainter than anything that takes part in the game.

Panorama paint_earth_orbit();
Panorama paint_moon();
Panorama paint_mars();
Panorama paint_asteroid_belt();
Panorama paint_jupiter();
Panorama paint_saturn();
Panorama paint_outer_ice();
Panorama paint_gate();
Panorama paint_hive();

/// Earth from higher up, which leaves the sky clear for the menus' text.
Panorama paint_high_orbit();

/// The top of Earth alone, on a clear canvas as wide as the field.
Canvas paint_earth_horizon();

}  // namespace quartet::invaders::scenery
