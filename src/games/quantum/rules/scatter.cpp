#include "games/quantum/rules/scatter.h"

#include <algorithm>
#include <cstdlib>

#include "games/quantum/rules/hazards.h"

namespace quartet::quantum {
namespace {

constexpr int fewest_obstacles = 8;  // Plain obstacles in a chunk.
constexpr int most_obstacles = 30;
constexpr int chunks_per_extra_obstacle = 4;  // The density rises with distance.
constexpr int obstacle_gap = 1;               // px between two obstacles.
constexpr int placing_attempts = 14;

class ChunkMaker {
 public:
  ChunkMaker(std::uint32_t seed, std::int64_t index)
      : index_(index), route_(seed, index), random_(chunk_rng(seed, index, 2)) {}

  Chunk make() {
    add_sector_obstacles();
    for (const int edge : {0, field_height}) add_plain(edge, edge, 38);
    const auto count = std::min<std::int64_t>(
        most_obstacles, fewest_obstacles + index_ / chunks_per_extra_obstacle);
    // The large obstacles are placed first, so that the small ones fill the gaps.
    for (int made = 0; made < count; ++made)
      add_plain(0, field_height, std::max(13, 42 - 2 * made));
    if (index_ % 2 == 0) add_bonus();
    return chunk_;
  }

 private:
  bool fits(const Obstacle& obstacle) const {
    const Point centre = to_px(obstacle.shape.centre);
    const int reach = to_px(obstacle.reach()) + 2;
    if (centre.x - reach < -chunk_overhang || centre.x + reach > chunk_width + chunk_overhang)
      return false;
    const auto crowds = [&](const Obstacle& other) {
      if (other.obstacle_kind == ObstacleKind::slit)
        return std::abs(centre.x - to_px(other.shape.centre.x)) < reach + 12;
      return within(centre, to_px(other.shape.centre), reach + to_px(other.reach()) + obstacle_gap);
    };
    return std::ranges::none_of(chunk_.obstacles, crowds) && route_.is_clear_of(centre, reach);
  }

  // Tries a few random positions between `top` and `bottom`, and gives up if the group fits at
  // none.
  void place(int top, int bottom, const auto& make_group) {
    for (int attempt = 0; attempt < placing_attempts; ++attempt) {
      const Point centre{random_.between(18, chunk_width - 18), random_.between(top, bottom)};
      const Group group = make_group(random_, from_px(centre));
      if (!std::ranges::all_of(group, [&](const Obstacle& each) { return fits(each); })) continue;
      chunk_.obstacles.insert(chunk_.obstacles.end(), group.begin(), group.end());
      return;
    }
  }

  void add_plain(int top, int bottom, int size) {
    place(top, bottom, [&](Random& random, Point centre) {
      const int radius = from_px(random.between(size * 3 / 4, size) + 2);
      return Group{{random_plain_shape(random, centre, radius)}};
    });
  }

  // Adds special obstacles: mostly the sector's own kind, and sometimes an earlier sector's.
  void add_sector_obstacles() {
    const auto known =
        static_cast<int>(std::min<std::int64_t>(sector_count, index_ / chunks_per_sector + 1));
    const auto own = static_cast<int>(index_ / chunks_per_sector % sector_count);
    const auto obstacle_kind =
        static_cast<ObstacleKind>(1 + (random_.chance(75) ? own : random_.below(known)));
    if (obstacle_kind == ObstacleKind::slit) {
      if (index_ % 3 == 0) add_double_slit();
      return;
    }
    for (int group = 0; group < 2; ++group) {
      place(36, field_height - 36, [&](Random& random, Point centre) {
        return moving_group(obstacle_kind, random, centre);
      });
    }
  }

  // One gap is on the corridor, and is tall enough for the corridor's slope. The other gap may lead
  // into obstacles.
  void add_double_slit() {
    constexpr int x = chunk_width / 2 + 20;
    constexpr int half_gap = corridor_half_width + 15;
    constexpr int half_thickness = 7;
    const int first = route_.y_at(x);
    const int second = first + (first < field_height / 2 ? 1 : -1) * (2 * half_gap + 26);
    int top = -half_thickness;
    for (const int gap : {std::min(first, second), std::max(first, second),
                          field_height + half_gap + half_thickness}) {
      const int bottom = gap - half_gap;
      if (bottom > top) {
        chunk_.obstacles.push_back(
            {Shape::rectangle(Point{2 * x, top + bottom} * (subpixels / 2),
                              Size{2 * half_thickness, bottom - top} * subpixels, 0),
             ObstacleKind::slit});
      }
      top = gap + half_gap;
    }
  }

  // The bonus is in the clearing but off the corridor's centre line, so the player can choose to
  // take it or avoid it.
  void add_bonus() {
    const int roll = random_.below(100);
    BonusKind bonus_kind = roll % 2 == 0 ? BonusKind::sharp_position : BonusKind::sharp_speed;
    if (roll < 24) bonus_kind = roll < 5 ? BonusKind::life : BonusKind::fuel;
    chunk_.bonus = {bonus_kind, from_px({0, route_.y_at(0) + random_.sign() * 32})};
  }

  std::int64_t index_;
  Route route_;
  Random random_;
  Chunk chunk_;
};

}  // namespace

// Each sector starts with an empty chunk, which shows its gate and gives the player a rest.
Chunk scatter_chunk(std::uint32_t seed, Mode mode, std::int64_t index) {
  const bool past_finish = mode == Mode::campaign && index >= sector_count * chunks_per_sector;
  if (index < 0 || index % chunks_per_sector == 0 || past_finish) return {};
  return ChunkMaker(seed, index).make();
}

}  // namespace quartet::quantum
