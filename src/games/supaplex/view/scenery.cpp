#include "games/supaplex/view/scenery.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/objects.h"
#include "ui/style.h"

namespace quartet::supaplex {

Scenery::Scenery()
    : simulation_(start_level(must(parse_level(TextFile::of(asset("supaplex/scenery.txt")))))),
      scene_(scene_of(*simulation_)) {}

void Scenery::tick() {
  simulation_->step(no_input);
  adapter_for(*simulation_).fill(scene_, nullptr, *simulation_);
}

void Scenery::draw(Canvas& canvas) const {
  const Tileset& tiles = Tileset::large();
  const Point origin{old_stage.middle(scene_.size * tiles.side).x, 0};
  draw_backdrop(canvas, time());
  draw_objects({canvas, tiles, origin, old_stage, time()}, scene_);
}

}  // namespace quartet::supaplex
