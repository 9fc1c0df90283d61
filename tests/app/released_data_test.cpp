#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "model/challenge.h"
#include "model/daily.h"
#include "model/fairness.h"
#include "store/document.h"
#include "store/replays.h"
#include "support/command.h"
#include "support/player.h"

// The released program wrote these fixtures. If a test here fails, so would players' files: keep
// the old behaviour under the old version, and never record a fixture again.

namespace quartet {
namespace {

// Every replay holds the hashes of its states, so these also pin the hashes across compilers. CI
// builds this with g++ and clang; tools/wine_check.py and web/test play the same files.
TEST(ReleasedReplays, StillVerifyUnderEachVersionOfTheRules) {
  for (const auto& [folder, count] : {std::pair("/rules-1", 65), std::pair("/rules-2", 20),
                                      std::pair("/rules-3", 23), std::pair("/daily", 30)}) {
    const Command verify({"verify", std::string(QUARTET_FIXTURES) + folder});
    EXPECT_EQ(verify.status, 0) << verify.out << verify.errors;
    EXPECT_THAT(verify.out,
                HasSubstr(fmt::format("Total: {} ok, 0 failed, 0 unreadable, 0 with", count)));
  }
}

TEST(FormerLevel13, VerifiesAsStandardFromAReplayAndFromACode) {
  const std::string code = fixture("former-maps/level-13-code.txt");
  for (const std::string& run : {std::string(QUARTET_FIXTURES "/former-maps/level-13.json"),
                                 code.substr(0, code.find('\n'))}) {
    const Json verdict = Command({"verify", "--json", run}).summary();
    EXPECT_EQ(verdict["ok"], true);
    EXPECT_EQ(verdict["standard"], true);
  }
}

TEST(FormerLevel13, IsStandardAsASavedRunButNotWithAnotherMapOrName) {
  const Game& game = game_named("supaplex");
  const Replay replay = must(parse_replay({"", fixture("former-maps/level-13.json")}));
  quartet::Run run(must(start_of(replay, game.rule_sets)));
  run.step(no_input);
  EXPECT_FALSE(is_altered(must(quartet::Run::load(run.save(0), game.rule_sets)), game));

  const supaplex::Level former = supaplex::level_of(run.simulation());
  ASSERT_NE(former.setup.rows, supaplex::campaign()[12].setup.rows);
  supaplex::Level eased = former;
  eased.setup.needed = 0;
  EXPECT_FALSE(game.is_standard(*supaplex::start_level(eased), {}));
  supaplex::Level renamed = former;
  renamed.setup.name = "first-spark";
  EXPECT_FALSE(game.is_standard(*supaplex::start_level(renamed), {}));
}

// A code leaves out what `Rules::tune` fills in. The seal covers the whole setup.
TEST(ReleasedCodes, OpenToTheSameInvadersSetups) {
  const Json all = Json::parse(fixture("codes/invaders-setups.json"));
  ASSERT_EQ(all.size(), 10);
  for (const auto& [name, each] : all.items()) {
    const Challenge challenge = checked(each["code"].get<std::string>());
    EXPECT_EQ(challenge.replay().value_or(Replay{}).seal, each["seal"].get<std::string>()) << name;
  }
}

TEST(RulesOption, DefaultsToTheNewestAndLeavesTheSummarysFieldsAlone) {
  const auto fields_of = [](const Json& summary) {
    std::vector<std::string> names;
    for (const auto& field : summary.items()) names.push_back(field.key());
    return names;
  };
  for (const Game* game : all_games()) {
    const std::string id(game->id());
    const Json newest = Command({"sim", id}).summary();
    EXPECT_EQ(newest["rules"], game->rule_sets.front()->latest_version);
    EXPECT_EQ(fields_of(Command({"sim", id, "--rules", "1"}).summary()), fields_of(newest));
  }
}

TEST(RulesOption, NamesTheVersionsThatExist) {
  for (const Game* game : all_games()) {
    const auto sim = [&](const char* rules) {
      return Command({"sim", std::string(game->id()), "--rules", rules});
    };
    EXPECT_EQ(sim("1").summary()["rules"], 1);
    EXPECT_EQ(sim("latest").summary()["rules"], game->rule_sets.front()->latest_version);
    for (const char* unknown : {"0", "99"}) {
      EXPECT_EQ(sim(unknown).status, 2);
      EXPECT_THAT(sim(unknown).errors, HasSubstr("the versions are: 1, "));
    }
    EXPECT_THAT(sim("new").errors,
                HasSubstr("--rules: expected a version's number or latest, not 'new'"));
  }
}

class ReleasedDataFolder : public testing::Test {
 protected:
  ReleasedDataFolder() {
    host.memory.files = released_files();
    host.clock = 1'798'274'400;  // The day of its daily challenges.
  }

  static bool is_genuine(const Replay& replay) {
    auto cursor = must(open_replay(all_games(), replay));
    while (cursor.index()) {
    }
    return !cursor.mismatch();
  }

  bool has_genuine_replay(const std::string& file) {
    const std::optional<Replay> replay = must(load_replay(host.storage(), file));
    return replay && is_genuine(*replay);
  }

  TestHost host;
};

TEST_F(ReleasedDataFolder, OpensWithItsSettingsAndIsNotChangedByALookAround) {
  const auto files = host.memory.files;
  {
    Player player(host);
    const Settings& settings = player.shell.context().settings();
    EXPECT_EQ(settings.music_volume, 4);
    EXPECT_FALSE(settings.shake);
    EXPECT_THAT(settings.controls.at(0).keys, ElementsAre(static_cast<int>(Key::x)));
    player.click("Daily");
    player.tap(Key::escape);
    player.click("Replays");
    player.tap(Key::right, 4);
    EXPECT_EQ(player.shell.context().notices.showing(), nullptr);
  }
  EXPECT_EQ(host.memory.files, files);
}

TEST_F(ReleasedDataFolder, KeepsEveryScoreWithItsReplay) {
  std::vector<std::int64_t> scores;
  for (const Game* game : all_games()) {
    std::vector<ScoreBoard> boards = game->boards;
    if (!boards.empty()) boards.push_back(daily_board(boards.front()));
    for (const ScoreBoard& board : boards) {
      const ScoreTable table = board.table.under_rules(1);
      for (const HighScore& entry : must(table.load(host.storage()))) {
        scores.push_back(entry.score);
        EXPECT_TRUE(has_genuine_replay(table.replay_file(entry))) << table.file();
      }
    }
  }
  EXPECT_THAT(scores, ElementsAre(2780, 3815, 4387, 40, 70, 40, 75, 72));
}

TEST_F(ReleasedDataFolder, KeepsSupaplexsWinsSlotsAndOwnLevel) {
  std::vector<Ticks> times;
  for (const auto& win : must(supaplex::load_progress(host.storage())).wins) {
    times.push_back(win.best_ticks);
    EXPECT_TRUE(has_genuine_replay(win.replay_file()));
  }
  EXPECT_THAT(times, ElementsAre(384, 388));
  for (const auto& [slot, hash] :
       {std::pair(1, "1cf35b59ba287a47"), std::pair(2, "ecb8c2bb6d9998b7")}) {
    const auto saved = must(supaplex::load_slot(host.storage(), slot));
    EXPECT_EQ(saved ? saved->run.simulation().hash() : "empty", hash);
  }
  EXPECT_EQ(
      Command({"verify", QUARTET_FIXTURES "/data-folder/supaplex/levels/level-001.txt"}).status, 0);
}

TEST_F(ReleasedDataFolder, ResumesEveryAutosaveUnderRulesOne) {
  std::vector<Ticks> lengths;
  for (const Game* game : all_games()) {
    for (const Autosave& saved : load_autosaves(host.storage(), game->rule_sets).runs) {
      {
        Player player(host);
        player.shell.open(continue_run(player.shell.context(), shown(*game), saved));
        player.hold(Key::left, 10);
      }
      const Replay replay =
          must(parse_json(host.memory.files.at(saved.file)).and_then(save_from_json)).replay;
      lengths.push_back(replay.result.ticks - 10);
      EXPECT_EQ(replay.rules, 1);
      EXPECT_TRUE(is_genuine(replay)) << saved.file;
    }
  }
  EXPECT_THAT(lengths, testing::UnorderedElementsAre(142, 481, 282, 470, 306, 515));
}

TEST(ReleasedContest, IsListedAndItsLinkGivesItItsRivalBack) {
  TestHost host;
  const std::string file = "supaplex/contests/33ec4c319b0f1c8f.json";
  host.memory.files[file] = fixture("v2/" + file);
  for (const char* name : {"Challenge · Campaign", "Challenge: Ann · Campaign"}) {
    Player player(host);
    player.tap(Key::enter);
    EXPECT_THAT(player.read(), testing::Contains(name));
    player.shell.handle(PasteEvent{fixture("v2/supaplex/contests/code.txt")});
    player.wait(1000);
    player.click("Continue");
  }
  EXPECT_EQ(host.storage().list("supaplex/", ".json"), std::vector{file});
}

TEST(SavesOfVersion3, KeepTheirRivalAndTheirLevelFile) {
  const auto purpose_in = [](const std::string& id) {
    const std::string text = fixture("v3/supaplex/kept/" + id + ".json");
    return must(parse_document(text, save_name("")).and_then(save_from_json)).purpose;
  };
  const Rival rival = purpose_in("6e3125da6bf27c60").rival.value_or(Rival{});
  EXPECT_EQ(rival.name, "Ann");
  EXPECT_EQ(rival.replay.value_or(Replay{}).result.outcome, Outcome::won);
  EXPECT_EQ(purpose_in("09f262c1bb33c1cd").level_file.bytes, fixture("classic/jumble.sp"));
}

}  // namespace
}  // namespace quartet
