#include "games/supaplex/classic/yard.h"

namespace quartet::supaplex::classic {
namespace {

TEST(ClassicMurphy, TakesEightFramesForAStepAndLeavesATrailUntilTheLast) {
  Yard yard({"@:."});
  EXPECT_THAT(yard.hold(Keys::right, 7).rows(), ElementsAre("~@."));
  EXPECT_THAT(yard.hold(Keys::right).rows(), ElementsAre(".@."));
  EXPECT_THAT(yard.hold(Keys::right).rows(), ElementsAre(".~@"));
}

TEST(ClassicMurphy, CountsAnInfotronOnTheLastFrameOfTheStep) {
  Yard yard({"@*"});
  EXPECT_EQ(yard.hold(Keys::right, 7).state.collected, 0);
  EXPECT_EQ(yard.wait(1).state.collected, 1);
}

TEST(ClassicMurphy, EatsABaseToTheLeftInThePhaseOfAPlainStep) {
  EXPECT_EQ(Yard({":@"}).hold(Keys::left).at({0, 0}).phase, phase::murphy::stepping.left);
}

TEST(ClassicMurphy, LeavesATrailOfKindBaseAboveAnInfotron) {
  EXPECT_EQ(Yard({"@", "*"}).hold(Keys::down).at({0, 0}), marker::murphy_trail_above_infotron);
}

TEST(ClassicMurphy, EatsAMovingInfotronOnlyGoingDown) {
  EXPECT_EQ(Yard({"@", "*", "."})
                .put({0, 1}, {Kind::infotron, phase::stone::tipping})
                .play("D")
                .state.collected,
            1);
  EXPECT_THAT(
      Yard({"@*", "#."}).put({1, 0}, {Kind::infotron, phase::stone::tipping}).play("R").blasts(),
      ElementsAre(Point{1, 0}, Point{0, 0}));
}

TEST(ClassicMurphy, WinsOnTheFrameHeMovesAgainstTheExitWithEnough) {
  Yard yard({"E@*"});
  EXPECT_EQ(yard.hold(Keys::left).state.outcome, Outcome::playing);
  EXPECT_EQ(yard.play("RLL").state.outcome, Outcome::won);
  EXPECT_EQ(yard.state.tick, 18);
  EXPECT_THAT(yard.rows(), ElementsAre("E@."));
}

TEST(ClassicMurphy, NeedsTheInfotronsOfTheLevelModulo256) {
  EXPECT_EQ(Yard({std::string(258, '*')}).state.needed, 2);
  EXPECT_EQ(Yard({"***"}, "needed: 2").state.needed, 2);
}

TEST(ClassicMurphy, FetchesARedDiskInNineFramesToTheRightAndEightOtherwise) {
  EXPECT_EQ(Yard({"@$"}).play("R").state.tick, 9);
  EXPECT_EQ(Yard({"$@"}).play("L").state.tick, 8);
  Yard yard({"$", "@"});
  EXPECT_THAT(yard.hold(Keys::up, 7).rows(), ElementsAre("$", "@"));
  EXPECT_THAT(yard.wait(1).rows(), ElementsAre("@", "."));
  EXPECT_EQ(yard.state.red_disks, 1);
}

TEST(ClassicMurphy, SnapsAnInfotronInSevenFramesAndTheRestInEight) {
  Yard yard({":@*", "#$#"});
  EXPECT_EQ(yard.play("SR").state.tick, 7);
  EXPECT_EQ(yard.play("SL").state.tick, 15);
  EXPECT_EQ(yard.play("SD").state.tick, 23);
  EXPECT_THAT(yard.rows(), ElementsAre(".@.", "#.#"));
  EXPECT_EQ(yard.state.collected + yard.state.red_disks, 2);
}

TEST(ClassicMurphy, KeepsWhatHeSnapsThoughItIsDestroyedMeanwhile) {
  EXPECT_EQ(Yard({"@*"}).hold(Keys::snap_right).put({1, 0}, {Kind::flame}).wait(6).state.collected,
            1);
}

TEST(ClassicMurphy, SnapsAtAnEnemyInSafety) {
  EXPECT_THAT(Yard({"@S"}).put({1, 0}, {Kind::snik_snak, 1}).hold(Keys::snap_right).blasts(),
              IsEmpty());
}

TEST(ClassicMurphy, PushesAZonkSidewaysInSixteenFramesAndNeverUp) {
  Yard yard({"@O."});
  EXPECT_THAT(yard.hold(Keys::right, 15).rows(), ElementsAre("@O~"));
  EXPECT_THAT(yard.wait(1).rows(), ElementsAre(".@O"));
  EXPECT_THAT(Yard({".", "O", "@"}).hold(Keys::up, 20).rows(), ElementsAre(".", "O", "@"));
}

TEST(ClassicMurphy, GivesUpAPushIfTheKeyIsLetGoWhileHeLeans) {
  EXPECT_THAT(Yard({"@O."}).hold(Keys::right, 7).wait(20).rows(), ElementsAre("@O."));
  EXPECT_THAT(Yard({"@O."}).hold(Keys::right, 8).wait(20).rows(), ElementsAre(".@O"));
}

TEST(ClassicMurphy, PushesAYellowDiskAnyWay) {
  EXPECT_THAT(Yard({".", "Y", "@"}).play("U").rows(), ElementsAre("Y", "@", "."));
  EXPECT_THAT(Yard({"@", "Y", ".", "."}).play("D..").rows(), ElementsAre(".", "@", "Y", "."));
}

TEST(ClassicMurphy, PushesAnUnsupportedZonkOnlyToTheLeft) {
  EXPECT_EQ(Yard({"@O.", "#.#"}, "zonks: frozen").play("R").murphy(), (Point{0, 0}));
  EXPECT_EQ(Yard({".O@", "#.#"}, "zonks: frozen").play("L").murphy(), (Point{1, 0}));
}

TEST(ClassicMurphy, BringsBackAZonkThatIsDestroyedWhileHePushesIt) {
  const auto after_flame_in = [](int frame) {
    return Yard({".O@"}).hold(Keys::left, frame).put({1, 0}, {Kind::flame}).wait(20).rows();
  };
  EXPECT_THAT(after_flame_in(3), ElementsAre(".O@"));
  EXPECT_THAT(after_flame_in(9), ElementsAre("O@."));
}

TEST(ClassicMurphy, PushesAZonkOnToASnikSnakWithABlastAtOnceButNotOnToAnElectron) {
  EXPECT_THAT(
      Yard({"@O.", "##S"}).put({2, 0}, blank).put({2, 1}, {Kind::snik_snak, 5}).play("R").blasts(),
      ElementsAre(Point{2, 1}, Point{0, 0}));
  EXPECT_THAT(
      Yard({"@O.", "##%"}).put({2, 0}, blank).put({2, 1}, {Kind::electron, 5}).play("R").blasts(),
      IsEmpty());
}

TEST(ClassicMurphy, GivesAnOrangeDiskAFramesStartOnlyToTheRight) {
  EXPECT_EQ(Yard({"@!.", "##."}).play("R").at({2, 0}).phase, phase::disk::tipping + 1);
  EXPECT_EQ(Yard({".!@", ".##"}).play("L").at({0, 0}).phase, phase::disk::tipping);
}

TEST(ClassicMurphy, IsNotHurtByWhatLandsOnHimWhileHePushesSideways) {
  EXPECT_THAT(Yard({"O##", ".##", "@O."}).hold(Keys::right, 12).blasts(), IsEmpty());
}

TEST(ClassicMurphy, PassesAPortOnlyTheWayThatItPointsAndOnlyIntoABlankCell) {
  EXPECT_THAT(Yard({"@>."}).play("R").rows(), ElementsAre(".>@"));
  EXPECT_THAT(Yard({"@<."}).play("R").rows(), ElementsAre("@<."));
  EXPECT_THAT(Yard({"@|."}).play("R").rows(), ElementsAre("@|."));
  EXPECT_THAT(Yard({"@-:"}).play("R").rows(), ElementsAre("@-:"));
  EXPECT_THAT(Yard({".", "+", "@"}).play("U").rows(), ElementsAre("@", "+", "."));
}

TEST(ClassicMurphy, ComesOutOfAPortEvenIntoAFlame) {
  EXPECT_THAT(Yard({"@>."}).hold(Keys::right).put({2, 0}, {Kind::flame}).wait(7).rows(),
              ElementsAre(".>@"));
}

TEST(ClassicMurphy, SetsAllThreeSwitchesAtASpecialPortThatHasARecord) {
  Yard yard({"@R.R."}, "zonks: frozen\nport: 3 2 gravity frozen-enemies");
  EXPECT_EQ(yard.play("R").state.switches, (Switches{true, false, true}));
  EXPECT_EQ(yard.play("R").state.switches, (Switches{true, false, true}));
}

TEST(ClassicMurphy, ReadsOnlyTheFirstTenRecordsOfPorts) {
  EXPECT_EQ(Yard({"@"}, "footer: 31 200").state.ports.size(), 10);
}

TEST(ClassicMurphy, FallsUnderGravityWhateverHePressesButCanEatABase) {
  EXPECT_EQ(Yard({"@.", ".#"}, "gravity: on").play("R").murphy(), (Point{0, 1}));
  EXPECT_EQ(Yard({"@:", ".#"}, "gravity: on").play("R").murphy(), (Point{1, 0}));
  EXPECT_EQ(Yard({"@:", ".#"}, "gravity: on").play("SR").murphy(), (Point{0, 1}));
}

TEST(ClassicMurphy, HangsOnToAPortAboveHim) {
  EXPECT_EQ(Yard({"^", "@", "."}, "gravity: on").wait(20).murphy(), (Point{0, 1}));
  EXPECT_EQ(Yard({"v", "@", "."}, "gravity: on").wait(20).murphy(), (Point{0, 2}));
}

TEST(ClassicMurphy, PlantsInSixtyFiveFramesAndOnlyAfterAFrameWithNoKey) {
  Yard yard({"@$."});
  EXPECT_EQ(yard.play("R").hold(Keys::space, 100).state.red_disks, 1);
  EXPECT_EQ(yard.wait(1).hold(Keys::space, 63).wait(2).state.red_disks, 1);
  EXPECT_EQ(yard.hold(Keys::space, 64).state.red_disks, 1);
  EXPECT_EQ(yard.wait(1).state.red_disks, 0);
}

TEST(ClassicMurphy, DoesNotTakeAMeaninglessCodeForNoKey) {
  EXPECT_EQ(Yard({"@$."}).play("R5XA").hold(Keys::space, 70).state.red_disks, 1);
}

TEST(ClassicMurphy, IsOnlyBlockedByAnEnemyThatFacesUpAndByANewFlame) {
  EXPECT_THAT(Yard({"@S"}).hold(Keys::right).blasts(), IsEmpty());
  EXPECT_THAT(Yard({"@."}).put({1, 0}, {Kind::flame}).hold(Keys::right).blasts(), IsEmpty());
  EXPECT_THAT(Yard({"@."}).put({1, 0}, {Kind::flame, 1}).hold(Keys::right).blasts(),
              ElementsAre(Point{1, 0}, Point{0, 0}));
}

TEST(ClassicMurphy, PutsOutAPlainFlameThatIsHalfOver) {
  EXPECT_THAT(Yard({"@."}).put({1, 0}, {Kind::flame, phase::flame::fading}).play("R").rows(),
              ElementsAre(".@"));
}

TEST(ClassicMurphy, DiesInAClaimButNotAtAHoldOrAZonkThatRollsAway) {
  for (const Cell deadly :
       {marker::roll_claim, marker::fall_claim, marker::enemy_trail.up, marker::orange_disk_claim,
        Cell{Kind::zonk, phase::stone::leaning_left}})
    EXPECT_FALSE(Yard({"@."}).put({1, 0}, deadly).hold(Keys::right).state.murphy_alive());
  for (const Cell safe :
       {marker::hold, marker::roll_tail, Cell{Kind::zonk, phase::stone::leaning_right},
        Cell{Kind::zonk, phase::stone::tipping}})
    EXPECT_TRUE(Yard({"@."}).put({1, 0}, safe).hold(Keys::right).state.murphy_alive());
}

TEST(ClassicMurphy, LosesSixtyFourFramesAfterHisDeath) {
  Yard yard({"@B"});
  EXPECT_TRUE(Rules::is_decided(yard.hold(Keys::right).state));
  EXPECT_EQ(yard.wait(62).state.outcome, Outcome::playing);
  EXPECT_EQ(yard.wait(1).state.outcome, Outcome::lost);
}

TEST(ClassicMurphy, DiesWithADummy) {
  Yard yard({"@.#O", "###.", "###@"});
  EXPECT_FALSE(yard.wait(10).state.murphy_alive());
}

TEST(ClassicMurphy, SurvivesHisOwnBlastAsHeComesOutOfAPortAndCanStillWin) {
  Yard yard({"@>.E"});
  yard.hold(Keys::right, 7).state.is_doomed = true;
  EXPECT_THAT(yard.hold(Keys::right).blasts(), ElementsAre(Point{0, 0}));
  EXPECT_EQ(yard.hold(Keys::right).state.outcome, Outcome::won);
}

TEST(ClassicMurphy, LosesOnTheFrameAfterADemosLast) {
  EXPECT_EQ(Yard({"@"}).hold(Keys::demo_over).state.outcome, Outcome::lost);
}

}  // namespace
}  // namespace quartet::supaplex::classic
