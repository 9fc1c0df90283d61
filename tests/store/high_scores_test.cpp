#include "store/high_scores.h"
#include "platform/headless_host.h"
#include "support/checks.h"

namespace quartet {
namespace {

constexpr int today = 20'000;

ScoreTable any_table(Ranking ranking = Ranking::by_score) {
  return {{.game = "game"}, "scores", ranking};
}

TEST(HighScores, KeepTheTopTenAndPutANewcomerBelowAnEqual) {
  const ScoreTable table = any_table();
  HighScores scores;
  for (int score = 10; score <= 100; score += 10)
    EXPECT_EQ(table.enter(scores, {{"old"}, score}, today), 0);
  EXPECT_EQ(table.enter(scores, {{"new"}, 10}, today), high_score_count);
  EXPECT_EQ(table.enter(scores, {{"new"}, 90}, today), 2);
  EXPECT_EQ(scores.size(), 10);
  EXPECT_EQ(scores.back().score, 20);
}

TEST(HighScores, BreakATieByTheFewerShotsInADailyTableToo) {
  for (const bool daily : {false, true}) {
    ScoreTable table = any_table();
    table.daily = daily;
    HighScores scores;
    table.enter(scores, {.score = 50, .shots = 9}, today);
    EXPECT_NE(table.enter(scores, {.score = 50, .shots = 10}, today), 0);
    EXPECT_EQ(table.enter(scores, {.score = 50, .shots = 8}, today), 0);
    EXPECT_EQ(table.enter(scores, {.score = 51, .shots = 99}, today), 0);
  }
}

TEST(HighScores, CanRankWinnersByTimeAboveAllOthers) {
  const ScoreTable table = any_table(Ranking::winners_by_time);
  HighScores scores;
  table.enter(scores, {.score = 900}, today);
  EXPECT_EQ(table.enter(scores, {.score = 5, .won = true, .ticks = 200}, today), 0);
  EXPECT_EQ(table.enter(scores, {.score = 9, .won = true, .ticks = 300}, today), 1);
  EXPECT_EQ(table.enter(scores, {.score = 1, .won = true, .ticks = 100}, today), 0);
  EXPECT_EQ(table.enter(scores, {.score = 999}, today), 3);
}

TEST(HighScores, OfVersionOneOpenWhole) {
  MemoryStorage storage;
  storage.files["game/scores.json"] = fixture("v1/invaders/scores-2.json");
  EXPECT_EQ(must(any_table().load(storage)),
            (HighScores{{{"Ёжик", "Маша"}, 50, 1, false, 1491, 1798189238}}));
}

TEST(HighScores, WithADatePastTheYear9999StillOpen) {
  MemoryStorage storage;
  storage.files["game/scores.json"] =
      replaced(fixture("v1/invaders/scores-2.json"), "1798189238", "999999999999999");
  EXPECT_THAT(must(any_table().load(storage)), ElementsAre(testing::Field(&HighScore::score, 50)));
}

TEST(HighScores, OfVersionTwoOpenWhole) {
  MemoryStorage storage;
  storage.files["game/scores.json"] = fixture("v2/quantum/scores-campaign.json");
  EXPECT_EQ(must(any_table().load(storage)),
            (HighScores{{{"Әлия"}, 4523, 1, false, 917, 1798279279, "2c339d7dcfa853f2"},
                        {{"Ada"}, 2780, 1, false, 606, 1798273959}}));
}

TEST(HighScores, OfVersionThreeOpenWhole) {
  MemoryStorage storage;
  storage.files["game/scores.json"] = fixture("v3/bricks/scores.rules-3.json");
  EXPECT_EQ(must(any_table().load(storage)),
            (HighScores{{{""}, 9, 1, false, 747, 1799041009, "f3af6d35643dcbcf", 15}}));
}

TEST(HighScores, StoreAnyNameAsPlainText) {
  MemoryStorage storage;
  const HighScores scores{{{R"("},{0}\%s)"}}};
  ASSERT_TRUE(any_table().save(storage, scores));
  EXPECT_EQ(must(any_table().load(storage)), scores);
}

TEST(HighScores, WithTooManyEntriesAreRefused) {
  MemoryStorage storage;
  ASSERT_TRUE(any_table().save(storage, HighScores(11, {{"a"}})));
  EXPECT_EQ(error_of(any_table().load(storage)),
            "game/scores.json: the number of entries is out of range");
}

TEST(ScoreFiles, ThatClaimMoreThanTenEntriesAreRefusedAndKept) {
  MemoryStorage storage;
  const ScoreTable table = any_table();
  EXPECT_TRUE(table.save(storage, HighScores(11, {{"A"}})));
  const auto files = storage.files;
  EXPECT_EQ(error_of(table.load(storage)),
            "game/scores.json: the number of entries is out of range");
  EXPECT_EQ(storage.files, files);
}

}  // namespace
}  // namespace quartet
