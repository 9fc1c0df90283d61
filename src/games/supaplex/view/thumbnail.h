#pragma once

#include "games/supaplex/scene/scene.h"
#include "gfx/canvas.h"

namespace quartet::supaplex {

/// The whole scene, as large as fits in `room`, up to the size of the small tiles.
Canvas make_thumbnail(const Scene& scene, Size room, int chapter = 0);

/// The largest rectangle of the map's shape in the middle of `room`. A cell gets at most 6 px.
Rect small_map_place(Size map, Rect room);
/// Fills `place` with the scene, a plain colour for each object.
void draw_small_map(Canvas& canvas, Rect place, const Scene& scene);

}  // namespace quartet::supaplex
