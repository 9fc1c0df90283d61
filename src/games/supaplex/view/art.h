#pragma once

#include <array>

#include "games/supaplex/rules/cell.h"
#include "gfx/sprites.h"

namespace quartet::supaplex {

/// One animation for each direction.
struct Facings {
  std::array<Animation, 4> animations;

  const Animation& operator[](Direction direction) const {
    return animations[static_cast<int>(direction)];
  }
};

struct ScissorsArt {
  Facings snipping;  ///< Shut, half open, wide open.
  Facings turning;   ///< Half way from that direction to the next one clockwise.
};

/// The field's sprites at one size.
struct Tileset {
  static const Tileset& small();
  static const Tileset& large();

  explicit Tileset(int cell_side);

  Size cell() const { return {side, side}; }
  /// The scale relative to the small tileset.
  int zoom() const { return side / small().side; }

  int side;  ///< In px.
  SpriteSheet sheet;
  Animation wall, board, chip, stone, electron, exit_shut, exit_open;
  Facings hero_walking, hero_pushing;
  ScissorsArt right_scissors, left_scissors;
};

/// The logo, the marquee and the small icons.
const Sprite& sign(std::string_view name);

}  // namespace quartet::supaplex
