// Flies with a stick and with a drag as a hand does: late, in curves, and with a tremor.

#include "games/quantum/bots/bot.h"
#include "games/quantum/model/game.h"
#include "games/quantum/screens/controls.h"
#include "run/code_text.h"
#include "run/share_code.h"
#include "support/player.h"

namespace quartet::quantum {
namespace {

enum class Grip : std::uint8_t {
  keys,
  stick,
  drag,
  exact,  // The hand's own angle, with no controls in between.
};

class Hand {
 public:
  Hand(Grip grip, std::uint32_t seed) : grip_(grip), random_(seed) {}

  Input follow(Input wish, const State& state) {
    // The hand closes a quarter of the gap in a tick, and trembles at 8 Hz.
    angle_ += turn_between(angle_, wish.course) / 4;
    const Angle angle = normalised(angle_ + sine(state.tick * 48 * degree, 3 * degree / 2));
    hold(faster_action(Steering::pointing), wish.faster, is_faster_);
    switch (grip_) {
      case Grip::keys: press_keys(state.tick); break;
      case Grip::stick: controls_.on_stick(towards(angle, 90) + jitter(2)); break;
      case Grip::drag: drag(angle, state.tick); break;
      case Grip::exact: return {.faster = wish.faster, .pointing = true, .course = angle};
    }
    return controls_.take(state);
  }

 private:
  Point jitter(int most) { return {random_.between(-most, most), random_.between(-most, most)}; }

  void hold(Action action, bool is_wanted, bool& is_held) {
    if (std::exchange(is_held, is_wanted) == is_wanted) return;
    controls_.on_action(
        {action, is_wanted ? ActionEvent::Phase::pressed : ActionEvent::Phase::released});
  }

  // Taps of a tenth of a second or more, which add up to the wanted direction.
  void press_keys(Ticks tick) {
    constexpr Angle tap = 45 * degree;
    owed_ += angle_ - (is_down_ ? tap : 0) + (is_up_ ? tap : 0);
    if (tick % 6 != 0) return;
    controls_.on_action({action::right});
    hold(action::down, owed_ > 3 * tap, is_down_);
    hold(action::up, owed_ < -3 * tap, is_up_);
  }

  // The thumb slides out from where it landed, swings about that place, and lifts every 5 s.
  void drag(Angle angle, Ticks tick) {
    constexpr int stroke_ticks = 5 * ticks_per_second;
    constexpr Point landing{200, 200};
    const auto age = static_cast<int>(tick % stroke_ticks);
    const int reach = std::min(3 * age, 26 + sine(tick * 2 * degree, 4));
    // A resting thumb reports a new pixel only now and then.
    if (tick % 4 == 0) slip_ = jitter(1);
    using enum PointerEvent::Phase;
    const auto phase = age == stroke_ticks - 1 ? released : moved;
    controls_.on_pointer({age == 0 ? pressed : phase, landing + towards(angle, reach) + slip_});
  }

  Grip grip_;
  Random random_;
  Controls controls_;
  Angle angle_ = 0;
  Angle owed_ = 0;
  Point slip_;
  bool is_faster_ = false;
  bool is_up_ = false;
  bool is_down_ = false;
};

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
