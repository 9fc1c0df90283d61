#include <gmock/gmock.h>

#include <algorithm>

#include "games/invaders/battle.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/scoring.h"

namespace quartet::invaders {
namespace {

using testing::ElementsAre;

// The same settled battle, with the upgrade and without it.
std::array<Battle, 2> with_and_without(Upgrade upgrade) {
  std::array battles{third_rules().settle(), third_rules().settle()};
  battles[0].fighter().upgrades = {upgrade};
  return battles;
}

void shoot_four_alike(Battle& battle) {
  for (int kill = 0; kill < 4; ++kill)
    battle.shoot(std::ranges::find(battle.state.aliens, Species::grunt, &Alien::species)->at);
}

TEST(InvadersCards, AreTakenWithASideAndANewPressOfFireByEachPlayer) {
  Battle battle = third_rules(1, 2).reach_cards();
  const std::vector<Upgrade> offer = battle.state.plan().offer;
  const int x = battle.fighter().x;
  battle.play(1, {{.left = true}, {.right = true}}).play(1, firing).play(60);
  EXPECT_THAT(battle.fighter(0).upgrades, ElementsAre(offer[0]));
  EXPECT_EQ(battle.fighter().x, x);
  EXPECT_EQ(battle.state.level, 1);
  battle.play(1, {.second = {.fire = true}}).play(tally_closing_ticks);
  EXPECT_THAT(battle.fighter(1).upgrades, ElementsAre(offer[1]));
  EXPECT_EQ(battle.state.level, 2);
}

TEST(InvadersCards, AreNotTakenByFireThatIsStillHeldButInTheEndByThemselves) {
  Battle battle = third_rules().reach_cards().play(1, firing);
  constexpr Input held{{.right = true, .fire = true}};
  EXPECT_TRUE(is_picking(battle.play(10 * ticks_per_second, held).state));
  EXPECT_EQ(battle.play(10 * ticks_per_second, held).state.level, 2);
  EXPECT_THAT(battle.fighter().upgrades, ElementsAre(battle.state.plans[0].offer[1]));
}

TEST(InvadersCards, OfSkippedLevelsAreGivenToALateStart) {
  Battle battle = third_rules(3);
  const auto& plans = battle.state.plans;
  EXPECT_THAT(battle.fighter().upgrades, ElementsAre(plans[0].offer[0], plans[1].offer[0]));
}

TEST(InvadersUpgrades, GunAndEngineAreQuicker) {
  auto guns = with_and_without(Upgrade::gun);
  EXPECT_GT(guns[0].play(300, firing).state.shots_fired,
            guns[1].play(300, firing).state.shots_fired);
  auto engines = with_and_without(Upgrade::engine);
  for (Battle& battle : engines) battle.play(20, {{.right = true}});
  EXPECT_EQ(engines[0].fighter().x - engines[1].fighter().x, from_px(10));
}

TEST(InvadersUpgrades, ArmourAndBatteryImproveThePrizeOfTheBonusShip) {
  const auto prized = [](Upgrade upgrade) {
    Battle battle = with_and_without(upgrade)[0].until(What::bonus_ship_launched).play(60);
    return battle.shoot(battle.state.bonus_ship.at()).fighter();
  };
  EXPECT_TRUE(prized(Upgrade::armour).has(Power::shield));
  EXPECT_THAT(prized(Upgrade::battery).powers,
              ElementsAre(ActivePower{Power::twin_cannon, 15 * ticks_per_second}));
}

TEST(InvadersUpgrades, FlakAndBountyRewardFourOfAKind) {
  auto flak = with_and_without(Upgrade::flak);
  auto bounty = with_and_without(Upgrade::bounty);
  for (const int index : {0, 1}) {
    flak[index].state.shots.push_back({ShotKind::bolt, from_px({10, 100})});
    shoot_four_alike(flak[index]);
    shoot_four_alike(bounty[index]);
    EXPECT_EQ(flak[index].state.shots.size(), index);
  }
  EXPECT_EQ(bounty[0].fighter().score - bounty[1].fighter().score, four_of_a_kind_points / 4);
}

TEST(InvadersUpgrades, FuseAndHeadStartHelpAChain) {
  auto fuse = with_and_without(Upgrade::fuse);
  for (Battle& battle : fuse) battle.shoot(battle.state.aliens.front().at).play(165);
  EXPECT_EQ(fuse[0].fighter().chain.links, 1);
  EXPECT_EQ(fuse[1].fighter().chain.links, 0);
  Battle ahead = with_and_without(Upgrade::head_start)[0];
  hit_fighter(ahead.state, 0, Harm::bolt, ahead.events);
  EXPECT_EQ(multiplier_of(ahead.fighter().chain), 2);
}

}  // namespace
}  // namespace quartet::invaders
