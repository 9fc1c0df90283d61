#include "games/supaplex/classic/yard.h"
#include "games/supaplex/rules/classic/actors.h"
#include "support/command.h"

namespace quartet::supaplex::classic {
namespace {

State open_board(const std::string& text) { return Rules::start(setup_of(level_in(text))); }

State after(State state, const std::string& moves) {
  make_moves(state, moves);
  return state;
}

Point place_of_murphy(const State& state) { return state.board.place_of(state.murphy); }

TEST(ClassicBoard, TurnsChipHalvesDecorationsAndTile241IntoWhatPlayKnows) {
  EXPECT_THAT(Yard({"[]MW0123456789R??"}, "tile: 17 2 241 77").rows(),
              ElementsAre(std::string("CCCC##########>X") + glyph_of(Kind{77})));
}

TEST(ClassicBoard, KillsAtOnceIfThereIsNoMurphy) {
  EXPECT_EQ(after(open_board("...\n..."), "64.").outcome, Outcome::lost);
}

TEST(ClassicBoard, JoinsTheEndOfARowToTheStartOfTheNext) {
  EXPECT_EQ(place_of_murphy(after(open_board("###\n#.@\n.##\n###"), "R")), (Point{0, 2}));
}

TEST(ClassicBoard, GivesNoTurnsToItsTopAndBottomRows) {
  const State start = open_board("OO@\n...\n...");
  EXPECT_EQ(after(start, "...").board, start.board);
}

TEST(ClassicBoard, HasItsFooterBelowItAndTheOriginalsMemoryAbove) {
  const State walked = after(open_board("title: X\n@........."), "D");
  EXPECT_EQ(place_of_murphy(walked), (Point{0, 1}));
  EXPECT_EQ(walked.board[walked.board.end() + 6], Cell{Kind{'X'}});
  EXPECT_EQ(walked.board[walked.board.first() - 72], Cell{Kind::flame});
}

TEST(ClassicBoard, LosesOnceMurphyWalksBeyondThatMemory) {
  EXPECT_EQ(after(open_board(std::string(199, '.') + '@'), "D").outcome, Outcome::lost);
}

TEST(ClassicBoard, LetsABlastDestroyKindSixInAnotherPhaseAndLightsNoFuseOutside) {
  State state = open_board("@");
  Events events;
  const int odd_hardware = state.board.first() - 163;
  blast(state, odd_hardware + 1, events);
  EXPECT_EQ(state.board[odd_hardware].kind, Kind::flame);
  light(state, {odd_hardware, 5});
  EXPECT_THAT(state.fuses, IsEmpty());
}

TEST(ClassicBoard, IsSafeInItsMostExtremeShapes) {
  Random random(1);
  for (const Size size :
       {Size{1, 1}, Size{1, most_cells}, Size{most_cells, 1}, Size{1024, 10}, Size{256, 256}}) {
    for (const int cell : {0, size.area() - 1}) {
      classic::Setup setup{.size = size, .tiles = std::vector<Kind>(size.area())};
      setup.tiles[cell] = Kind::murphy;
      State state = Rules::start(setup);
      Events events;
      for (int frame = 0; frame < 200; ++frame) Rules::step(state, any_keys(random), events);
      EXPECT_EQ(error_of(Rules::check(state)), "no error");
    }
  }
}

// A frame as the original runs it: every object is listed, and each gets its turn.
void step_by_plain_scan(State& state, Keys keys, Events& events) {
  if (state.outcome != Outcome::playing) return;
  const bool had_murphy = begin_frame(state, keys, events);
  std::vector<std::pair<int, Kind>> listed;
  for (int cell = state.board.first_with_turns(); cell < state.board.end_of_turns(); ++cell) {
    if (takes_turns(state.board[cell].kind)) listed.emplace_back(cell, state.board[cell].kind);
  }
  for (const auto& [cell, kind] : listed) {
    if (state.board[cell].kind == kind) take_turn(state, cell, events);
  }
  end_frame(state, keys, had_murphy, events);
}

TEST(ClassicAgenda, PlaysExactlyAsAPlainScanOfEveryCellDoes) {
  for_any_seed([](Random& random) {
    for (int board = 0; board < 6; ++board) {
      State quick = Rules::start(any_board(random));
      State plain = quick;
      Input input;
      for (int frame = 0; frame < 250 && quick.outcome == Outcome::playing; ++frame) {
        if (random.chance(15)) input = any_keys(random);
        quick.countdown = plain.countdown =
            std::min(quick.countdown, 1) * closing_frames;  // Goes on after his death.
        Events quick_events;
        Events plain_events;
        Rules::step(quick, input, quick_events);
        step_by_plain_scan(plain, input.keys, plain_events);
        RC_ASSERT(quick_events == plain_events &&
                  hash_of_board(quick.board) == hash_of_board(plain.board));
      }
      RC_ASSERT(quick == plain);
    }
  });
}

TEST(ClassicAgenda, GivesATurnInTheSameFrameToAStoneThatAnEarlierObjectWakes) {
  // The enemy wipes its trail in its seventh frame, and the zonk after it in order rolls at once.
  Yard yard({"S..", "#.O", "#.C"});
  yard.put({0, 0}, blank)
      .put({1, 0}, {Kind::snik_snak, phase::enemy::walking.up})
      .put({1, 1}, marker::enemy_trail.up);
  EXPECT_EQ(yard.wait(6).at({2, 1}).phase, at_rest);
  EXPECT_EQ(yard.wait(1).at({2, 1}).phase, phase::stone::leaning_left + 1);
}

TEST(ClassicRecordedRun, EndsOnItsPinnedHash) {
  const Json pinned = Json::parse(fixture("classic/run.json"));
  const std::string folder = QUARTET_FIXTURES "/classic/";
  const Json summary = Command({"sim", "supaplex", "--rules", "1", "--level", folder + "jumble.txt",
                                "--script", folder + "script.txt"})
                           .summary();
  for (const char* name : {"ticks", "hash", "board_hash"})
    EXPECT_EQ(summary[name], pinned[name]) << name;
  for (const char* file : {"jumble.json", "switch.mpx", "jumble-rules-2.json",
                           "wins-under-rules-1.json", "loses-under-rules-2.json"})
    EXPECT_EQ(Command({"verify", folder + file}).status, 0) << file;
}

}  // namespace
}  // namespace quartet::supaplex::classic
