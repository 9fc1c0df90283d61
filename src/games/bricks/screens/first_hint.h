#pragma once

#include "games/bricks/view/places.h"
#include "ui/screen.h"

namespace quartet::bricks {

/// True if the player has never fired a shot. A score under rules 1 counts as having played.
bool needs_first_hint(Context& context);
void retire_first_hint(Context& context);

/// Shows how to aim and shoot with the device in hand, and that the score pauses.
void draw_first_hint(const Painter& painter, const Places& places, const Bindings& bindings,
                     Ticks time);

}  // namespace quartet::bricks
