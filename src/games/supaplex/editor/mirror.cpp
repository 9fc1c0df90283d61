#include "games/supaplex/editor/mirror.h"

#include <string_view>
#include <utility>
#include <vector>

namespace quartet::supaplex {
namespace {

// Pairs of glyphs that are each other's mirror images. Scissors that follow the wall on their right
// follow the one on their left in any mirror. The classic rules have only one kind of scissors.
std::string_view mirror_pairs(Mirror mirror, bool is_classic) {
  if (mirror == Mirror::left_right) return is_classic ? "<>LR[]" : "^8v2>4<6";
  return is_classic ? "^vUDMW" : "^2v8>6<4";
}

char partner_in(std::string_view pairs, char original) {
  const std::size_t index = pairs.find(original);
  if (index == std::string_view::npos) return original;
  return pairs[index % 2 == 0 ? index + 1 : index - 1];
}

Point mirrored_in(Rect area, Mirror mirror, Point cell) {
  return mirror == Mirror::left_right ? Point{area.right() - 1 - (cell.x - area.x), cell.y}
                                      : Point{cell.x, area.bottom() - 1 - (cell.y - area.y)};
}

}  // namespace

void mirror_area(Draft& draft, Rect area, Mirror mirror) {
  const std::string_view pairs = mirror_pairs(mirror, draft.is_classic());
  Rows rows = draft.rows();
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const Point from = mirrored_in(area, mirror, {x, y});
      rows[y][x] = partner_in(pairs, draft.rows()[from.y][from.x]);
    }
  }
  std::vector<PlacedPort> ports = draft.ports();
  for (PlacedPort& port : ports) {
    if (area.contains(port.at)) port.at = mirrored_in(area, mirror, port.at);
  }
  draft.begin_step();
  draft.set_map(std::move(rows), ports);
}

}  // namespace quartet::supaplex
