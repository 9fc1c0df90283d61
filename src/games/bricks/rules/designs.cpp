#include "games/bricks/rules/designs.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <utility>

#include "core/random.h"
#include "games/bricks/rules/layouts.h"

namespace quartet::bricks {
namespace {

using Deck = std::array<int, picture_count>;

Deck shuffled_deck(std::uint32_t seed, int round) {
  Deck deck{};
  std::iota(deck.begin(), deck.end(), 0);
  Random random = Random::at({static_cast<int>(seed), -1 - round});
  for (int last = picture_count - 1; last > 0; --last)
    std::swap(deck[last], deck[random.below(last + 1)]);
  return deck;
}

// A level's rows, spelt as in a picture but with `:` for every block of the background.
using Sketch = std::vector<std::string>;

Sketch sketch_of(const Picture& picture, int weight) {
  Sketch sketch(picture.rows.begin(), picture.rows.end());
  for (std::string& row : sketch) {
    if (weight < 1) std::ranges::replace(row, ':', '.');
    std::ranges::replace(row, '+', weight < 2 ? '.' : ':');
  }
  while (sketch.back().find_first_not_of('.') == std::string::npos) sketch.pop_back();
  return sketch;
}

// The empty row joins the door to the picture's way in, wherever the two are.
void add_wall_with_door(Sketch& sketch, int door_width, Random& random) {
  sketch.emplace_back(columns, '.');
  sketch.emplace_back(columns, 'w')
      .replace(random.between(1, columns - 1 - door_width), door_width, door_width, '.');
}

// Each opening of the last row goes on through the new one, one cell wide.
void add_narrowing_row(Sketch& sketch) {
  const std::string& last = sketch.back();
  std::string row(columns, ':');
  for (int x = 0; x < columns; ++x) {
    if (last[x] == '.' && (x == 0 || last[x - 1] != '.')) row[x] = '.';
  }
  sketch.push_back(row);
}

}  // namespace

Demand demand_of(int level, const Tuning& tuning) {
  constexpr int hardest_level = 40;
  constexpr int rest_period = 6;
  // From level 1. A door narrows until only an aimed shot gets in, and then comes a rest.
  constexpr std::array door_widths{0, 0, 3, 2, 1, 0, 3, 2, 0, 1, 2, 1, 1};
  const bool is_rest = level > 2 * rest_period && level % rest_period == 1;
  const int rank = std::min(level, hardest_level) - (is_rest ? 12 : 0);
  Demand demand{.weight = std::min((rank - 1) / 13, weight_count - 1),
                .spare_rows = rows,  // So many that the picture hangs from the top.
                .lowest_row = tuning.lowest_start_row};
  if (demand.weight > 0) {
    demand.spare_rows = (hardest_level + 4 - rank) / 7 - 1;
  } else if (tuning.teaches) {
    demand.door_width = door_widths.at(rank - 1);
  } else if (numbers_of(rank).first == toughest_block) {
    demand.spare_rows = 3 + (14 - rank) / 2;
  }
  return demand;
}

int pictures_dealt(int level, const Tuning& tuning) { return tuning.teaches ? level - 1 : level; }

const Picture& picture_of(std::uint32_t seed, int level, const Tuning& tuning) {
  const int earlier = pictures_dealt(level, tuning) - 1;
  if (earlier < 0) return lesson;
  const int round = earlier / picture_count;
  Deck deck = shuffled_deck(seed, round);
  if (round > 0 && deck.front() == shuffled_deck(seed, round - 1).back())
    std::swap(deck.front(), deck[picture_count / 2]);
  return pictures[deck[earlier % picture_count]];
}

// While the numbers still double, the par grows evenly towards the picture's own.
int par_of(std::uint32_t seed, int level, const Tuning& tuning) {
  constexpr int least_par = 2;  // One shot earns the balls, and one spends them.
  constexpr int toughest_level = 9;
  const int full = picture_of(seed, level, tuning).par[demand_of(level, tuning).weight];
  const int ninths = (full - least_par) * std::min(level, toughest_level);
  return least_par + (ninths + toughest_level / 2) / toughest_level;
}

Design design_of(std::uint32_t seed, int level, const Tuning& tuning) {
  return design_of(seed, level, picture_of(seed, level, tuning), demand_of(level, tuning));
}

Design design_of(std::uint32_t seed, int level, const Picture& picture, Demand demand) {
  Random random = Random::at({static_cast<int>(seed), level});
  const auto [least, most] = numbers_of(level);
  const bool is_flipped = random.chance(50);
  Sketch sketch = sketch_of(picture, demand.weight);
  const auto height = [&] { return static_cast<int>(sketch.size()); };
  if (demand.door_width > 0) add_wall_with_door(sketch, demand.door_width, random);
  // A block in the bottom row ends the game, and the top row is always empty.
  int lowest = rows - 2 - picture.sinking[demand.weight] - demand.spare_rows;
  for (; lowest > demand.lowest_row; --lowest) {
    if (height() < demand.lowest_row) add_narrowing_row(sketch);
  }
  const int top = std::max(1, lowest + 1 - height());
  Design design{Blocks(columns * rows), std::vector<Paint>(columns * rows)};
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < columns; ++x) {
      const char letter = sketch[y][is_flipped ? columns - 1 - x : x];
      if (letter == '.') continue;
      const int index = index_of({x, top + y});
      design.blocks[index] = static_cast<std::uint8_t>(random.between(least, most));
      design.paints[index] = {
          static_cast<int>(hue_letters.find(letter == ':' ? picture.background : letter)),
          letter == ':'};
    }
  }
  return design;
}

}  // namespace quartet::bricks
