#pragma once

#include <span>

#include "games/supaplex/rules/cell.h"
#include "gfx/palette.h"

namespace quartet::supaplex {

/// An object's three main colours, dark to light, for its debris and for thumbnails.
constexpr std::span<const Color> shades_of(Kind kind) {
  const auto three = [](std::span<const Color> ramp, int first) { return ramp.subspan(first, 3); };
  switch (kind) {
    case Kind::wall: return three(ink::steel, 1);
    case Kind::board: return three(ink::green, 1);
    case Kind::chip: return three(ink::night, 1);
    case Kind::stone: return three(ink::steel, 0);
    case Kind::electron: return three(ink::pink, 1);
    case Kind::exit: return three(ink::yellow, 0);
    case Kind::hero: return three(ink::copper, 2);
    case Kind::left_scissors: return three(ink::blue, 2);
    default: return three(ink::red, 1);
  }
}

}  // namespace quartet::supaplex
