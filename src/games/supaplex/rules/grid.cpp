#include "games/supaplex/rules/grid.h"

#include <algorithm>

namespace quartet::supaplex {

Grid Grid::of(const std::vector<std::string>& rows) {
  Grid grid{.size = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
  for (const std::string& row : rows) {
    for (const char glyph : row) grid.cells.push_back(cell_of(glyph).value_or(Cell{}));
  }
  return grid;
}

std::vector<std::string> Grid::rows() const {
  std::vector<std::string> glyphs(size.height);
  for (int index = 0; index < size.area(); ++index) {
    glyphs[place_of(index).y] += glyph_of(cells[index]);
  }
  return glyphs;
}

int Grid::count(Kind kind) const {
  return static_cast<int>(std::ranges::count(cells, kind, &Cell::kind));
}

}  // namespace quartet::supaplex
