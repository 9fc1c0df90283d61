// How Murphy carries out what he has chosen.

#include <algorithm>
#include <utility>

#include "games/supaplex/rules/classic/actors.h"

namespace quartet::supaplex::classic {
namespace {

void collect_infotron(State& state, Events& events) {
  if (++state.collected == state.needed) events.push_back({Event::What::exit_opened, state.murphy});
}

// A ticking disk can be taken, but is no gain: it reappears, and explodes on time.
void count_red_disk(State& state, int taken_from, Events& events) {
  if (state.planted_frames_left > 0 && taken_from == state.planted_cell) return;
  ++state.red_disks;
  events.push_back({Event::What::took_disk, taken_from, Kind::red_disk});
}

// Quirk: he gets there whatever the cell holds by now, even a flame.
void jump_to(State& state, int cell) {
  state.board.set(state.murphy, blank);
  state.board.set(cell, {Kind::murphy});
  state.murphy = cell;
}

void finish_step(State& state, const Task& task, Events& events) {
  const int behind = state.board.next_to(state.murphy, opposite(task.direction));
  if (task.object == Kind::infotron) collect_infotron(state, events);
  if (task.direction == Direction::down) {
    state.board.wipe(behind);
  } else {
    vacate(state.board, behind);
  }
}

void finish_fetch(State& state, Direction direction, Events& events) {
  if (is_sideways(direction)) {
    state.board.wipe(state.board.next_to(state.murphy, opposite(direction)));
  } else {
    jump_to(state, state.board.next_to(state.murphy, direction));
  }
  count_red_disk(state, state.murphy, events);
}

// The gain counts even if a blast has destroyed the object meanwhile.
void finish_snap(State& state, const Task& task, Events& events) {
  const int target = state.board.next_to(state.murphy, task.direction);
  state.board.wipe(target);
  if (task.object == Kind::infotron) collect_infotron(state, events);
  if (task.object == Kind::red_disk) count_red_disk(state, target, events);
}

void finish_push(State& state, const Task& task, Events& events) {
  Board& board = state.board;
  jump_to(state, board.next_to(state.murphy, task.direction));
  const int beyond = board.next_to(state.murphy, task.direction);
  board.set(beyond, {task.object});
  // Quirks: a zonk crushes a snik snak at once, but not an electron; and an orange disk has a
  // frame's start only going right.
  const Kind under = board[board.below(beyond)].kind;
  if (task.object == Kind::zonk && (under == Kind::snik_snak || under == Kind::enemy_trail))
    blast(state, board.below(beyond), events);
  if (task.object == Kind::orange_disk && task.direction == Direction::right)
    tip_orange_disk(board, beyond);
}

void finish_pass(State& state, Direction direction, Events& events) {
  Board& board = state.board;
  const int port = board.next_to(state.murphy, direction);
  jump_to(state, board.next_to(port, direction));
  if (board[port].phase != phase::special_port) return;
  const auto record = std::ranges::find(state.ports, port - board.first(), &SpecialPort::cell);
  if (record == state.ports.end() || record->switches == state.switches) return;
  state.switches = record->switches;
  board.agenda.wake_all();
  events.push_back({Event::What::switched, port, board[port].kind});
}

void finish_planting(State& state, Events& events) {
  --state.red_disks;
  state.planted_frames_left = disk_frames;
  events.push_back({Event::What::planted, state.planted_cell, Kind::red_disk});
}

// Returns what the task was.
Task stop(State& state) {
  state.board.set_phase(state.murphy, at_rest);
  return std::exchange(state.task, {});
}

void finish(State& state, Events& events) {
  switch (const Task task = stop(state); task.deed) {
    case Deed::step: finish_step(state, task, events); break;
    case Deed::fetch: finish_fetch(state, task.direction, events); break;
    case Deed::snap: finish_snap(state, task, events); break;
    case Deed::push: finish_push(state, task, events); break;
    case Deed::pass: finish_pass(state, task.direction, events); break;
    case Deed::plant: finish_planting(state, events); break;
    default: break;
  }
}

// The push is off if he lets go of the key, or if the object has started to move. Quirk: it is then
// written back all the same, even if it has been blown up.
void lean(State& state, Keys keys, Events& events) {
  Board& board = state.board;
  const Task task = state.task;
  const int target = board.next_to(state.murphy, task.direction);
  if (keys != move_keys[task.direction] || board[target] != Cell{task.object}) {
    stop(state);
    board.set(target, {task.object});
    board.wipe(board.next_to(target, task.direction));
  } else if (task.frames_done == leaning_frames) {
    events.push_back({Event::What::pushed, target, task.object, task.direction});
  }
}

}  // namespace

void go_on_with_task(State& state, Keys keys, Events& events) {
  Task& task = state.task;
  if (++task.frames_done >= frames_of(task)) {
    finish(state, events);
  } else if (task.deed == Deed::push && task.frames_done <= leaning_frames) {
    lean(state, keys, events);
  } else if (task.deed == Deed::plant && keys != Keys::space) {
    stop(state);
  }
}

}  // namespace quartet::supaplex::classic
