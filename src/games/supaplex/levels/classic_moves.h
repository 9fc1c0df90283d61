#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/rules/classic/rules.h"
#include "run/input_log.h"
#include "run/rules.h"
#include "text/text_file.h"

// A classic move string. U, D, L and R move, SU, SD, SL and SR snap, and P plants: each waits until
// Murphy is free, and holds its keys until he has done. '.' waits as long as a step, and ',' one
// frame. A number before a move holds its keys for exactly that many frames, as a demo does; there
// XA to XF stand for the codes that mean nothing.

namespace quartet::supaplex::classic {

/// Reads `text`, a part of `line`, into upper case without its spaces. The other functions take
/// only moves that came from here, or from one another.
Result<std::string> parse_moves(const Line& line, std::string_view text);
/// Breaks the moves into lines of about that length, with a space after each that has a number.
std::vector<std::string> in_lines(std::string_view moves, std::size_t length);

Pilot<Rules> play_moves(std::string moves);
/// Plays the moves until they run out or the level ends.
void make_moves(State& state, std::string moves);

/// Writes down a real play, frame by frame.
std::string moves_of(const InputLog& inputs);

/// From a demo's input bytes. `demo_of` gives the very same bytes back.
std::string moves_of_demo(std::string_view bytes);
std::string demo_of(const Setup& setup, const std::string& moves);

}  // namespace quartet::supaplex::classic
