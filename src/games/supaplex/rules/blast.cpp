#include "games/supaplex/rules/actors.h"

namespace quartet::supaplex {
namespace {

void burn(Grid& grid, Point at, bool is_centre, Events& events) {
  const Cell caught = grid[at];
  if (caught.kind == Kind::wall) return;
  const bool lights_fuse = is_explosive(caught.kind) && !is_centre;
  grid.edit(at) = {
      .kind = Kind::blast, .timer = blast_ticks, .fuse = lights_fuse ? fuse_ticks : caught.fuse};

  const bool was_object =
      caught.kind != Kind::empty && caught.kind != Kind::trail && caught.kind != Kind::blast;
  if (was_object) events.push_back({Event::What::destroyed, at, caught.kind});
}

}  // namespace

void explode(Grid& grid, Point centre, Events& events) {
  events.push_back({Event::What::exploded, centre, grid[centre].kind});
  for (int y = centre.y - 1; y <= centre.y + 1; ++y) {
    for (int x = centre.x - 1; x <= centre.x + 1; ++x) {
      burn(grid, {x, y}, Point{x, y} == centre, events);
    }
  }
}

}  // namespace quartet::supaplex
