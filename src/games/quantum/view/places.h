#pragma once

#include <array>

#include "gfx/canvas.h"
#include "text/translator.h"

namespace quartet::quantum {

/// The look of a sector.
struct Place {
  Phrase name;
  /// An obstacle's colours: from its dark heart to its neon edge.
  std::array<Color, 4> neon;
  std::array<Color, 4> nebula;
  Color motif_color;
  void (*draw_motif)(Canvas&, Color);
};

/// Sectors count from 0 here, and the five places come round again.
const Place& place_of(std::int64_t sector);

/// The nebula, the stars and the sector's motif, each scrolling at its own pace. `camera` is
/// the world's point at the top left of `window`.
void draw_backdrop(Canvas& canvas, Rect window, std::int64_t sector, std::int64_t camera_x,
                   int camera_y);

/// Paints all five backdrops now, which would otherwise hold up a frame at each new sector.
void prepare_backdrops();

}  // namespace quartet::quantum
