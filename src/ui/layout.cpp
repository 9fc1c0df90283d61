#include "ui/layout.h"

#include <numeric>

namespace quartet {
namespace {

int length_within(int room, Length length) {
  return std::max(length.least, std::min(room, length.most));
}

// Hands out the spare room in equal rounds, as a part may stop growing before the others do.
std::vector<int> share_out(int room, const std::vector<Length>& lengths) {
  std::vector<int> shares;
  shares.reserve(lengths.size());
  for (const Length length : lengths) shares.push_back(length.least);
  int spare = room - std::reduce(shares.begin(), shares.end());
  for (int given = 1; spare > 0 && given > 0; spare -= given) {
    const int round = std::max(1, spare / static_cast<int>(shares.size()));
    given = 0;
    for (std::size_t part = 0; part < shares.size(); ++part) {
      const int more = std::min({round, lengths[part].most - shares[part], spare - given});
      shares[part] += more;
      given += more;
    }
  }
  return shares;
}

// The room that each cell has, in a grid of so many columns and rows.
Size room_of_cell(Rect area, int column_count, int row_count, int gap) {
  return {(area.width + gap) / column_count - gap, (area.height + gap) / row_count - gap};
}

Size size_within(Size room, Block block) {
  return {length_within(room.width, block.width), length_within(room.height, block.height)};
}

}  // namespace

Rect centred(Rect area, Block block) { return area.middle(size_within(area.size(), block)); }

std::vector<Rect> line_up(Rect area, Orientation orientation, std::span<const Block> blocks,
                          int gap) {
  const bool is_across = orientation == Orientation::across;
  std::vector<Length> lengths;
  for (const Block& block : blocks) lengths.push_back(is_across ? block.width : block.height);
  const int room =
      (is_across ? area.width : area.height) - gap * (static_cast<int>(blocks.size()) - 1);
  const std::vector<int> shares = share_out(room, lengths);
  int offset = (room - std::reduce(shares.begin(), shares.end())) / 2;
  std::vector<Rect> places;
  for (const int share : shares) {
    const Rect strip =
        is_across ? Rect{area.x + offset, area.y, share, area.height} : area.strip(offset, share);
    places.push_back(centred(strip, blocks[places.size()]));
    offset += share + gap;
  }
  return places;
}

Orientation orientation_for(Rect area, std::span<const Block> blocks, int gap) {
  int width = -gap;
  for (const Block& block : blocks) width += block.width.least + gap;
  return width <= area.width ? Orientation::across : Orientation::down;
}

std::vector<Rect> grid(Rect area, int count, Block cell, int gap) {
  int best_columns = 0;
  Size best;
  for (int column_count = 1; column_count <= count; ++column_count) {
    const Size room =
        room_of_cell(area, column_count, (count + column_count - 1) / column_count, gap);
    const Size size = size_within(room, cell);
    if (size.width > room.width || size.height > room.height || size.area() <= best.area())
      continue;
    best_columns = column_count;
    best = size;
  }
  return best_columns == 0 ? std::vector<Rect>()
                           : grid_places(area, count, best_columns, best, gap);
}

std::vector<Rect> grid_places(Rect area, int count, int column_count, Size size, int gap) {
  column_count = std::min(column_count, count);
  const int row_count = (count + column_count - 1) / column_count;
  const Point pitch{size.width + gap, size.height + gap};
  const Point first =
      area.middle({column_count * pitch.x - gap, row_count * pitch.y - gap}).corner();
  std::vector<Rect> places;
  places.reserve(count);
  for (int index = 0; index < count; ++index) {
    const Point offset{index % column_count * pitch.x, index / column_count * pitch.y};
    places.push_back(Rect::at(first + offset, size));
  }
  return places;
}

}  // namespace quartet
