#include "games/supaplex/classic/sample_files.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex::classic {
namespace {

class JoiningLevels : public testing::Test {
 protected:
  void expect_refusal(std::vector<std::string> arguments, const std::string& cause) {
    const auto before = scratch.names();
    arguments.insert(arguments.begin(), "convert");
    const Command command(arguments);
    EXPECT_EQ(command.status, 2);
    EXPECT_THAT(command.errors, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(command.errors, '\n'), 1);
    EXPECT_EQ(scratch.names(), before);
  }

  ScratchFolder scratch;
  std::string demo = scratch.write("demo.sp", sample_block() + sample_demo);
  std::string set = scratch.write("set.dat", sample_set(2));
};

TEST_F(JoiningLevels, KeepsTheirOrderAndTheirDemosInAnMpxFile) {
  const std::string replay = scratch.path("run.json");
  ASSERT_EQ(Command({"convert", demo, replay}).status, 0);
  EXPECT_EQ(Command({"convert", demo, set, replay, scratch.path("all.mpx")}).errors, "");
  const std::string played = sample_block() + sample_demo;
  EXPECT_EQ(contents_of(scratch.path("all.mpx")),
            sample_mpx({60, 24}, {played, sample_block({60, 24}, "-- ROOM 1 --"),
                                  sample_block({60, 24}, "-- ROOM 2 --"), played}));
}

TEST_F(JoiningLevels, LeavesDemosOutOfALevelSetAndSaysSoOnce) {
  const std::string own = scratch.write("own", "ruleset: classic\nauthor: Me\n####\n#@E#\n####");
  const Command command({"convert", set, demo, demo, own, scratch.path("all.d07")});
  EXPECT_EQ(command.status, 0);
  EXPECT_THAT(command.errors, testing::EndsWith("has no place for: demos, author\n"));
  const std::string joined = contents_of(scratch.path("all.d07"));
  EXPECT_EQ(joined.size(), 5 * sample_block().size());
  EXPECT_TRUE(joined.starts_with(sample_set(2) + sample_block() + sample_block()));
}

TEST_F(JoiningLevels, IsRefusedInOneLineThatNamesTheCause) {
  const std::string out = scratch.path("all.dat");
  expect_refusal({demo, set, scratch.path("a.sp")}, "a.sp: several inputs need a set");
  expect_refusal({demo, scratch.write("own.txt", "@E"), out},
                 "own.txt: only levels for the classic rules");
  expect_refusal({demo, scratch.write("open.txt", "ruleset: classic\n@E"), out},
                 "open.txt: its border has a gap");
  expect_refusal({demo, set, set, "--force"}, "would overwrite");
  expect_refusal({set, demo, out, "--level", "1"}, "--level chooses from one input");
}

TEST_F(JoiningLevels, LeavesOneInputItsRefusals) {
  expect_refusal({demo}, "OUT is required");
  expect_refusal({demo, scratch.path("a.dat")}, "it has a demo, and a level set holds none");
}

}  // namespace
}  // namespace quartet::supaplex::classic
