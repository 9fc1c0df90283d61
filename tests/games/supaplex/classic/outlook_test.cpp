#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/classic/yard.h"
#include "run/simulation_of.h"
#include "support/command.h"
#include "support/scratch_folder.h"

namespace quartet::supaplex::classic {
namespace {

Outlook first_outlook_of(const std::string& text) {
  return scene_of(*start_level(level_in(text))).outlook;
}

TEST(ClassicOutlook, IsOpenWhileAWispsBlastCanSpreadThroughOtherObjects) {
  EXPECT_EQ(first_outlook_of("needed: 20\n#########\n#@%YYYY.E\n#########"), Outlook::open);
}

TEST(ClassicOutlook, CountsAnExitInTheFooterOnlyIfMurphyCanGetThere) {
  EXPECT_EQ(first_outlook_of("footer: 1 7\n###\n#@#\n#.#"), Outlook::open);
  EXPECT_EQ(first_outlook_of("footer: 1 7\n###\n#@#\n###"), Outlook::no_exit);
}

TEST(ClassicOutlook, NeverReopensOnRandomBoards) {
  for_any_seed([](Random& random) {
    for (int board = 0; board < 10; ++board) {
      classic::Setup setup = any_board(random);
      setup.footer.set_needed(random.below(30));
      SimulationPtr simulation = SimulationOf<Rules>::start(setup);
      bool was_hopeless = false;
      for (Input input; simulation->status().ticks < 150 && !simulation->is_decided();) {
        if (random.chance(15)) input = any_keys(random);
        simulation->step(code_of(input, all_fields));
        const bool is_hopeless = scene_of(*simulation).outlook != Outlook::open;
        RC_ASSERT(is_hopeless || !was_hopeless);
        was_hopeless = is_hopeless;
      }
    }
  });
}

TEST(SupaplexSummary, GivesTheOutlookUnderBothRuleSets) {
  const ScratchFolder scratch;
  for (const std::string header : {"", "ruleset: classic\n"}) {
    const auto outlook = [&](const std::string& row) {
      const std::string text = fmt::format("{}needed: 2\n######\n#{}#\n######\n", header, row);
      return Command({"sim", "supaplex", "--level", scratch.write("level", text)})
          .summary()["outlook"];
    };
    EXPECT_EQ(outlook("@**E"), "open");
    EXPECT_EQ(outlook("@**."), "no_exit");
    EXPECT_EQ(outlook("@*.E"), "too_few_electrons");
  }
}

}  // namespace
}  // namespace quartet::supaplex::classic
