#include <gmock/gmock.h>

#include <algorithm>

#include "games/invaders/battle.h"
#include "games/invaders/rules/flights.h"

namespace quartet::invaders {
namespace {

// Two players, at the moment when the threat has begun to sink. Nothing else attacks them.
Battle facing(Tactic tactic) {
  Battle battle = third_rules(2, 2);
  battle.state.plans[1].team_tactics = {tactic};
  battle.state.plans[1].descent = 1;
  battle.settle().until(What::mine_laid).play(sinking_starts_at);
  battle.unhurt = false;
  return battle;
}

Alien sinking_in(const Battle& battle) {
  return *std::ranges::find_if(battle.state.aliens, &Alien::is_sinking);
}

std::ptrdiff_t threats_in(const Battle& battle) {
  return std::ranges::count_if(battle.state.aliens, &Alien::is_sinking);
}

TEST(InvadersMines, CanEachBeHitByOnePlayerOnly) {
  Battle battle = facing(Tactic::mines);
  std::vector<int> hunters;
  for (const int left : {2, 1}) {
    const Alien mine = sinking_in(battle);
    EXPECT_EQ(threats_in(battle.shoot(mine.at, 1 - mine.flight.hunter)), left);
    EXPECT_EQ(threats_in(battle.shoot(mine.at, mine.flight.hunter)), left - 1);
    hunters.push_back(mine.flight.hunter);
  }
  EXPECT_THAT(hunters, testing::UnorderedElementsAre(0, 1));
}

TEST(InvadersTeamThreats, CostOneLifeIfTheyReachTheLine) {
  for (const Tactic tactic : {Tactic::mines, Tactic::snare}) {
    Battle battle = facing(tactic);
    EXPECT_EQ(battle.play(sinking_ends_at - sinking_starts_at - 5).state.lives, starting_lives);
    EXPECT_EQ(battle.play(10).state.lives, starting_lives - 1);
    EXPECT_EQ(threats_in(battle), 0);
  }
}

TEST(InvadersSnare, JamsAGunUntilThePartnerShootsIt) {
  Battle battle = facing(Tactic::snare);
  const int partner = sinking_in(battle).flight.hunter;
  Input victim_fires;
  victim_fires.of(1 - partner).fire = true;
  EXPECT_EQ(battle.play(30, victim_fires).count(What::fighter_fired), 0);
  battle.shoot(sinking_in(battle).at, partner);
  EXPECT_GT(battle.play(30, victim_fires).count(What::fighter_fired), 0);
}

TEST(InvadersTeamThreats, NeverMeetALonePlayer) {
  for (const LevelPlan& plan : third_rules().state.plans) EXPECT_TRUE(plan.team_tactics.empty());
}

}  // namespace
}  // namespace quartet::invaders
