#pragma once

#include <array>

#include "gfx/canvas.h"
#include "text/translator.h"

namespace quartet::quantum {

/// The look of a sector.
struct SectorStyle {
  Phrase name;
  /// An obstacle's colours, from its dark interior to its neon edge.
  std::array<Color, 4> neon;
  std::array<Color, 4> nebula;
  Color motif_color;
  void (*draw_motif)(Canvas&, Color);
};

/// Sectors count from 0 here. The five styles repeat in endless mode.
const SectorStyle& sector_style(std::int64_t sector);

/// Draws the nebula, the stars and the sector's motif as parallax layers. `camera_x` and `camera_y`
/// give the world position at the top left of `window`.
void draw_backdrop(Canvas& canvas, Rect window, std::int64_t sector, std::int64_t camera_x,
                   int camera_y);

/// Paints all five backdrops in advance. Otherwise each new sector would delay a frame.
void prepare_backdrops();

}  // namespace quartet::quantum
