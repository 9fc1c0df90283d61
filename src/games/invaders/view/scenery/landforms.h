#pragma once

#include "core/random.h"
#include "games/invaders/view/scenery/brushes.h"

namespace quartet::invaders::scenery {

// Natural shapes that several scenes share. All are lit from the top left.

/// Rolling ground from about the row `top` down to the row `bottom`, with hills `swell` px high.
void draw_ground(Canvas& layer, int top, int bottom, int swell, const Tones& tones);

/// Long, thin wisps of cloud or dust, up to `length` px long, whose middles are in `area`.
void draw_wisps(Canvas& layer, Rect area, int count, int length, Color color);

/// A crater seen from the side, to lie on ground of the same tones.
Canvas paint_crater(Size size, const Tones& tones);

/// A mountain with a lit face and a dark one.
Canvas paint_peak(Size size, const Tones& tones, Random& random);

/// A long, lumpy boulder with flat facets, and craters if it is large.
Canvas paint_boulder(int radius, const Tones& tones, Random& random);

/// Smooth noise from 0 to 1, wrapped around a ball. `grain` is the size of its features, on a map
/// that is 200 wide and high.
double terrain_at(BallPoint ball, Size grain, int seed);

/// The middle of the `index`th of `count` things spread across `layer`, a little out of step.
int spread(const Canvas& layer, int index, int count, Random& random);

}  // namespace quartet::invaders::scenery
