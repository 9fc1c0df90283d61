#include "games/supaplex/rules/actors.h"

namespace quartet::supaplex {
namespace {

bool can_push(const Grid& grid, Point stone, Direction direction) {
  if (!is_resting(grid[stone]) || !grid.is_empty(next_to(stone, direction))) return false;
  const bool about_to_fall = grid.is_empty(below(stone));
  return !(about_to_fall && is_sideways(direction));
}

void move_hero(State& state, Direction direction, Motion motion) {
  start_move(state.grid, state.hero, direction, motion);
  state.hero = next_to(state.hero, direction);
}

}  // namespace

void act_hero(State& state, Direction direction, Events& events) {
  using What = Event::What;
  const Point ahead = next_to(state.hero, direction);
  const Cell target = state.grid[ahead];
  const auto report = [&](What what) { events.push_back({what, ahead, target.kind, direction}); };

  if (target.kind == Kind::empty || target.kind == Kind::board) {
    move_hero(state, direction, Motion::walk);
    report(target.kind == Kind::board ? What::dug : What::walked);
  } else if (target.kind == Kind::electron && is_resting(target)) {
    move_hero(state, direction, Motion::walk);
    report(What::collected);
    if (++state.collected == state.needed) report(What::exit_opened);
  } else if (target.kind == Kind::stone && can_push(state.grid, ahead, direction)) {
    start_move(state.grid, ahead, direction, Motion::push);
    move_hero(state, direction, Motion::push);
    report(What::pushed);
  } else if (target.kind == Kind::exit && state.has_enough()) {
    state.outcome = Outcome::won;
    report(What::won);
  } else if (is_scissors(target.kind)) {
    explode(state.grid, state.hero, events);
  } else {
    report(What::blocked);
  }
}

}  // namespace quartet::supaplex
