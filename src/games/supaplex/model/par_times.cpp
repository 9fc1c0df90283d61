#include "games/supaplex/model/par_times.h"

#include <map>
#include <string>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"

namespace quartet::supaplex {
namespace {

// A level's solution needs no feat of timing, but it never hesitates. Even gold allows for that.
ParTimes par_from_solution(const Level& level) {
  constexpr std::array percents{250, 160, 115};
  constexpr int spare_seconds = 1;
  SimulationPtr simulation = start_level(level);
  const InputSource player = adapter_for(level).play_moves(level.solution);
  while (simulation->status().outcome == Outcome::playing) {
    const auto input = player(*simulation);
    if (!input) break;
    simulation->step(*input);
  }
  const int rate = simulation->rule_set().tick_rate;
  // Clocks show whole tenths, and a time that reads the same as a medal's must earn it.
  const int unseen_ticks = (rate - 1) / 10;
  ParTimes par;
  for (std::size_t medal = 0; medal < percents.size(); ++medal) {
    const Ticks allowed = simulation->status().ticks * percents[medal] / 100;
    par.ticks[medal] = ((allowed + rate - 1) / rate + spare_seconds) * rate + unseen_ticks;
  }
  return par;
}

}  // namespace

std::optional<ParTimes> par_times_of(const Setup& level) {
  static std::map<std::string, ParTimes> known;
  const Level* bundled = bundled_level(level.name);
  if (bundled == nullptr) return std::nullopt;
  if (!known.contains(level.name)) known[level.name] = par_from_solution(*bundled);
  return known[level.name];
}

std::optional<Medal> medal_of(const Setup& level, const Progress& progress) {
  const auto win = progress.win_with(level, Help::none);
  const auto par = win ? par_times_of(level) : std::nullopt;
  return win && par ? par->medal_for(win->best_ticks) : std::nullopt;
}

}  // namespace quartet::supaplex
