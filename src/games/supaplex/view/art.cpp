#include "games/supaplex/view/art.h"

#include <string>

namespace quartet::supaplex {
namespace {

Facings drawn_facings(const SpriteSheet& sheet, const std::string& name) {
  return {
      {sheet[name + "_up"], sheet[name + "_right"], sheet[name + "_down"], sheet[name + "_left"]}};
}

Facings rotated_facings(const Animation& up) {
  const Animation right = turned_clockwise(up);
  const Animation down = turned_clockwise(right);
  return {{up, right, down, turned_clockwise(down)}};
}

ScissorsArt scissors_art(const SpriteSheet& sheet, const std::string& name) {
  return {rotated_facings(sheet[name]), rotated_facings(sheet[name + "_turning"])};
}

}  // namespace

Tileset::Tileset(int cell_side)
    : side(cell_side),
      sheet(SpriteSheet::bundled(fmt::format("supaplex/tiles-{}.txt", side))),
      wall(sheet["wall"]),
      board(sheet["board"]),
      chip(sheet["chip"]),
      stone(sheet["stone"]),
      electron(sheet["electron"]),
      exit_shut(sheet["exit_shut"]),
      exit_open(sheet["exit_open"]),
      hero_walking(drawn_facings(sheet, "hero_walk")),
      hero_pushing(drawn_facings(sheet, "hero_push")),
      right_scissors(scissors_art(sheet, "right_scissors")),
      left_scissors(scissors_art(sheet, "left_scissors")) {}

const Tileset& Tileset::small() {
  static const Tileset tiles(14);
  return tiles;
}

const Tileset& Tileset::large() {
  static const Tileset tiles(28);
  return tiles;
}

const Sprite& sign(std::string_view name) {
  static const SpriteSheet sheet = SpriteSheet::bundled("supaplex/signs.txt");
  return sheet[name][0];
}

}  // namespace quartet::supaplex
