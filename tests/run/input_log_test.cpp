#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "run/run.h"
#include "run/simulation_of.h"
#include "support/checks.h"
#include "text/json.h"

namespace quartet {
namespace {

std::string any_hash() { return "0123"; }

TEST(InputLog, ReadsBackAsItWasWrittenAndCutAnywhere) {
  for_any_seed([](Random& random) {
    InputLog inputs;
    std::vector<std::uint64_t> codes;
    for (int stretch = random.below(40); stretch > 0; --stretch) {
      const std::uint64_t code =
          static_cast<std::uint64_t>(random.below(1 << 30)) >> random.below(30) << 7U;
      codes.insert(codes.end(), random.chance(50) ? 1 : random.between(2, 90), code);
    }
    for (const std::uint64_t code : codes) inputs.add(code, any_hash);
    codes.resize(random.between(0, static_cast<int>(codes.size())));
    inputs.cut(std::ssize(codes));
    const InputLog read = must(InputLog::parse(inputs.text()));
    RC_ASSERT(read == inputs);
    RC_ASSERT(read.length() == std::ssize(codes));
    for (int tick = 0; tick < std::ssize(codes); ++tick) RC_ASSERT(read.at(tick) == codes[tick]);
  });
}

TEST(InputLog, NamesAGarbledSecond) {
  EXPECT_EQ(error_of(InputLog::parse("B8B0000.B7B0000.")), "second 2 is garbled");
  for (const char* text : {"B8B", "BA", "B9B0000.", "!", "______________A", "."})
    EXPECT_EQ(error_of(InputLog::parse(text)), "second 1 is garbled") << text;
}

// A test game that counts its ticks. Its state can be padded to take a lot of memory.
struct Counter {
  struct Setup {
    int ballast = 0;
    int rules = 1;
    bool operator==(const Setup&) const = default;
    static void fields(auto& self, auto&& field) { field("ballast", self.ballast); }
  };
  struct State {
    Ticks tick = 0;
    std::string ballast;
    bool operator==(const State&) const = default;
    static void fields(auto& self, auto&& field) {
      field("tick", self.tick);
      field("ballast", self.ballast);
    }
  };
  using Input = Setup;
  using Event = int;

  static constexpr RulesInfo info{.game = "counter"};
  static State start(const Setup& setup) { return {0, std::string(setup.ballast, ' ')}; }
  static void step(State& state, Input /*input*/, std::vector<Event>& /*events*/) { ++state.tick; }
  static Status status(const State& state) { return {state.tick}; }
  static Result<> check(const auto& /*anything*/) { return {}; }
};

InputLog idle_inputs(Ticks ticks) {
  std::string text;
  for (Ticks second = 0; second < ticks / ticks_per_second; ++second) text += "B8B0000.";
  return must(InputLog::parse(text));
}

TEST(History, ThinsItsSnapshotsOutToStayInItsMemoryAndStillFindsEveryTick) {
  const InputLog inputs = idle_inputs(Ticks{70} * ticks_per_second);
  History history(start<Counter>({.ballast = 3 << 20}));
  while (history.index(inputs)) ASSERT_LE(history.bytes(), 24 << 20);
  for (const Ticks tick : {4200, 4199, 3000, 601, 600, 599, 0})
    EXPECT_EQ(history.state_at(inputs, tick)->status().ticks, tick);
}

TEST(LongRun, DropsItsReplayPastAHundredHoursButGoesOnAndCanBeSaved) {
  constexpr Ticks played = max_replay_ticks - ticks_per_second;
  SimulationPtr simulation = start<Counter>({});
  ASSERT_TRUE(simulation->load_state(json_of(Counter::State{played})));
  quartet::Run run(simulation, idle_inputs(played), {});
  for (int tick = 0; tick < ticks_per_second; ++tick) run.step({});
  EXPECT_TRUE(run.inputs());
  run.step({});
  EXPECT_FALSE(run.inputs());
  const auto loaded = must(
      quartet::Run::load(must(save_from_json(save_to_json(run.save(0)))), rule_sets_for<Counter>));
  EXPECT_EQ(loaded.status().ticks, max_replay_ticks + 1);
}

}  // namespace
}  // namespace quartet
