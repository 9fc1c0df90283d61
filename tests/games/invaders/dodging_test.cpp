#include <set>
#include <utility>

#include "games/invaders/battle.h"
#include "games/invaders/rules/boss.h"
#include "games/invaders/rules/fighters.h"

namespace quartet::invaders {
namespace {

constexpr int reaction_ticks = 20;

// A depth-first search for a way to fly unhurt, without firing, that changes direction at most ten
// times a second.
class Escape {
 public:
  static bool exists(const State& state, int ticks) {
    return Escape(state.tick + ticks).from(state);
  }

 private:
  explicit Escape(Ticks end) : end_(end) {}

  bool from(const State& state) {
    if (state.tick >= end_) return true;
    if (!tried_.emplace(state.tick, state.fighters.front().x).second) return false;
    return std::ranges::any_of(std::array<Stick, 3>{{{}, {.left = true}, {.right = true}}},
                               [&](Stick stick) {
                                 State next = state;
                                 Events events;
                                 for (int tick = 0; tick < 6; ++tick)
                                   Rules::step(next, {stick}, events);
                                 return next.lives == state.lives && from(next);
                               });
  }

  Ticks end_;
  std::set<std::pair<Ticks, int>> tried_;
};

// The attack starts while the fighter is at rest, at each of several places from edge to edge.
void expect_escapes(const Battle& before_attack, int ticks) {
  constexpr int places = 12;
  for (int place = 0; place <= places; ++place) {
    Battle battle = before_attack;
    battle.unhurt = false;
    battle.fighter().safe_ticks = 0;
    battle.fighter().x =
        leftmost_fighter_x + (rightmost_fighter_x - leftmost_fighter_x) * place / places;
    battle.play(reaction_ticks);
    EXPECT_EQ(battle.state.lives, starting_lives);
    EXPECT_TRUE(Escape::exists(battle.state, ticks)) << "from place " << place;
  }
}

TEST(InvadersDodging, IsPossibleForEachTacticFromAnywhere) {
  for (int tactic = 0; tactic <= static_cast<int>(Tactic::salvo); ++tactic) {
    SCOPED_TRACE(tactic);
    for (const auto under : {second_rules, third_rules}) {
      Battle battle = under(level_count, 1, 1, Mode::hard).settle();
      battle.state.plans.back().tactics = {static_cast<Tactic>(tactic)};
      battle.state.swarm.ticks_to_tactic = 0;
      // What a fighter without upgrades can escape, any can.
      battle.fighter().upgrades.clear();
      expect_escapes(battle, 330);
    }
  }
}

TEST(InvadersDodging, IsPossibleForEachAttackOfTheBossFromAnywhere) {
  for (int attack = 0; attack <= static_cast<int>(last_value(Attack{})); ++attack) {
    SCOPED_TRACE(attack);
    Battle battle = second_rules(boss_level, 1, attack, Mode::hard).until(What::boss_warned);
    battle.state.boss.attack = static_cast<Attack>(attack);
    expect_escapes(battle, 330);
  }
}

TEST(InvadersDodging, IsPossibleThroughAllThatAFullSwarmDoesOnEachHardLevel) {
  for (int level = 1; level <= level_count; ++level) {
    for (const auto under : {second_rules, third_rules}) {
      EXPECT_TRUE(Escape::exists(under(level, 1, level, Mode::hard).state, 25 * ticks_per_second))
          << level;
    }
  }
}

TEST(InvadersDodging, IsNotFoundWhereThereIsNone) {
  State state = second_rules().state;
  for (int x = 0; x < arena.width; x += hull_size.width)
    state.shots.push_back({ShotKind::bolt, from_px({x, 200}), {0, from_px(2)}});
  EXPECT_FALSE(Escape::exists(state, 120));
}

}  // namespace
}  // namespace quartet::invaders
