#pragma once

#include <memory>

#include "gfx/sprites.h"
#include "shell/scores/new_record.h"

namespace quartet {

/// Game over or Victory: the score, the players' names and the table; then `again`, or leave.
std::unique_ptr<Screen> make_end_screen(Context& context, NewRecord record, MenuLook look,
                                        ScreenMaker again);

/// "Victory" or "Game over", as a picture.
const Sprite& end_banner(bool won);

}  // namespace quartet
