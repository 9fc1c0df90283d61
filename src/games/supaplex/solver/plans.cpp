#include "games/supaplex/solver/plans.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace quartet::supaplex {
namespace {

constexpr int longest_wait = 16;  // actions
constexpr int longest_push = 40;  // actions
constexpr int tries_for_digging = 40;

Direction any_way(Random& random) { return all_directions[random.below(4)]; }

int any_walkable(const Survey& survey, Random& random) {
  const auto cells = survey.walkable();
  const int count = static_cast<int>(cells.size());
  return cells[random.chance(15) ? random.below(count) : mostly_small(random, count)];
}

void add_some(HeroActions& plan, HeroAction action, int most, Random& random) {
  plan.insert(plan.end(), 1 + mostly_small(random, most), action);
}

// A step that sets something going.
struct Trigger {
  int stand;
  Direction way;
};

// Pushes, ports, terminals and red disks. They are too few to be hit by chance, so all are listed.
std::optional<Trigger> any_handling(const Survey& survey, Random& random) {
  const Terrain& terrain = survey.terrain();
  std::vector<Trigger> all;
  for (const int stand : survey.walkable()) {
    for (const Direction way : all_directions) {
      const int cell = terrain.next_to(stand, way);
      const Ground ground = terrain[cell];
      if (ground < Ground::red_disk) continue;
      if (ground == Ground::terminal || ground == Ground::red_disk ||
          is_port_towards(ground, way) || terrain.gives_way(cell, way))
        all.push_back({stand, way});
    }
  }
  if (all.empty()) return std::nullopt;
  return all[mostly_small(random, static_cast<int>(all.size()))];
}

// Digging that lets something fall, or lets an enemy out.
std::optional<Trigger> any_digging(const Survey& survey, Random& random) {
  const Terrain& terrain = survey.terrain();
  for (int tries = 0; tries < tries_for_digging; ++tries) {
    const Trigger trigger{any_walkable(survey, random), any_way(random)};
    const int cell = terrain.next_to(trigger.stand, trigger.way);
    const auto has_enemy = [&](Direction side) {
      return terrain[terrain.next_to(cell, side)] == Ground::enemy;
    };
    if (is_edible(terrain[cell]) &&
        (can_fall(terrain[terrain.above(cell)]) || std::ranges::any_of(all_directions, has_enemy)))
      return trigger;
  }
  return std::nullopt;
}

HeroActions plan_trigger(const Survey& survey, Random& random) {
  auto trigger = random.chance(65) ? any_handling(survey, random) : std::nullopt;
  if (!trigger) trigger = any_digging(survey, random);
  if (!trigger) return {};

  const Terrain& terrain = survey.terrain();
  const auto [stand, way] = *trigger;
  const Ground ground = terrain[terrain.next_to(stand, way)];
  HeroActions plan = survey.way_to(stand);
  if (random.chance(20)) add_some(plan, HeroAction::wait, longest_wait, random);
  if (is_pushable(ground)) {
    add_some(plan, towards(way), longest_push, random);
  } else if (terrain.has_snaps && is_edible(ground) && random.chance(40)) {
    plan.push_back(towards(way, HeroAction::snap));
  } else {
    plan.push_back(towards(way));
    plan.push_back(towards(any_way(random)));
  }
  return plan;
}

// Goes up to an obstacle. If there is none, it goes most of the way to a goal.
HeroActions plan_approach(const Survey& survey, Random& random) {
  const std::vector<int>& stands = survey.approaches();
  if (stands.empty()) {
    HeroActions way = survey.way_to_nearest_goal();
    const int steps = static_cast<int>(way.size());
    if (steps > 0) way.resize(steps - 1 - mostly_small(random, steps));
    return way;
  }
  HeroActions plan = survey.way_to(stands[random.below(static_cast<int>(stands.size()))]);
  if (survey.terrain().red_disks > 0 && random.chance(50)) plan.push_back(HeroAction::plant);
  return plan;
}

}  // namespace

int mostly_small(Random& random, int limit) {
  const int bits =
      random.between(1, static_cast<int>(std::bit_width(static_cast<unsigned>(limit))));
  return random.below(std::min(1 << bits, limit));
}

HeroActions plan_for_goal(const Survey& survey, Random& random) {
  const std::vector<int>& goals = survey.goals();
  if (goals.empty()) return {};
  const int goal =
      goals[random.chance(70) ? 0 : mostly_small(random, static_cast<int>(goals.size()))];
  HeroActions plan = survey.way_to(goal);
  const Terrain& terrain = survey.terrain();
  const bool may_snap = terrain.has_snaps && terrain.missing > 0 && survey.can_walk_to(goal);
  if (may_snap && random.chance(20))
    plan.back() = towards(static_cast<Direction>(plan.back()), HeroAction::snap);
  return plan;
}

HeroActions plan_experiment(const Survey& survey, Random& random) {
  HeroActions plan;
  if (random.chance(70)) {
    plan = plan_trigger(survey, random);
  } else if (random.chance(12)) {
    plan = plan_approach(survey, random);
  } else if (random.chance(20)) {
    add_some(plan, HeroAction::wait, longest_wait, random);
  } else if (survey.terrain().red_disks > 0 && random.chance(5)) {
    plan.push_back(HeroAction::plant);
  } else if (random.chance(70)) {
    plan = survey.way_to(any_walkable(survey, random));
  }
  if (plan.empty()) add_some(plan, towards(any_way(random)), 2, random);
  return plan;
}

}  // namespace quartet::supaplex
