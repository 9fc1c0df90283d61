// Flies with a stick and with a drag, as a `Hand` does.

#include "games/quantum/bots/bot.h"
#include "games/quantum/model/game.h"
#include "run/code_text.h"
#include "run/share_code.h"
#include "support/hand.h"
#include "support/player.h"

namespace quartet::quantum {
namespace {

constexpr int minute = 60 * ticks_per_second;

// Exact steering makes more than a code can hold.
std::size_t code_length_of(const quartet::Run& run) {
  const auto code = code_of_run(run.replay(1'800'000'000), game().rule_sets, "Ann");
  return code ? code->size() : longest_code;
}

// The median length of the share code, and sums of the rest, over a minute on each of several
// seeds.
struct Minutes {
  std::size_t code_length = 0;
  std::int64_t distance = 0;
  std::int64_t motes = 0;
};

Minutes fly_minutes(Skill skill, Grip grip) {
  Minutes minutes;
  std::vector<std::size_t> lengths;
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    quartet::Run run(start<Rules>({seed}));
    const Pilot<Rules> mind = make_bot(profile_of(skill), seed);
    Hand hand(grip, seed);
    const auto& race = as<Rules>(run.simulation());
    while (!run.over() && race.state().tick < minute) {
      const Input input = hand.follow(mind(race.state()).value_or(Input{}), race.state());
      run.step(code_of(input, race.version()));
    }
    minutes.distance += run.status().score;
    minutes.motes += race.state().daring.motes;
    // A run that was lost early counts as if it had gone on in the same way.
    const std::size_t header = code_length_of(run.again());
    lengths.push_back(header + (code_length_of(run) - header) * minute / run.status().ticks);
  }
  std::ranges::sort(lengths);
  minutes.code_length = lengths[lengths.size() / 2];
  return minutes;
}

// About 240 characters of any code are its header.
TEST(QuantumHands, FillLittleMoreOfALinkWithAStickOrADragThanWithKeys) {
  const std::size_t keys = fly_minutes(Skill::novice, Grip::keys).code_length;
  for (const Grip grip : {Grip::stick, Grip::drag}) {
    EXPECT_LT(fly_minutes(Skill::novice, grip).code_length, keys * 3 / 2);
    EXPECT_LT(fly_minutes(Skill::careful, grip).code_length, 650);
  }
}

TEST(QuantumHands, DareAsFarWithAStickOrADragAsWithExactSteering) {
  const Minutes exact = fly_minutes(Skill::expert, Grip::exact);
  for (const Grip grip : {Grip::stick, Grip::drag}) {
    const Minutes stepped = fly_minutes(Skill::expert, grip);
    EXPECT_GT(stepped.distance, exact.distance * 93 / 100);
    EXPECT_GT(stepped.motes, exact.motes * 93 / 100);
    EXPECT_LT(stepped.code_length, 2000);
  }
}

}  // namespace
}  // namespace quartet::quantum
