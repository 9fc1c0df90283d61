#include "games/supaplex/scene/scene.h"

#include <array>
#include <cmath>
#include <string_view>

namespace quartet::supaplex {
namespace {

// The glyphs of a tile: one, or one for each of `all_directions`.
struct Spelling {
  std::string_view glyphs;
  Tile tile;
};

constexpr auto shared_spellings = std::to_array<Spelling>({{".", Tile::none},
                                                           {"#", Tile::wall},
                                                           {":", Tile::board},
                                                           {"C", Tile::chip},
                                                           {"O", Tile::stone},
                                                           {"*", Tile::electron},
                                                           {"E", Tile::exit},
                                                           {"@", Tile::hero}});
constexpr auto standard_spellings =
    std::to_array<Spelling>({{"^>v<", Tile::right_scissors}, {"8624", Tile::left_scissors}});
constexpr auto classic_spellings = std::to_array<Spelling>({{"S", Tile::left_scissors},
                                                            {"!", Tile::orange_disk},
                                                            {"Y", Tile::yellow_disk},
                                                            {"$", Tile::red_disk},
                                                            {"T", Tile::terminal},
                                                            {"B", Tile::bug},
                                                            {"%", Tile::wisp},
                                                            {"^>v<", Tile::port},
                                                            {"URDL", Tile::special_port},
                                                            {"|-", Tile::two_way_port},
                                                            {"+", Tile::cross_port},
                                                            {"M]W[", Tile::chip_half},
                                                            {"0123456789", Tile::decoration}});

constexpr std::array<Piece, 256> pieces_spelt(const auto& own_spellings) {
  std::array<Piece, 256> pieces;
  pieces.fill({Tile::invisible_wall});
  const auto add = [&](const auto& spellings) {
    for (const auto& [glyphs, tile] : spellings) {
      for (std::uint8_t index = 0; const char glyph : glyphs) {
        pieces[glyph] = {.tile = tile, .facing = all_directions[index % 4], .variant = index};
        ++index;
      }
    }
  };
  add(shared_spellings);
  add(own_spellings);
  return pieces;
}

}  // namespace

Point Slide::at(float progress, int side) const {
  const auto along = [&](int start, int end) {
    const float units = std::lerp(static_cast<float>(start), static_cast<float>(end), progress);
    return static_cast<int>(units * static_cast<float>(side) / cell_units);
  };
  return from == to ? to * side / cell_units : Point{along(from.x, to.x), along(from.y, to.y)};
}

std::vector<Point> Scene::places_of(Tile tile) const {
  std::vector<Point> places;
  for (int index = 0; index < std::ssize(pieces); ++index) {
    if (pieces[index].tile == tile) places.push_back(place_of(index));
  }
  return places;
}

Piece piece_of(char glyph, bool is_classic) {
  static constexpr std::array tables{pieces_spelt(standard_spellings),
                                     pieces_spelt(classic_spellings)};
  return tables[is_classic ? 1 : 0][static_cast<unsigned char>(glyph)];
}

Scene still_scene(const Rows& rows, bool is_classic) {
  Scene scene{.size = size_of(rows), .needed = 1};
  scene.pieces.reserve(scene.size.area());
  for (const std::string& row : rows) {
    for (const char each : row) scene.pieces.push_back(piece_of(each, is_classic));
  }
  return scene;
}

}  // namespace quartet::supaplex
