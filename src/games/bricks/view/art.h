#pragma once

#include <array>

#include "gfx/sprites.h"

namespace quartet::bricks {

const SpriteSheet& sprites();

/// Dark, body and light.
using Candy = std::array<Color, 3>;

const Candy& candy_of_block(int number);
const Candy& candy_of_ball(int number);

/// A block with its number. One that has just been hit is white.
void draw_block(Canvas& canvas, Point corner, int number, bool flashing = false);

}  // namespace quartet::bricks
