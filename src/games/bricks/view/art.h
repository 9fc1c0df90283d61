#pragma once

#include <array>

#include "gfx/sprites.h"

namespace quartet::bricks {

const SpriteSheet& sprites();

/// The shadow, body and highlight colours of a block or a ball.
using ColorRamp = std::array<Color, 3>;

const ColorRamp& colors_of_block(int number);
const ColorRamp& colors_of_ball(int number);

/// Draws a block with its number. A `flashing` block, which has just been hit, is white.
void draw_block(Canvas& canvas, Point corner, int number, bool flashing = false);

}  // namespace quartet::bricks
