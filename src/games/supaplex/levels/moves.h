#pragma once

#include <string>
#include <string_view>

#include "games/supaplex/rules/rules.h"
#include "run/input_log.h"
#include "run/rules.h"
#include "text/text_file.h"

// A move string describes a play as text. Each of U, D, L and R holds that direction for one tick
// and lasts as long as the move; '.' waits as long as a move, and ',' one tick.

namespace quartet::supaplex {

/// Reads `text`, a part of `line`, into upper case without its spaces.
Result<std::string> parse_moves(const Line& line, std::string_view text);

/// Reads a text of any number of lines that holds only moves, passing each line to `parse`.
Result<std::string> read_moves(const TextFile& text, decltype(parse_moves)* parse = parse_moves);

/// `moves` must have come from `parse_moves` or `read_moves`.
Pilot<Rules> play_moves(std::string moves);

/// Writes down a real play. What changed nothing, such as walking into a wall, becomes waiting.
std::string moves_of(const Setup& setup, const InputLog& inputs);

/// Plays one letter to its end. Returns false, part of the way, if the hero only bumps into
/// something.
bool make_move(State& state, char letter);

/// The state in which the moves end, or in which they won or lost the level.
State state_after(const Setup& setup, std::string moves);

}  // namespace quartet::supaplex
