#include "games/invaders/rules/formations.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <string>
#include <tuple>

namespace quartet::invaders {
namespace {

// A figure ranks the places of a formation, and those that rank lowest are filled. So it keeps its
// look at any size. `out` runs from 0 in the middle to 100 at either side, and `down` from 0 at the
// top to 100 at the bottom.
using Figure = int (*)(int out, int down);

int off_middle(int along) { return std::abs(2 * along - 100); }

// clang-format off
constexpr std::array<Figure, 12> figures{
    [](int out, int down) { return out + down; },                                    // Wedge
    [](int out, int down) { return out - down; },                                    // Pyramid
    [](int out, int down) { return out + off_middle(down); },                        // Diamond
    [](int out, int down) { return off_middle(down) - out; },                        // Bow tie
    [](int out, int down) { return std::abs(out + down - 100); },                    // Wings
    [](int out, int down) { return std::abs(out - down); },                          // Roof
    [](int out, int down) { return std::abs(out - off_middle(down)); },              // Saltire
    [](int out, int down) { return std::abs(out + off_middle(down) - 110); },        // Ring
    [](int out, int down) { return std::min(100 - out, down); },                     // Gate
    [](int out, int down) { return off_middle(out) + off_middle(down); },            // Twins
    [](int out, int down) { return std::abs(off_middle(out) + down - 100); },        // Crown
    [](int out, int down) { return 2 * down - off_middle(off_middle(out) * 3 / 4); }, // Fangs
};
// clang-format on

// The part of the level's grid that a wave spreads over. It has room for the figure to show.
Size draw_size(const LevelPlan& plan, int aliens, Random& random) {
  constexpr int densest_percent = 68;
  const Size grid{plan.columns, static_cast<int>(plan.rows.size())};
  const Size size{grid.width - 2 * random.below(3), grid.height - random.below(2)};
  const bool has_room =
      size.width > 0 && size.width * size.height * densest_percent >= 100 * aliens;
  return has_room ? size : grid;
}

std::vector<std::string> shape_of(Figure figure, Size size, int columns, int aliens) {
  const int margin = (columns - size.width) / 2;
  std::vector<std::tuple<int, int, int>> places;  // The rank, row and column, in the left half.
  for (int row = 0; row < size.height; ++row) {
    for (int column = 0; 2 * column < size.width; ++column) {
      const int out = 100 * (size.width - 1 - 2 * column) / std::max(1, size.width - 1);
      const int down = 100 * row / std::max(1, size.height - 1);
      places.emplace_back(figure(out, down), row, margin + column);
    }
  }
  std::ranges::sort(places);
  std::vector shape(size.height, std::string(columns, '.'));
  for (const auto& [rank, row, column] : places) {
    if (aliens <= 0) break;
    const int mirrored = columns - 1 - column;
    shape[row][column] = shape[row][mirrored] = '#';
    aliens -= column == mirrored ? 1 : 2;
  }
  return shape;
}

}  // namespace

std::vector<Wave> draw_waves(const LevelPlan& plan, Random& random) {
  constexpr std::array entrances{Entrance::rain, Entrance::curl, Entrance::cross,
                                 Entrance::fountain};
  auto deck = figures;
  random.shuffle(deck);
  // The waves share the level's aliens unevenly.
  std::vector<int> shares(plan.drawn_waves);
  for (int& share : shares) share = random.between(80, 120);
  const int whole = std::accumulate(shares.begin(), shares.end(), 0);
  std::vector<Wave> waves;
  for (const int share : shares) {
    const int aliens = std::max(1, plan.drawn_aliens * share / whole + random.between(-2, 2));
    const Size size = draw_size(plan, aliens, random);
    waves.push_back({entrances[random.below(entrances.size())],
                     shape_of(deck[waves.size() % deck.size()], size, plan.columns, aliens)});
  }
  return waves;
}

}  // namespace quartet::invaders
