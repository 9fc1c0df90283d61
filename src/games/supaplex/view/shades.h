#pragma once

#include <span>

#include "games/supaplex/scene/scene.h"
#include "gfx/palette.h"

namespace quartet::supaplex {

/// An object's three main colours, dark to light, for its debris and for small maps.
constexpr std::span<const Color> shades_of(Tile tile) {
  const auto three = [](std::span<const Color> ramp, int first) { return ramp.subspan(first, 3); };
  if (is_port(tile)) return three(ink::violet, 1);
  switch (tile) {
    case Tile::wall:
    case Tile::decoration: return three(ink::steel, 1);
    case Tile::board:
    case Tile::bug: return three(ink::green, 1);
    case Tile::chip:
    case Tile::chip_half: return three(ink::night, 1);
    case Tile::stone: return three(ink::granite, 1);
    case Tile::electron: return three(ink::pink, 1);
    case Tile::exit:
    case Tile::yellow_disk: return three(ink::yellow, 0);
    case Tile::hero:
    case Tile::orange_disk:
    case Tile::blast: return three(ink::copper, 2);
    case Tile::left_scissors:
    case Tile::wisp: return three(ink::blue, 2);
    case Tile::terminal: return three(ink::blue, 0);
    default: return three(ink::red, 1);
  }
}

}  // namespace quartet::supaplex
