#pragma once

#include <cstdint>

#include "games/supaplex/editor/draft.h"

namespace quartet::supaplex {

enum class Mirror : std::uint8_t { left_right, up_down };

/// Replaces `area`, which must be on the map, with its mirror image, as one undo step. Objects that
/// have a direction turn, and special ports take their switches along.
void mirror_area(Draft& draft, Rect area, Mirror mirror);

}  // namespace quartet::supaplex
