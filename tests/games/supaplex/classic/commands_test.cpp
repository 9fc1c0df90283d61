#include "games/supaplex/classic/sample_files.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex::classic {
namespace {

class ClassicCommands : public testing::Test {
 protected:
  static Json sim(std::vector<std::string> options) {
    options.insert(options.begin(), {"sim", "supaplex"});
    return Command(options).summary();
  }

  ScratchFolder scratch;
  std::string demo = scratch.write("demo.SP", sample_block() + sample_demo);
};

TEST_F(ClassicCommands, PlayADemoAsTheBot) {
  const Json won = sim({"--level", demo, "--bot", "expert"});
  EXPECT_EQ(won["outcome"], "won");
  EXPECT_EQ(won["ruleset"], "classic");
  EXPECT_EQ(won["exit_frame"], 8);
  const Json lost =
      sim({"--level", scratch.write("short", sample_block() + "\x81\x24\xFF"), "--bot", "expert"});
  EXPECT_EQ(lost["outcome"], "lost");
  EXPECT_EQ(lost["ticks"], 4);
}

TEST_F(ClassicCommands, TakeAnyLevelOfAPack) {
  const std::string set = scratch.write("set", sample_set(3));
  EXPECT_EQ(sim({"--level", set})["level"], 1);
  EXPECT_EQ(sim({"--pack", set, "--level", "3"})["level"], 3);
  EXPECT_EQ(Command({"sim", "supaplex", "--pack", set, "--level", "4"}).errors,
            "quartet: --level: there are levels 1 to 3, not 4\n");
  EXPECT_EQ(Command({"sim", "bricks", "--pack", set}).errors, "quartet: bricks takes no --pack\n");
}

TEST_F(ClassicCommands, RefuseToWatchALevelThatHasNoDemo) {
  const Command command({"watch", scratch.write("bare.sp", sample_block())});
  EXPECT_EQ(command.status, 2);
  EXPECT_THAT(command.errors, HasSubstr("bare.sp: the level has no demo"));
}

TEST_F(ClassicCommands, SnapInScriptsAndMoves) {
  for (const char* script : {"7 snap right", "7 right snap", "7 snap right up"})
    EXPECT_THAT(sim({"--level", demo, "--script", scratch.write("s", script)})["grid"][1].dump(),
                HasSubstr("#@.E"));
  EXPECT_EQ(sim({"--level", demo, "--moves", "sr r r"})["outcome"], "won");
}

TEST_F(ClassicCommands, SolveWithSnapsDisksAndPorts) {
  const std::string level = scratch.write(
      "a", "ruleset: classic\n##########\n#@$>..C.E#\n####..####\n####.#####\n##########");
  const std::string moves = Command({"solve", level}).out;
  EXPECT_EQ(sim({"--level", level, "--moves", moves})["outcome"], "won");
}

TEST_F(ClassicCommands, VerifyAFolderInOrderAndPassOverWhatIsNoDemo) {
  std::filesystem::create_directory(scratch.path("more"));
  scratch.write("more/set.mpx",
                sample_mpx({9, 4}, {sample_block({9, 4}), sample_block({9, 4}) + "\x81\x24\xFF"}));
  scratch.write("notes.txt", "Read me");
  scratch.write("other.json", "{}");
  scratch.write("z.sp", "");
  const Command plain({"verify", scratch.path()});
  EXPECT_EQ(plain.status, 2);
  EXPECT_THAT(plain.out,
              testing::ContainsRegex("demo.SP: ok: .*\n.*set.mpx, level 2: FAILED: .*\nTotal: 1 "
                                     "ok, 1 failed, 1 unreadable, 2 with nothing to check\n"));
  EXPECT_THAT(plain.errors, HasSubstr("z.sp"));
}

TEST_F(ClassicCommands, VerifyAsJsonAndAgreeOnADemoAndItsReplay) {
  const Json line = Command({"verify", "--json", demo}).summary();
  EXPECT_EQ(line["file"], demo);
  EXPECT_EQ(line["ok"], true);
  EXPECT_EQ(line["exit_frame"], 8);
  ASSERT_EQ(Command({"convert", demo, scratch.path("run.json")}).status, 0);
  EXPECT_EQ(Command({"verify", "--json", scratch.path("run.json")}).summary()["board_hash"],
            line["board_hash"]);
}

TEST_F(ClassicCommands, FindTheSetOfAnOldStyleDemoBesideIt) {
  const std::string old = scratch.write("DEMO0.BIN", "\2\x84\xFF");
  EXPECT_EQ(Command({"verify", old}).status, 2);
  scratch.write("levels.dat", sample_set(2));
  EXPECT_EQ(Command({"verify", "--json", old}).summary()["level"], 2);
  EXPECT_EQ(sim({"--level", old, "--bot", "expert"})["outcome"], "won");
}

TEST_F(ClassicCommands, ConvertThroughEveryFormatAndBack) {
  std::string from = demo;
  for (const char* name : {"a.txt", "b.MPX", "c.json", "d.sp"}) {
    const Command command({"convert", std::exchange(from, scratch.path(name)), scratch.path(name)});
    EXPECT_EQ(command.errors, "") << name;
  }
  EXPECT_EQ(contents_of(from), contents_of(demo));
}

TEST_F(ClassicCommands, ConvertOneLevelOfASetAndRefuseWhatDoesNotFit) {
  const std::string set = scratch.write("set", sample_set(3));
  EXPECT_THAT(Command({"convert", set, scratch.path("a.sp")}).errors,
              HasSubstr("choose one with --level"));
  EXPECT_THAT(Command({"convert", set, scratch.path("a.png")}).errors,
              HasSubstr("the extension must be"));
  EXPECT_THAT(Command({"convert", demo, demo}).errors, HasSubstr("would overwrite"));
  EXPECT_FALSE(scratch.names().contains("a.sp"));
  EXPECT_EQ(Command({"convert", set, scratch.path("a.sp"), "--level", "2"}).status, 0);
  EXPECT_EQ(contents_of(scratch.path("a.sp")), sample_set(3).substr(1536, 1536));
  EXPECT_THAT(Command({"convert", scratch.write("b", "ruleset: classic\nauthor: Me\n@E"),
                       scratch.path("b.mpx")})
                  .errors,
              HasSubstr("no place for: author"));
}

TEST_F(ClassicCommands, ImportManyFilesAndEachOnlyOnce) {
  const Command command({"import", demo, scratch.write("copy", contents_of(demo)),
                         scratch.write("cut", "MPX "), "--data-dir", scratch.path("data")});
  EXPECT_EQ(command.status, 2);
  const auto names = scratch.names();
  EXPECT_EQ(
      std::ranges::count_if(names, [](const std::string& name) { return name.ends_with(".pack"); }),
      1);
}

}  // namespace
}  // namespace quartet::supaplex::classic
