#include "games/supaplex/model/demo_list.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"

namespace quartet::supaplex {

bool DemoList::work() {
  constexpr int frames_at_once = 500;
  if (waiting_.empty()) return false;
  if (!playing_) {
    const Level& level = waiting_.back().level;
    playing_ = start_level(level);
    inputs_ = adapter_for(level).play_moves(level.solution);
  }

  Simulation& simulation = **playing_;
  for (int frame = 0; frame < frames_at_once; ++frame) {
    if (const auto input = simulation.is_decided() ? std::nullopt : inputs_(simulation)) {
      simulation.step(*input);
      continue;
    }
    TimedDemo done{std::move(waiting_.back()), simulation.status()};
    const auto rank = [](const TimedDemo& each) {
      return std::pair(!each.wins(), each.result.ticks);
    };
    timed_.insert(std::ranges::lower_bound(timed_, rank(done), {}, rank), std::move(done));
    waiting_.pop_back();
    playing_.reset();
    break;
  }
  return true;
}

Level in_place_of(const Level& level, Level demo) {
  demo.setup.name = level.setup.name;
  demo.setup.level = level.setup.level;
  return demo;
}

// The run takes the demo's seed, so that the bugs spark alike for both.
Run race_against(const Demo& demo, const Level& level, std::int64_t date) {
  const Level raced = in_place_of(level, demo.level);
  const Replay ghost = solution_run(raced).replay(date);
  return Run(start_level(raced), {},
             {.rival = Rival{.flags = ghost.flags, .result = ghost.result, .replay = ghost}});
}

}  // namespace quartet::supaplex
