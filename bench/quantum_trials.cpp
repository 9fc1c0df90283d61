// Checks that Quantum Race's worlds can be flown, and measures how much the expert bot gains from
// watching its cloud and choosing its bonuses.

#include <fmt/format.h>

#include <future>
#include <vector>

#include "games/quantum/bots/bot.h"
#include "games/quantum/trials.h"

namespace quartet::quantum {
namespace {

bool report_routes() {
  constexpr std::uint32_t seeds = 1000;
  int blocked = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    for (int sector = 1; sector <= sector_count; ++sector)
      blocked += finds_route(seed, sector) ? 0 : 1;
  }
  fmt::print("Sectors with no route at top speed, over {} seeds: {}\n", seeds, blocked);
  return blocked == 0;
}

bool report_straight_flights() {
  std::int64_t farthest = 0;
  for (std::uint32_t seed = 1; seed <= 50; ++seed) {
    for (int y = highest_y; y <= lowest_y; y += from_px(5))
      farthest = std::max(farthest, straight_flight(seed, y, top_speed));
  }
  fmt::print("The farthest straight flight, over 50 seeds and 69 heights: {} of {} px\n", farthest,
             finish_x);
  return farthest < finish_x;
}

std::string trial_of(std::string_view name, const BotProfile& profile) {
  constexpr int seeds = 50;
  int finished = 0;
  Ticks ticks = 0;
  std::ptrdiff_t crashes = 0;
  for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
    State state = Rules::start({seed});
    const World world = remembered(world_of(state));
    const Pilot<Rules> bot = make_bot(profile, seed);
    Events events;
    while (state.outcome == Outcome::playing)
      step_in(world, state, bot(state).value_or(Input{}), events);
    crashes += std::ranges::count(events, Event::What::crashed, &Event::what);
    if (state.outcome != Outcome::won) continue;
    ++finished;
    ticks += state.tick;
  }
  return fmt::format("{}: finishes {} of {}, in {} s on average, with {:.1f} crashes a run\n", name,
                     finished, seeds, ticks / std::max(1, finished) / ticks_per_second,
                     static_cast<double>(crashes) / seeds);
}

void report_variants_of_the_expert() {
  std::vector<std::future<std::string>> trials;
  const auto add = [&](std::string_view name, const auto& change) {
    BotProfile profile = profile_of(Skill::expert);
    change(profile);
    trials.push_back(std::async(std::launch::async, trial_of, name, profile));
  };
  add("The expert", [](BotProfile&) {});
  add("Ignoring where the cloud is",
      [](BotProfile& profile) { profile.avoids_risky_jumps = false; });
  add("Ignoring the cloud and its size", [](BotProfile& profile) {
    profile.avoids_risky_jumps = false;
    profile.wanted_uncertainty.reset();
  });
  for (const auto& [name, uncertainty] : {std::pair("Flat out, keeping the cloud at 20", 0),
                                          std::pair("Flat out, keeping the cloud at 60", 3)}) {
    add(name, [wanted = uncertainty](BotProfile& profile) {
      profile.cruise_speed = top_speed;
      profile.wanted_uncertainty = wanted;
    });
  }
  for (auto& trial : trials) fmt::print("{}", trial.get());
}

}  // namespace
}  // namespace quartet::quantum

int main() try {
  using namespace quartet::quantum;
  const bool routes = report_routes();
  const bool no_free_ride = report_straight_flights();
  report_variants_of_the_expert();
  return routes && no_free_ride ? 0 : 1;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 2;
}
