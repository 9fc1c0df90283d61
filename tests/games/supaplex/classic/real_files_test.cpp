#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/classic/sample_files.h"
#include "games/supaplex/classic/yard.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/packs.h"
#include "hosts/sdl/files.h"
#include "store/replays.h"
#include "support/command.h"
#include "support/player.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex::classic {
namespace {

const std::string small_room = "\n#####\n#@*E#\n#####\n";

class RealFiles : public testing::Test {
 protected:
  Command import(const std::string& name, const std::string& bytes) {
    return Command({"import", scratch.write(name, bytes), "--data-dir", scratch.path("data")});
  }
  // The bytes of the file that is made, or else the complaint.
  std::string converted(const std::string& bytes, const std::string& extension) {
    const std::string target = scratch.path(fmt::format("{}.{}", ++count, extension));
    const Command command({"convert", scratch.write("in", bytes), target});
    return command.status == 0 ? contents_of(target) : command.errors;
  }
  static void drop(Player& player, const std::string& name, const std::string& bytes) {
    player.shell.handle(FileEvent{TextFile{name, bytes}});
  }

  ScratchFolder scratch;
  TestHost host;
  int count = 0;
};

TEST_F(RealFiles, ASetOpensWithARemarkOnItsSpareBytesAndKeepsThem) {
  const std::string set = sample_set(3) + std::string(1440, '\6');
  EXPECT_THAT(import("LEVELS.D93", set).out,
              AllOf(HasSubstr("spare bytes passed over: 1440"), HasSubstr("levels: 3,")));
  EXPECT_EQ(converted(set, "dat"), set);
  Player player(host);
  drop(player, "LEVELS.D93", set);
  EXPECT_TRUE(player.sees("ROOM 1"));
}

TEST_F(RealFiles, AnMpxBlockOfLengthZeroEndsWithItsFooter) {
  const std::string mpx = sample_mpx({5, 3}, {sample_block({5, 3})}).replace(16, 4, 4, '\0');
  EXPECT_THAT(converted(mpx, "txt"), testing::EndsWith(small_room));
}

TEST_F(RealFiles, AnOldDemoPlaysOnTheKeptSetThatItWinsOn) {
  const std::string demo = "\2\x84\xFF";
  Player player(host);
  drop(player, "DEMO0.BIN", demo);
  EXPECT_TRUE(player.sees("This file cannot be opened."));
  std::string other = sample_set(3);
  other[1536 + 63] = '\6';
  must(import_pack(host.storage(), {"ANOTHER.DAT", other}));
  drop(player, "LEVELS.DAT", sample_set(3));
  drop(player, "DEMO0.BIN", demo);
  player.wait(60);
  EXPECT_TRUE(player.sees("Won"));
  EXPECT_EQ(Command({"import", scratch.write("DEMO0.BIN", demo),
                     scratch.write("x.dat", sample_set(3)), "--data-dir", scratch.path("data")})
                .status,
            0);
}

TEST_F(RealFiles, ThoseBesideASetAreRefusedButNoLevelIsForItsName) {
  std::string players(2560, '\0');
  players.replace(0, 8, "     ONE").replace(11, 3, "\3\1\1");
  for (const auto& [name, bytes, cause] : std::vector<std::array<std::string, 3>>{
           {"PLAYER.LST", players, "list of players"},
           {"player.l07", players, "list of players"},
           {"SAVEGAME.SAV", players, "saved game"},
           {"one.nsp", std::string(2000, '\0'), "another game's demo"},
           {"renamed", "BTS0" + std::string(2000, '\0'), "another game's demo"}}) {
    EXPECT_THAT(import(name, bytes).errors, HasSubstr(cause));
    Player player(host);
    drop(player, name, bytes);
    EXPECT_THAT(player.read(), Contains(StartsWith(name + ": it is")));
    EXPECT_EQ(import(name, sample_block()).status, 0) << name;
  }
  EXPECT_EQ(import("player.sp", std::string(1536, '\0')).status, 0);
}

TEST_F(RealFiles, AnOldTitleIsReadInTheCodePageOfThePlayersLanguageAndWrittenBackAsItWas) {
  const std::string sp = sample_block({60, 24}, "\xCF\xE5\xF0 one");
  for (const auto& [language, title] : {std::pair("ru", "Пер one"), std::pair("tr", "Ïåğ one")}) {
    Player player(host, find_language(language));
    drop(player, "a.sp", sp);
    EXPECT_TRUE(player.sees(title));
  }
  const std::string with_demo = sp + sample_demo;
  for (const char* format : {"txt", "mpx", "json"})
    EXPECT_EQ(converted(converted(with_demo, format), "sp"), with_demo) << format;
}

TEST_F(RealFiles, ATitleAndAnAuthorAreExportedInTheOriginalsCapitals) {
  const Level level = level_in("title: Щит ığ é z\nauthor: Çağrı Ёж\nsolution: RR" + small_room);
  const std::string bytes = must(export_of(level, ExportFormat::sp, languages.front())).bytes;
  EXPECT_EQ(bytes.substr(1446, 23), "SHCHIT IG E Z          ");
  EXPECT_THAT(bytes, testing::EndsWith("CAGRI EZH\xFF"));
}

TEST_F(RealFiles, ConvertSaysWhenATitleHasNoLatinForm) {
  const auto errors_for = [&](const std::string& title) {
    const std::string file =
        scratch.write("a.txt", "ruleset: classic\ntitle: " + title + small_room);
    return Command({"convert", file, scratch.path("a.sp"), "--force"}).errors;
  };
  EXPECT_THAT(errors_for("李明"), HasSubstr("some of the title's characters"));
  EXPECT_EQ(errors_for("Nguyễn?"), "");
}

TEST_F(RealFiles, RefusalsNameAFolderAndABackupAsWhatTheyAre) {
  const std::string one = scratch.write("ONE.sp", sample_block());
  std::filesystem::create_directory(path_of(scratch.path("folder.sp")));
  EXPECT_THAT(Command({"convert", one, scratch.path("folder.sp")}).errors,
              Not(HasSubstr("--force")));
  EXPECT_THAT(Command({"verify", scratch.write("b.json", fixture("v2/backup.json"))}).errors,
              HasSubstr("quartet-backup"));
}

TEST_F(RealFiles, ConvertFitsASmallLevelAsTheEditorDoesOrNamesTheGapInItsBorder) {
  const std::string text = "ruleset: classic\ntitle: Шар one" + small_room;
  EXPECT_EQ(converted(text, "sp"), sample_block({60, 24}, "SHAR ONE").replace(1445, 1, " "));
  EXPECT_THAT(converted(replaced(text, "#@", ".@"), "sp"), HasSubstr("its border has a gap"));
}

TEST_F(RealFiles, ConvertWritesNoTextThatItCannotReadBack) {
  Level level = level_in(small_room);
  level.setup.titles = {{"", "Two\nlines"}};
  const std::string replay = print_replay(quartet::Run(start_level(level)).replay(0));
  EXPECT_THAT(converted(replay, "txt"), HasSubstr("it would not read back"));
}

TEST_F(RealFiles, NoCommandWritesOverASetUnlessConvertIsForced) {
  const std::string set = scratch.write("LEVELS.DAT", sample_set(3));
  const std::string one = scratch.write("ONE.sp", sample_block());
  const std::string text = scratch.write("mine.txt", "title: Broken\n#x@#\n");
  EXPECT_THAT(Command({"convert", one, set}).errors, HasSubstr("add --force"));
  for (const char* option : {"--record", "--screenshot"}) {
    for (const std::string& file : {set, text})
      EXPECT_EQ(Command({"sim", "bricks", option, file}).status, 2);
    for (int time = 0; time < 2; ++time)
      EXPECT_EQ(Command({"sim", "bricks", option, scratch.path("out")}).status, 0);
  }
  EXPECT_EQ(contents_of(set), sample_set(3));
  EXPECT_EQ(Command({"convert", one, set, "--force"}).status, 0);
  EXPECT_EQ(contents_of(set), sample_block());
}

}  // namespace
}  // namespace quartet::supaplex::classic
