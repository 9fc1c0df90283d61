// Checks that Quantum Race's worlds can be flown, and measures the bots, and what the size of the
// cloud is worth to the expert.

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <vector>

#include "games/quantum/bots/bot.h"
#include "games/quantum/flights.h"

namespace quartet::quantum {
namespace {

constexpr int newest = Rules::info.latest_version;

bool report_routes(int rules) {
  constexpr std::uint32_t seeds = 300;
  constexpr int sectors = 3 * sector_count;
  int blocked = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    for (int sector = 1; sector <= sectors; ++sector)
      blocked += finds_route(start_under(rules, {seed, Mode::endless, sector})) ? 0 : 1;
  }
  fmt::print("Rules {}: sectors with no route at top speed, of the first {} of {} seeds: {}\n",
             rules, sectors, seeds, blocked);
  return blocked == 0;
}

bool report_straight_flights(int rules) {
  std::int64_t farthest = 0;
  for (std::uint32_t seed = 1; seed <= 20; ++seed) {
    for (int y = highest_y; y <= lowest_y; y += from_px(10))
      farthest = std::max(farthest, straight_flight(start_under(rules, {seed}), y));
  }
  fmt::print("Rules {}: the farthest straight flight, over 20 seeds and 35 heights: {} of {} px\n",
             rules, farthest, finish_x);
  return farthest < finish_x;
}

std::string measure(const std::string& name, const BotProfile& profile, Mode mode) {
  constexpr int seeds = 50;
  std::vector<Ticks> times;  // Of the finished campaigns, or of all the endless runs.
  int passed = 0;
  std::ptrdiff_t crashes = 0;
  Ticks flown = 0;
  Ticks nearly_full = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    State state = start_under(newest, {seed, mode});
    const Pilot<Rules> bot = make_bot(profile, seed);
    Events events;
    while (state.outcome == Outcome::playing) {
      Rules::step(state, bot(state).value_or(Input{}), events);
      nearly_full += state.fuel >= full_tank * 9 / 10 ? 1 : 0;
    }
    flown += state.tick;
    crashes += std::ranges::count(events, Event::What::crashed, &Event::what);
    passed += state.sector() > 1 ? 1 : 0;
    if (state.outcome == Outcome::won || mode == Mode::endless)
      times.push_back(state.tick / ticks_per_second);
  }
  std::ranges::sort(times);
  const std::string spread = times.empty() ? "-"
                                           : fmt::format("{}/{}/{} s", times.front(),
                                                         times[times.size() / 2], times.back());
  return fmt::format(
      "{}: {} of {} pass sector 1; {} timed, least/median/most {}; {:.1f} crashes a run; "
      "the tank nine tenths full for {}% of the time\n",
      name, passed, seeds, times.size(), spread, static_cast<double>(crashes) / seeds,
      100 * nearly_full / flown);
}

void report_bots() {
  std::vector<std::future<std::string>> lines;
  const auto add = [&](const std::string& name, const BotProfile& profile,
                       Mode mode = Mode::campaign) {
    lines.push_back(std::async(std::launch::async, measure, name, profile, mode));
  };
  BotProfile expert = profile_of(Skill::expert);
  add("Novice", profile_of(Skill::novice));
  add("Careful", profile_of(Skill::careful));
  add("Expert", expert);
  add("Expert, endless", expert, Mode::endless);
  BotProfile thrifty = expert;
  thrifty.boosts = false;
  add("Expert, never boosting", thrifty);
  for (const int uncertainty : {0, 4}) {
    expert.wanted_uncertainty = uncertainty;
    add(fmt::format("Expert, with a cloud of {} px", position_spreads[uncertainty]), expert);
  }
  for (auto& line : lines) fmt::print("{}", line.get());
}

}  // namespace
}  // namespace quartet::quantum

int main() try {
  using namespace quartet::quantum;
  bool is_sound = true;
  for (int rules = 1; rules <= newest; ++rules) {
    is_sound &= report_routes(rules);
    is_sound &= report_straight_flights(rules);
  }
  report_bots();
  return is_sound ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 2;
}
