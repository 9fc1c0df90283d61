#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "app/games.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet {
namespace {

// If one of these tests fails, players' replays would fail too. Keep the old behaviour under the
// old version of the rules; never record the fixture again.
TEST(PinnedReplays, OfEveryGameStillVerify) {
  for (const Game* game : all_games()) {
    const Command verify(
        {"verify", fmt::format("{}/v1/replays/{}.json", QUARTET_FIXTURES, game->id())});
    EXPECT_THAT(verify.out, HasSubstr(fmt::format(": ok: {}, ", game->id()))) << verify.errors;
  }
}

class RecordedReplay : public testing::Test {
 protected:
  RecordedReplay() {
    const std::string script = scratch.write("script", "150 left fire\n100 right\n80 fire");
    summary = Command({"sim", "invaders", "--script", script, "--record", scratch.path("a.json")})
                  .summary();
    text = contents_of(scratch.path("a.json"));
    json = Json::parse(text);
  }

  Command verify(const std::string& bytes) const {
    return Command({"verify", scratch.write("b.json", bytes)});
  }

  Command verify_with(const Json& changes) const {
    Json changed = json;
    changed.merge_patch(changes);
    return verify(changed.dump());
  }

  ScratchFolder scratch;
  Json summary;
  std::string text;
  Json json;
};

TEST_F(RecordedReplay, EndsAsTheSimulationDidAndVerifiesHoweverItIsLaidOut) {
  for (const char* name : {"game", "ticks", "score", "outcome", "level", "hash"})
    EXPECT_EQ(json[name], summary[name]) << name;
  EXPECT_THAT(verify(text).out, HasSubstr(": ok: invaders, playing, score"));
  EXPECT_EQ(verify("\xEF\xBB\xBF" + json.dump(2)).status, 0);
}

TEST_F(RecordedReplay, FailsAtTheSecondOfAChangedInputEvenIfThatChangesNothing) {
  const std::string recorded = json["inputs"];
  const InputLog inputs = must(InputLog::parse(recorded));
  constexpr std::uint64_t absent_players_left = 8;
  for (const auto& [changed_tick, second] :
       {std::pair(200, 4), std::pair(0, 1), std::pair(329, 6)}) {
    InputLog forged;
    for (int tick = 0; tick < inputs.length(); ++tick)
      forged.add(inputs.at(tick) + (tick == changed_tick ? absent_players_left : 0),
                 [] { return ""; });
    // Only the inputs are taken from the forged replay.
    std::string spliced = forged.text();
    for (std::size_t from = 0, to = 0;
         (from = recorded.find('.', from + 1)) != std::string::npos;) {
      to = spliced.find('.', to + 1);
      spliced.replace(to - 4, 4, recorded, from - 4, 4);
    }
    const Command command = verify_with({{"inputs", spliced}});
    EXPECT_EQ(command.status, 1);
    EXPECT_THAT(command.out, HasSubstr(fmt::format("FAILED: first wrong in second {} ", second)));
  }
}

TEST_F(RecordedReplay, VerifiesInUtf16AndInACodeFence) {
  std::string wide = "\xFF\xFE";
  for (const char byte : text) wide += {byte, '\0'};
  EXPECT_EQ(verify(wide).status, 0);
  EXPECT_EQ(verify("```json\n" + text + "```\n").status, 0);
}

TEST_F(RecordedReplay, IsNotPlayedPastItsFirstWrongSecond) {
  json["setup"]["seed"] = 2;
  ReplayCursor cursor = must(open_replay(all_games(), must(replay_from_json(json))));
  cursor.seek(200);
  while (cursor.index()) {
  }
  EXPECT_EQ(cursor.history().indexed(), 60);
  EXPECT_EQ(cursor.position(), 60);
  EXPECT_FALSE(cursor.step());
  EXPECT_EQ(cursor.mismatch().value_or(Mismatch{}).second, 1);
}

TEST_F(RecordedReplay, FailsWithAnyClaimChanged) {
  EXPECT_THAT(verify_with({{"score", 99999}}).out,
              HasSubstr("it claims the score 99999, but its inputs give"));
  EXPECT_THAT(verify_with({{"outcome", "won"}}).out,
              HasSubstr("it claims the outcome won, but its inputs give playing"));
  for (const char* change : {R"({"level":7})", R"({"hash":"0"})", R"({"date":1})",
                             R"({"standing":{"origin":0}})", R"({"setup":{"seed":2}})"}) {
    EXPECT_EQ(verify_with(Json::parse(change)).status, 1) << change;
  }
}

TEST_F(RecordedReplay, IsRefusedWithItsCauseIfCutShortNewerOrTooLong) {
  const std::vector<std::pair<Command, std::string>> cases{
      {verify(text.substr(0, text.size() / 2)), "b.json: the file is cut short"},
      {verify_with({{"inputs", ""}}), "the inputs are cut short: 0 ticks of 330"},
      {verify_with({{"inputs", nullptr}}), "inputs: missing"},
      {verify_with({{"version", 2}}), "a newer Quartet wrote it"},
      {verify_with({{"rules", 99}}), "the rules of a newer Quartet"},
      {verify_with({{"game", "chess"}}), "there is no game 'chess'"},
      {verify_with({{"ticks", max_replay_ticks + 1}}), "it claims 101 hours, and the limit is 100"},
      {verify(fixture("v1/settings.json")), "this is not a quartet-replay file"},
      {Command({"watch", scratch.write("c.json", "{")}), "c.json: the file is cut short"},
  };
  for (const auto& [command, cause] : cases) {
    EXPECT_EQ(command.status, 2) << cause;
    EXPECT_THAT(command.errors, HasSubstr(cause));
  }
}

}  // namespace
}  // namespace quartet
