#include "games/supaplex/view/scenery.h"

#include "games/supaplex/files/level.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/objects.h"
#include "ui/style.h"

namespace quartet::supaplex {

Scenery::Scenery()
    : state_(Rules::start(must(parse_level(TextFile::of(asset("supaplex/scenery.txt")))).setup)) {}

void Scenery::tick() {
  Events ignored_events;
  Rules::step(state_, {}, ignored_events);
}

void Scenery::draw(Canvas& canvas) const {
  const Tileset& tiles = Tileset::large();
  const Point origin{stage.middle(state_.grid.size * tiles.side).x, 0};
  draw_backdrop(canvas, time());
  draw_objects({canvas, tiles, origin, stage, time()}, state_);
}

}  // namespace quartet::supaplex
