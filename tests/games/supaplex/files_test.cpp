#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/field.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/levels/moves.h"
#include "text/json.h"

namespace quartet::supaplex {
namespace {

const std::string clean_level =
    "title: First steps\ntitle.ru: Шаги\nneeded: 2\nsolution: "
    "RRRRR\n\n########\n#@:*.*E#\n#COv####\n";

Result<Level> level_from(const std::string& text) { return parse_level({"a.txt", text}); }

TEST(SupaplexLevelFile, GivesItsKeysAndMap) {
  const Level level = must(level_from("author: A. N: Other\n" + clean_level));
  EXPECT_EQ(level.setup.rows, (Rows{"########", "#@:*.*E#", "#COv####"}));
  EXPECT_EQ(level.setup.needed, 2);
  EXPECT_EQ(level.solution, "RRRRR");
  EXPECT_EQ(level.author, "A. N: Other");
  EXPECT_EQ(title_in(level.setup, languages[1]), "Шаги");
  EXPECT_EQ(title_in(level.setup, languages[2]), "First steps");
}

TEST(SupaplexLevelFile, NeedsEveryElectronUnlessItSaysOtherwise) {
  EXPECT_EQ(must(level_from("@***E")).setup.needed, 3);
  EXPECT_EQ(must(level_from("needed: 0\n@***E")).setup.needed, 0);
}

TEST(SupaplexLevelFile, TakesALineOfGlyphsWithAColonForARow) {
  EXPECT_EQ(must(level_from("O:..\n@..E")).setup.rows, (Rows{"O:..", "@..E"}));
}

TEST(SupaplexLevelFile, LoadsWithNoExitAndTooFewElectrons) {
  EXPECT_EQ(must(level_from("needed: 9\n@")).setup.needed, 9);
}

TEST(SupaplexLevelFile, ReadsTheSameHoweverItWasTyped) {
  const std::string sloppy =
      "\xEF\xBB\xBF\r\nTITLE :  First steps  \r\nTitle.RU: Шаги\r\n\r\nNeeded:2\r\nsolution: r "
      "r\r\n"
      "solution: Rrr\r\n########  \r\n\r\n#@:* *e#\t\r\n#coV####";
  EXPECT_EQ(must(level_from(sloppy)), must(level_from(clean_level)));
}

TEST(SupaplexLevelFile, ReadsTheSameHoweverItWasPasted) {
  const Level clean = must(level_from("solution: .LRR\n\n*@E\nC##\n"));
  for (const char* text : {
           "```text\nsolution: .LRR\n\n*@E\nC##\n```\n",
           "    solution: .LRR\n\n    *@E\n    C##\n",
           "\tsolution: .LRR\n\t\n\t*@E\n\tC##\n",
           "solution: .LRR\n  ```\n  *@E\n  C##\n  ```",
           "```\n# Mine\n  solution: .LRR\n  *@E\n  C##\n```",
           "#\n# title: none\n#\nsolution: .LRR\n# the map\n#\n*@E\n  # низ\nC##\n# end #",
       }) {
    Level level = level_from(text).value_or(Level{});
    level.comments.clear();
    EXPECT_EQ(level, clean) << text;
  }
}

TEST(SupaplexLevelFile, KeepsLeadingSpacesAsEmptyCellsUnlessSomethingShowsAnIndent) {
  for (const char* text : {"  @E", "needed: 0\n  @E", "```\n  @E\n```", " needed: 0\n   @E",
                           "   needed: 0\n  @E", "  needed: 0\nauthor: I\n  @E"})
    EXPECT_EQ(must(level_from(text)).setup.rows, Rows{"..@E"}) << text;
}

TEST(SupaplexLevelFile, TellsARowThatStartsWithAWallAndASpaceFromAComment) {
  EXPECT_EQ(must(level_from("# v2\n\n# a cave\n# @ e  #\n# o  c #\n#       \n")).setup.rows,
            (Rows{"#.@.E..#", "#.O..C.#", "#......."}));
  EXPECT_THAT(error_of(level_from("#@..E#\n# xy #")), StartsWith("a.txt:2:3: unknown glyph 'x'"));
  EXPECT_THAT(error_of(level_from("#@..E.\n# .x...")), StartsWith("a.txt:2:4: unknown glyph 'x'"));
  EXPECT_THAT(error_of(level_from("#@..E#\n# *#")), StartsWith("a.txt:2:5: this row is short"));
}

TEST(SupaplexLevelFile, CountsAnIndentInTheColumnOfAMistake) {
  EXPECT_THAT(error_of(level_from("  needed: 0\n  @.@")), StartsWith("a.txt:2:5: a second hero"));
}

TEST(SupaplexLevelFile, NamesThePlaceAndCauseOfAMistake) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"####\n#@x#\n", "a.txt:2:3: unknown glyph 'x'"},
      {"####\n#@О#\n", "a.txt:2:3: unknown glyph 'О' (U+041E)"},
      {"####\n#@#\n####\n", "a.txt:2:4: this row is short"},
      {"###\n#@##\n###\n", "a.txt:2:4: this row is long"},
      {"title: x\n####\n", "a.txt:2:1: the map has no hero"},
      {"@..\n..@\n", "a.txt:2:3: a second hero"},
      {"needed: many\n@", "a.txt:1:9: 'needed' must be a whole number"},
      {"needed: -1\n@", "a.txt:1:9: 'needed' must be a whole number"},
      {"needed: 1\nneeded: 2\n@", "a.txt:2:1: 'needed' is already given on line 1"},
      {"titel: x\n@", "a.txt:1:1: unknown key 'titel'"},
      {"solution: RRx\n@", "a.txt:1:13: 'x' is not a move"},
      {"title: \xD8\xE0\xE3\xE8\n@", "a.txt:1:8: this is not UTF-8 text"},
      {"", "a.txt:1:1: there is no map"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_THAT(error_of(level_from(text)), StartsWith(message));
}

TEST(SupaplexLevelFile, TakesAMapUpTo256CellsEachWay) {
  std::string largest;
  for (int row = 0; row < max_map_side; ++row) largest += std::string(max_map_side, ':') + '\n';
  largest[0] = '@';
  EXPECT_EQ(must(level_from(largest)).setup.rows.size(), 256);
  EXPECT_THAT(error_of(level_from(":" + largest)),
              HasSubstr("1:257: a map is at most 256 cells wide"));
  EXPECT_THAT(error_of(level_from(largest + std::string(max_map_side, ':'))),
              HasSubstr("257:1: a map is at most 256 rows high"));
}

TEST(SupaplexSave, OfTheLargestMapIsWithinTheLimitsOfJson) {
  Rows rows(max_map_side, std::string(max_map_side, ':'));
  rows[0][0] = '@';
  EXPECT_TRUE(parse_json(
      save_to_json(solution_run({.setup = {.rows = rows}, .solution = "R"}).save(0)).dump()));
}

TEST(SupaplexMoves, LastTenTicksEachOrTwentyForAPushTheLastOneToo) {
  const auto ticks_of = [](const std::string& row, const std::string& moves) {
    return state_after({.rows = {row}}, moves).tick;
  };
  EXPECT_EQ(ticks_of("@..", "RR"), 20);
  EXPECT_EQ(ticks_of("@.O.", "RR"), 30);
  EXPECT_EQ(ticks_of("@O.", "RR"), 30);
  EXPECT_EQ(ticks_of("@", ".,,"), 12);
  EXPECT_EQ(ticks_of("@.E", "RRRR"), 11);
}

TEST(SupaplexCampaign, EveryLevelIsWonByItsSolution) {
  ASSERT_GE(campaign().size(), 6);
  for (const Level& level : campaign()) {
    EXPECT_EQ(state_after(level.setup, level.solution).outcome, Outcome::won) << level.setup.name;
  }
}

TEST(SupaplexCampaign, EveryLevelHasATitleInEachLanguage) {
  for (const Level& level : campaign()) {
    EXPECT_EQ(level.setup.titles.size(), languages.size()) << level.setup.name;
  }
}

TEST(SupaplexCampaign, TheFirstSixAreLessons) {
  for (int index = 0; index < 6; ++index)
    EXPECT_EQ(campaign()[index].lessons.size(), languages.size()) << index;
}

TEST(SupaplexCampaign, NoLevelKillsAHeroWhoStandsAndThinks) {
  for (const Level& level : campaign()) {
    EXPECT_TRUE(state_after(level.setup, std::string(300, '.')).hero_alive()) << level.setup.name;
  }
}

}  // namespace
}  // namespace quartet::supaplex
