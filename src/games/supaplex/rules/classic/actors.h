#pragma once

#include "games/supaplex/rules/classic/phases.h"
#include "games/supaplex/rules/classic/state.h"

// The parts of a frame. Each actor has a file of its own.

namespace quartet::supaplex::classic {

/// Murphy chooses a task if he has none, and goes on with it.
void take_murphys_turn(State& state, Keys keys, Events& events);
void go_on_with_task(State& state, Keys keys, Events& events);

NextTurn take_stones_turn(State& state, int cell, Events& events);
/// Wipes the cell that Murphy has stepped out of, and loosens a stone that leant on it.
void vacate(Board& board, int cell);

NextTurn take_enemys_turn(State& state, int cell, Events& events);

NextTurn take_orange_disks_turn(State& state, int cell, Events& events);
/// Sets an orange disk tipping if there is nothing under it.
bool tip_orange_disk(Board& board, int cell);
/// The first use of any terminal sets off all yellow disks.
void use_terminal(State& state, int cell, Events& events);
void tick_planted_disk(State& state, Events& events);

NextTurn take_bugs_turn(State& state, int cell, Events& events);
NextTurn take_terminals_turn(State& state, int cell);
/// Bugs, terminals and the shaking of the screen share one sequence.
int draw_random(State& state);

/// An explosion of 3 by 3 cells, at once.
void blast(State& state, int centre, Events& events);
/// Replaces any fuse that the cell has. Cells beyond the board have none.
void light(State& state, Fuse fuse);
void burn_fuses(State& state, Events& events);
NextTurn take_flames_turn(State& state, int cell);

/// The turn of whatever is in the cell.
NextTurn take_turn(State& state, int cell, Events& events);
/// All that comes before the objects' turns. Returns whether Murphy was there to take his.
bool begin_frame(State& state, Keys keys, Events& events);
/// Runs the part of a frame that follows the objects' turns.
void end_frame(State& state, Keys keys, bool had_murphy, Events& events);

}  // namespace quartet::supaplex::classic
