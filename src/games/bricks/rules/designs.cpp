#include "games/bricks/rules/designs.h"

#include <algorithm>
#include <numeric>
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

// The hue of the block that a picture's character stands for, or 0 for none.
char hue_at(const Picture& picture, char character, int weight) {
  switch (character) {
    case '.': return 0;
    case ':': return weight >= 1 ? picture.background : '\0';
    case '+': return weight >= 2 ? picture.background : '\0';
    default: return character;
  }
}

int height_of(const Picture& picture, int weight) {
  const auto is_block = [&](char character) { return hue_at(picture, character, weight) != 0; };
  int height = static_cast<int>(picture.rows.size());
  while (std::ranges::none_of(picture.rows[height - 1], is_block)) --height;
  return height;
}

}  // namespace

Demand demand_of(int level) {
  constexpr int hardest_level = 40;
  constexpr int rest_period = 6;
  const bool is_rest = level > 2 * rest_period && level % rest_period == 1;
  const int rank = std::min(level, hardest_level) - (is_rest ? 12 : 0);
  const int weight = (rank - 1) / 13;
  // While the numbers still double, a picture hangs from the top.
  if (numbers_of(rank).first < toughest_block) return {weight, rows};
  if (weight == 0) return {weight, 3 + (14 - rank) / 2};
  return {std::min(weight, weight_count - 1), (hardest_level + 4 - rank) / 7 - 1};
}

int picture_of(std::uint32_t seed, int level) {
  const int round = (level - 1) / picture_count;
  Deck deck = shuffled_deck(seed, round);
  if (round > 0 && deck.front() == shuffled_deck(seed, round - 1).back())
    std::swap(deck.front(), deck[picture_count / 2]);
  return deck[(level - 1) % picture_count];
}

Design design_of(std::uint32_t seed, int level) {
  return design_of(seed, level, pictures[picture_of(seed, level)], demand_of(level));
}

Design design_of(std::uint32_t seed, int level, const Picture& picture, Demand demand) {
  Random random = Random::at({static_cast<int>(seed), level});
  const auto [least, most] = numbers_of(level);
  const bool is_flipped = random.chance(50);
  const int height = height_of(picture, demand.weight);
  // The top row is always empty, and a block in the bottom row ends the game.
  const int top = std::max(1, rows - 1 - height - picture.par[demand.weight] - demand.spare_rows);
  Design design{Blocks(columns * rows), std::vector<std::uint8_t>(columns * rows)};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < columns; ++x) {
      const char hue =
          hue_at(picture, picture.rows[y][is_flipped ? columns - 1 - x : x], demand.weight);
      if (hue == 0) continue;
      design.blocks[index_of({x, top + y})] =
          static_cast<std::uint8_t>(random.between(least, most));
      design.hues[index_of({x, top + y})] = static_cast<std::uint8_t>(hue_letters.find(hue));
    }
  }
  return design;
}

}  // namespace quartet::bricks
