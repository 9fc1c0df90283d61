#pragma once

#include "games/invaders/view/scenery/scene.h"

namespace quartet::invaders::scenery {

// The stops on the way out from Earth, each painted by the file of its name. Aliens and shots must
// stand out against all of them, so they keep to dark tones, and to shapes much larger or much
// fainter than anything that takes part in the game.

Scene paint_earth_orbit();
Scene paint_moon();
Scene paint_mars();
Scene paint_asteroid_belt();
Scene paint_jupiter();
Scene paint_saturn();
Scene paint_outer_ice();
Scene paint_gate();
Scene paint_hive();

/// Earth from higher up, which leaves the sky clear for the menus' text.
Scene paint_high_orbit();

/// The top of Earth alone, on a clear canvas as wide as the stage.
Canvas paint_earth_horizon();

}  // namespace quartet::invaders::scenery
