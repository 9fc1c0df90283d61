#include "support/player.h"

namespace quartet {
namespace {

class ReducedMotion : public testing::Test {
 protected:
  ReducedMotion() { host.reduces_motion = true; }

  // Whether shake and flashing are on at the next start.
  std::pair<bool, bool> effects() {
    Player player(host);
    return {player.shell.context().settings().shake, player.shell.context().settings().flashing};
  }

  TestHost host;
};

TEST_F(ReducedMotion, TurnsShakeAndFlashingOffForAsLongAsTheSystemAsks) {
  EXPECT_EQ(effects(), std::pair(false, false));
  Player(host).shell.context().set_volumes(3, 4);
  EXPECT_EQ(effects(), std::pair(false, false));
  host.reduces_motion = false;
  EXPECT_EQ(effects(), std::pair(true, true));
}

TEST_F(ReducedMotion, GivesWayToThePlayersChoiceOfEachEffect) {
  {
    Player player(host);
    player.click("Settings");
    player.click("Accessibility");
    player.click("Screen shake");
  }
  EXPECT_EQ(effects(), std::pair(true, false));
}

TEST_F(ReducedMotion, AppliesToAnOlderFileThatHoldsTheDefaults) {
  host.memory.files["settings.json"] =
      R"({"format": "quartet-settings", "version": 1, "shake": true, "flashing": false})";
  EXPECT_EQ(effects(), std::pair(false, false));
  host.reduces_motion = false;
  EXPECT_EQ(effects(), std::pair(true, false));
}

}  // namespace
}  // namespace quartet
