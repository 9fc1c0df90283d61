#include "games/supaplex/solver/plans.h"

#include <algorithm>
#include <bit>

namespace quartet::supaplex {
namespace {

constexpr int longest_wait = 16;  // actions
constexpr int longest_push = 40;  // actions
constexpr int tries_for_a_trigger = 40;

Direction any_way(Random& random) { return all_directions[random.below(4)]; }

int any_walkable(const Survey& survey, Random& random) {
  const auto cells = survey.walkable();
  const int count = static_cast<int>(cells.size());
  return cells[random.chance(15) ? random.below(count) : mostly_small(random, count)];
}

void add_some(HeroActions& plan, HeroAction action, int most, Random& random) {
  plan.insert(plan.end(), 1 + mostly_small(random, most), action);
}

// Whether a step into the cell sets something going.
bool is_trigger(const Terrain& terrain, int cell, Direction way) {
  const Ground ground = terrain[cell];
  if (ground == Ground::terminal || ground == Ground::red_disk || is_port_towards(ground, way))
    return true;
  if (is_pushable(ground)) return terrain[terrain.next_to(cell, way)] <= Ground::hero;
  const auto has_enemy = [&](Direction side) {
    return terrain[terrain.next_to(cell, side)] == Ground::enemy;
  };
  return is_edible(ground) &&
         (can_fall(terrain[terrain.above(cell)]) || std::ranges::any_of(all_directions, has_enemy));
}

HeroActions plan_trigger(const Survey& survey, Random& random) {
  const Terrain& terrain = survey.terrain();
  for (int tries = 0; tries < tries_for_a_trigger; ++tries) {
    const int stand = any_walkable(survey, random);
    const Direction way = any_way(random);
    const int cell = terrain.next_to(stand, way);
    if (!is_trigger(terrain, cell, way)) continue;
    HeroActions plan = survey.way_to(stand);
    if (random.chance(20)) add_some(plan, HeroAction::wait, longest_wait, random);
    if (is_pushable(terrain[cell])) {
      add_some(plan, towards(way), longest_push, random);
    } else if (terrain.has_snaps && is_edible(terrain[cell]) && random.chance(40)) {
      plan.push_back(towards(way, HeroAction::snap));
    } else {
      plan.push_back(towards(way));
      plan.push_back(towards(any_way(random)));
    }
    return plan;
  }
  return {};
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
