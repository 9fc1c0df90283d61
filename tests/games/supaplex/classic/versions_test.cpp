#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/model/par_times.h"
#include "run/share_code.h"
#include "store/autosaves.h"
#include "store/replays.h"
#include "support/command.h"
#include "support/play_throughs.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex {
namespace {

TEST(ClassicRulesOne, AWinThatOnlyTheyAllowVerifiesButIsNotExportedAsADemo) {
  const std::string replay = QUARTET_FIXTURES "/classic/wins-under-rules-1.json";
  const ScratchFolder scratch;
  EXPECT_EQ(Command({"verify", replay}).status, 0);
  EXPECT_THAT(Command({"convert", replay, scratch.path("a.mpx")}).errors,
              HasSubstr("would not win as a demo"));
  EXPECT_THAT(scratch.names(), IsEmpty());
}

TEST(ClassicRulesOne, AWinKeepsItsTimeItsMedalAndItsGhost) {
  TestHost host;
  Player player(host);
  const Level& level = *bundled_level("school/heavy-going");
  const auto picture_after_a_second = [&] {
    open_play(player, shown(game()).play(player.shell.context(), quartet::Run(start_level(level))));
    player.tap(Key::t);
    player.wait(ticks_per_second);
    player.read();
    return player.shell.picture();
  };
  const Canvas alone = picture_after_a_second();

  quartet::Run old(classic_adapter().start(level, 1));
  const InputSource solution = classic_adapter().play_moves(level.solution);
  while (!old.over()) old.step(solution(old.simulation()).value_or(no_input));
  host.memory.files["supaplex/pack-progress/school.json"] = fmt::format(
      R"({{"format": "quartet-supaplex-progress", "version": 2,
           "wins": {{"level": ["school/heavy-going"], "best_ticks": [{}], "help": [0]}}}})",
      old.status().ticks);
  must(store_replay(host.storage(), "supaplex/packs/school/heavy-going.json", old.replay(0)));
  EXPECT_EQ(medal_of(level.setup, must(load_progress(host.storage(), "school"))), Medal::gold);
  EXPECT_FALSE(picture_after_a_second() == alone);
}

TEST(ClassicRulesOne, AContestOnASharedLevelCanStillBeContinued) {
  TestHost host;
  const std::string text = "ruleset: classic\n@:E";
  quartet::Run old(must(game().start({.level_file = TextFile{"", text}, .rules = 1})),
                   {Origin::practice});
  const std::string id = hash_of_bytes(old.simulation().hash() + text);
  old.step(no_input);
  must(Autosaver(host.storage(), game().rule_sets, id)
           .save(old.save(0), Autosaver::WriteMode::wait_for_disk));
  host.memory.files = {{"supaplex/contests/" + id + ".json", host.memory.files.begin()->second}};
  Player player(host);
  player.shell.handle(PasteEvent{must(code_of_level("supaplex", text, ""))});
  EXPECT_TRUE(player.sees("Continue"));
}

}  // namespace
}  // namespace quartet::supaplex
