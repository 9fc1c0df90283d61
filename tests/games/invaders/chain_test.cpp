#include "games/invaders/battle.h"
#include "games/invaders/rules/fighters.h"
#include "games/invaders/rules/flights.h"
#include "games/invaders/rules/interlude.h"
#include "games/invaders/rules/scoring.h"
#include "games/invaders/view/interlude.h"
#include "games/invaders/view/sounds.h"

namespace quartet::invaders {
namespace {

// Level 1: two rows of wasps over up to four of grunts.
class InvadersChain : public testing::Test {
 protected:
  explicit InvadersChain(int players = 1) : battle(second_rules(1, players)) { battle.settle(); }

  // Kills the alien in that place. Returns what that added to the player's score.
  std::int64_t kill(Point slot, int player = 0) {
    const std::int64_t before = battle.fighter(player).score;
    battle.state.drops.clear();
    battle.shoot(std::ranges::find(battle.state.aliens, slot, &Alien::slot)->at, player);
    return battle.fighter(player).score - before;
  }
  std::int64_t kill_in_row(int row, std::initializer_list<int> columns) {
    std::int64_t points = 0;
    for (const int column : columns) points += kill({column, row});
    return points;
  }
  Chain& chain(int player = 0) { return battle.fighter(player).chain; }

  Battle battle;
};

TEST_F(InvadersChain, MultipliesAKillUpToEightTimes) {
  EXPECT_EQ(kill({0, 0}), 20);
  chain().links = 2 * links_per_step;
  EXPECT_EQ(kill({1, 2}), 30);
  chain().links = most_links;
  EXPECT_EQ(kill({2, 0}), 160);
  EXPECT_EQ(kill({3, 2}), 80);
  EXPECT_EQ(battle.state.base_score, 60);
}

TEST_F(InvadersChain, IsBrokenByAPauseWhichIsShorterAtAHigherMultiplier) {
  const auto ticks_until_broken = [&](int links, Point slot) {
    chain().links = links;
    kill(slot);
    const Ticks start = battle.state.tick;
    return battle.until(What::chain_broken).state.tick - start;
  };
  const Ticks at_two = ticks_until_broken(links_per_step, {0, 0});
  EXPECT_EQ(multiplier_of(chain()), 1);
  EXPECT_THAT(at_two, testing::AllOf(testing::Gt(2 * ticks_per_second), testing::Lt(150)));
  EXPECT_LT(ticks_until_broken(most_links, {1, 0}), at_two / 2);
}

TEST_F(InvadersChain, IsBrokenByAHitButNotThroughAShield) {
  chain().links = most_links;
  grant(battle.fighter(), Power::shield);
  hit_fighter(battle.state, 0, Harm::bolt, battle.events);
  EXPECT_EQ(multiplier_of(chain()), top_multiplier);
  battle.fighter().powers.clear();
  hit_fighter(battle.state, 0, Harm::bolt, battle.events);
  EXPECT_EQ(multiplier_of(chain()), 1);
}

TEST_F(InvadersChain, PaysForFourOfAKindAndMoreForEachInARow) {
  EXPECT_EQ(kill_in_row(2, {1, 2, 3}), 30);
  EXPECT_EQ(kill({4, 2}), 10 + four_of_a_kind_points);
  EXPECT_EQ(kill_in_row(0, {0, 1, 2, 3}), 80 + 2 * four_of_a_kind_points);
  EXPECT_EQ(multiplier_of(chain()), 2);
}

TEST_F(InvadersChain, CountsFoursAfreshAfterAStrayKill) {
  kill_in_row(2, {1, 2, 3, 4, 5});
  EXPECT_EQ(kill_in_row(0, {0, 1, 2, 3}), 80 + four_of_a_kind_points);
}

TEST_F(InvadersChain, KeepsARunOfFoursAsItIsWhileAPrizeWeaponFires) {
  kill_in_row(2, {1, 2, 3, 4});
  grant(battle.fighter(), Power::spread);
  kill({5, 2});
  EXPECT_EQ(kill_in_row(0, {0, 1, 2, 3}), 80 + four_of_a_kind_points);
  EXPECT_EQ(chain().fours, 1);
}

TEST_F(InvadersChain, PaysForAColumnOnlyIfItFallsInOneGo) {
  kill({1, 2});
  kill({1, 1});
  EXPECT_EQ(kill({1, 0}), 20 + 3 * column_points);
  for (const Point slot : {Point{11, 2}, Point{11, 1}, Point{5, 5}}) kill(slot);
  EXPECT_EQ(kill({11, 0}), 20);
}

TEST_F(InvadersChain, PaysForADiverWithoutSpoilingFourOfAKind) {
  kill_in_row(2, {1, 2});
  start_attack(battle.state.aliens.front(), Manoeuvre::dive);
  battle.play(wind_up_ticks + 85);
  EXPECT_EQ(kill({0, 0}), 20 + diver_points);
  EXPECT_EQ(chain().alike, 2);
}

TEST_F(InvadersChain, AddsUpInTheTallyToTheScore) {
  chain().links = 3 * links_per_step;
  kill_in_row(2, {1, 2, 3, 4});
  for (const Point slot : {Point{11, 2}, Point{11, 1}, Point{11, 0}}) kill(slot);
  const Tally& tally = battle.fighter().tally;
  EXPECT_EQ(tally.targets, (Tally::Line{7, 90}));
  EXPECT_EQ(tally.fours.count, 1);
  EXPECT_EQ(tally.columns.count, 1);
  EXPECT_EQ(tally.targets.points + tally.fours.points + tally.columns.points + tally.chain.points,
            battle.fighter().score);
}

TEST_F(InvadersChain, EarnsLivesEverMoreSlowlyAndUpToFive) {
  battle.unhurt = false;
  const auto lives_at = [&](std::int64_t score) {
    battle.fighter().score = score;
    return battle.play(3).state.lives;
  };
  EXPECT_EQ(lives_at(14'990), 3);
  EXPECT_EQ(lives_at(15'000), 4);
  EXPECT_EQ(lives_at(59'990), 4);
  EXPECT_EQ(lives_at(135'000), most_lives);
  hit_fighter(battle.state, 0, Harm::bolt, battle.events);
  EXPECT_EQ(lives_at(135'000), most_lives);
}

TEST_F(InvadersChain, HasATallyThatOnlyAFreshPressSkips) {
  battle.state.aliens.clear();
  Battle impatient = battle;
  EXPECT_EQ(battle.play(battle.state.tuning.interlude_ticks, firing).state.level, 1);
  EXPECT_EQ(battle.play(1).state.level, 2);
  EXPECT_EQ(impatient.play(30).play(tally_closing_ticks, firing).state.level, 2);
}

class InvadersTeam : public InvadersChain {
 protected:
  InvadersTeam() : InvadersChain(2) {}
};

TEST_F(InvadersTeam, HasAChainForEachWhichAHitOnTheOtherLeavesAlone) {
  kill({0, 0}, 1);
  EXPECT_EQ(chain(0).links, 0);
  hit_fighter(battle.state, 0, Harm::bolt, battle.events);
  EXPECT_EQ(chain(1).links, 1);
}

TEST_F(InvadersTeam, SharesKillsAndTheBonusShipWhileFlyingClose) {
  battle.until(What::fighters_linked, {{.right = true}, {.left = true}});
  kill({0, 0}, 1);
  EXPECT_EQ(chain(0).links, 1);
  EXPECT_EQ(battle.fighter(0).score, 0);
  battle.until(What::bonus_ship_launched).play(30);
  battle.shoot(battle.state.bonus_ship.at(), 1);
  EXPECT_TRUE(battle.fighter(0).has(Power::twin_cannon));
}

TEST(InvadersWithoutChains, HasTheSameMusicAndPlaceTitles) {
  const auto title_of = [](const Battle& battle) {
    Canvas canvas(LeastSize().wide);
    const Translator tr(languages.front());
    const Painter painter{canvas, tr};
    draw_level_title({painter, canvas, lay_out_battle(painter.stage, painter.stage)}, battle.state,
                     50);
    return canvas;
  };
  for (int level = 1; level <= boss_level; ++level) {
    const Battle plain(level);
    const Battle chained = second_rules(level);
    EXPECT_EQ(&music_of(plain.state), &music_of(chained.state)) << level;
    EXPECT_TRUE(title_of(plain) == title_of(chained)) << level;
    EXPECT_FALSE(title_of(plain) == Canvas(LeastSize().wide)) << level;
  }
}

}  // namespace
}  // namespace quartet::invaders
