#include "games/supaplex/view/art.h"

#include <map>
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

SpriteSheet sheet_of(std::string_view name, int side) {
  const int drawn_side = side > Tileset::small_side ? Tileset::large_side : Tileset::small_side;
  SpriteSheet sheet = SpriteSheet::bundled(fmt::format("supaplex/{}-{}.txt", name, drawn_side));
  return side == drawn_side ? sheet : sheet.shrunk_to({side, side});
}

}  // namespace

ClassicArt::ClassicArt(SpriteSheet sprites)
    : sheet(std::move(sprites)),
      port(rotated_facings(sheet["port"])),
      special_port(rotated_facings(sheet["special_port"])),
      two_way_port(rotated_facings(sheet["two_way_port"])) {}

Tileset::Tileset(int cell_side)
    : side(cell_side),
      sheet(sheet_of("tiles", side)),
      chip(sheet["chip"]),
      stone(sheet["stone"]),
      electron(sheet["electron"]),
      exit_shut(sheet["exit_shut"]),
      exit_open(sheet["exit_open"]),
      hero_walking(drawn_facings(sheet, "hero_walk")),
      hero_pushing(drawn_facings(sheet, "hero_push")),
      right_scissors(scissors_art(sheet, "right_scissors")),
      left_scissors(scissors_art(sheet, "left_scissors")) {
  for (int chapter = 0; chapter < chapter_count; ++chapter) {
    walls[chapter] = &sheet[fmt::format("wall_{}", chapter + 1)];
    boards[chapter] = &sheet[fmt::format("board_{}", chapter + 1)];
  }
}

const Tileset& Tileset::of_side(int side) {
  static std::map<int, Tileset> made;
  return made.try_emplace(side, side).first->second;
}

const ClassicArt& Tileset::classic() const {
  static std::map<int, ClassicArt> made;
  if (!made.contains(side)) made.try_emplace(side, sheet_of("classic", side));
  return made.at(side);
}

const Sprite& sign(std::string_view name) {
  static const SpriteSheet sheet = SpriteSheet::bundled("supaplex/signs.txt");
  return sheet[name][0];
}

}  // namespace quartet::supaplex
