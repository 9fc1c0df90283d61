#pragma once

#include <array>

#include "core/geometry.h"

namespace quartet {

/// The four rectangles that make up `whole` without `hole`, which must lie within it.
constexpr std::array<Rect, 4> parts_around(Rect hole, Rect whole) {
  return {{{whole.x, whole.y, whole.width, hole.y - whole.y},
           {whole.x, hole.bottom(), whole.width, whole.bottom() - hole.bottom()},
           {whole.x, hole.y, hole.x - whole.x, hole.height},
           {hole.right(), hole.y, whole.right() - hole.right(), hole.height}}};
}

}  // namespace quartet
