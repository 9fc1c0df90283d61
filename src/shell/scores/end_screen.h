#pragma once

#include <memory>

#include "gfx/sprites.h"
#include "shell/scores/score_results.h"

namespace quartet {

/// Game over or Victory: the score, the names and the table. It asks for the names only if the run
/// has a place.
std::unique_ptr<Screen> make_end_screen(Context& context, std::shared_ptr<NewRecord> record,
                                        MenuLook look, const PlayAgain& again);

/// "Victory" or "Game over", as a picture.
const Sprite& end_banner(bool won);

}  // namespace quartet
