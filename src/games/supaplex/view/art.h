#pragma once

#include <array>

#include "games/supaplex/common/direction.h"
#include "games/supaplex/files/campaign.h"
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

/// The sprites of the objects that only the classic rules have.
struct ClassicArt {
  explicit ClassicArt(SpriteSheet sprites);

  SpriteSheet sheet;
  Facings port, special_port, two_way_port;
};

/// The field's sprites at one size.
struct Tileset {
  static constexpr int small_side = 14;  // px
  static constexpr int large_side = 28;  // px

  /// The small and the large sprites are drawn, and any smaller ones are shrunk from the small.
  static const Tileset& of_side(int side);
  static const Tileset& small() { return of_side(small_side); }
  static const Tileset& large() { return of_side(large_side); }

  explicit Tileset(int cell_side);
  Tileset(const Tileset&) = delete;
  Tileset& operator=(const Tileset&) = delete;

  Size cell() const { return {side, side}; }
  /// The scale relative to the small tileset.
  float zoom() const { return static_cast<float>(side) / small_side; }
  /// Loaded on first use.
  const ClassicArt& classic() const;

  int side;  ///< In px.
  SpriteSheet sheet;
  std::array<const Animation*, chapter_count> walls{}, boards{};
  const Animation &chip, &stone, &electron, &exit_shut, &exit_open;
  Facings hero_walking, hero_pushing;
  ScissorsArt right_scissors, left_scissors;
};

/// The logo, the marquee and the small icons.
const Sprite& sign(std::string_view name);

}  // namespace quartet::supaplex
