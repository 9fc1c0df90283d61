#pragma once

#include <array>
#include <cstdint>

#include "gfx/sprites.h"

namespace quartet::bricks {

const SpriteSheet& sprites();

/// Four shades of one colour, from dark to light.
using ColorRamp = std::array<Color, 4>;

/// `hue` is an index into `hue_letters`.
const ColorRamp& colors_of_hue(int hue);
const ColorRamp& colors_of_ball(int number);
/// For a block that is part of no picture.
int hue_of_number(int number);

/// How much of its first number a block has lost.
enum class Wear : std::uint8_t { fresh, cracked, hollow };
Wear wear_of(int number, int first_number);

struct BlockLook {
  int hue = 0;
  Wear wear = Wear::fresh;
  bool is_flashing = false;    ///< A block flashes white just after a hit.
  bool is_background = false;  ///< It is dim, so that the picture stands out.
};
void draw_block(Canvas& canvas, Point corner, int number, BlockLook look);

/// `radius` is 1 or 2.
void draw_ball(Canvas& canvas, Point centre, int radius, const ColorRamp& colors);

}  // namespace quartet::bricks
