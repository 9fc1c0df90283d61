#pragma once

#include <cstdint>

#include "games/quantum/view/field.h"

namespace quartet::quantum {

/// Covers the part of `area` that `field` leaves with a dark lattice of atoms, and lights the
/// field's edges. `style` is the place's, and `travel` how far the camera has come, in px.
void draw_banks(Canvas& canvas, Rect area, const Field& field, int style, std::int64_t travel);

}  // namespace quartet::quantum
