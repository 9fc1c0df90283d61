#include "games/quantum/model/event.h"

#include "games/quantum/model/trial_titles.h"
#include "games/quantum/rules/rules.h"
#include "model/event_of.h"

// An event is a course of the day's own, built on the idea of one of the trials.

namespace quartet::quantum {
namespace {

constexpr int event_version = 3;

struct Twist {
  int trial = 1;
  std::array<int, 2> par_seconds{};
};

// docs/balance.md says which runs the par is taken from.
constexpr std::array<Twist, 9> twists{{
    {2, {65, 43}},
    {7, {58, 41}},
    {4, {49, 37}},
    {3, {67, 45}},
    {8, {70, 52}},
    {5, {68, 47}},
    {6, {58, 44}},
    {9, {61, 44}},
    {10, {53, 41}},
}};

// There is no runway, so instead nothing hurts the ship until it is first flown.
void shield_until_flown(State& state, Events& /*events*/) {
  if (state.awaits_pilot) state.safe_ticks = ticks_per_second / 2;
}

Deal<Rules> deal_of(int day) {
  const Twist& twist = twist_of(twists, day);
  const auto seed = static_cast<std::uint32_t>(day);
  const Setup setup = with_version<Rules>({seed, Mode::trial, twist.trial}, event_version);
  State start = Rules::start(setup);
  start.seed = seed;
  start.random = Random(seed);
  start.awaits_pilot = true;
  start.lives = setup.tuning.life_limit;
  const auto [name, idea] = title_of_trial(twist.trial);
  const auto [good, best] = twist.par_seconds;
  return {{day, name, idea, {whole_seconds(good), whole_seconds(best)}},
          setup,
          start,
          shield_until_flown};
}

}  // namespace

const RuleSet* event_rules() { return &EventOf<Rules, event_version, deal_of>::rules; }

}  // namespace quartet::quantum
