#include "games/quantum/model/goals.h"

#include <array>

#include "games/quantum/model/medals.h"
#include "games/quantum/model/records.h"
#include "model/score_board.h"
#include "run/simulation_of.h"

namespace quartet::quantum {
namespace {

constexpr Ticks quick_campaign_ticks = Ticks{180} * ticks_per_second;

const State& race_in(const Simulation& simulation) { return as<Rules>(simulation).state(); }

std::int64_t sector_of_entry(const HighScore& entry) { return entry.level; }

template <Mode... Modes>
bool is_in(const Simulation& simulation) {
  return ((race_in(simulation).mode == Modes) || ...);
}

std::int64_t sector_reached(const Simulation& simulation) { return race_in(simulation).sector(); }
template <Mode... Modes>
std::int64_t sector_on_record(Storage& storage) {
  return best_in_tables(storage, {score_board(Modes)...}, sector_of_entry);
}

template <Ticks Limit>
std::int64_t finishes_within(const Simulation& simulation) {
  const State& state = race_in(simulation);
  return state.outcome == Outcome::won && state.tick < Limit ? 1 : 0;
}
template <Ticks Limit>
std::int64_t finished_within(Storage& storage) {
  return best_in_tables(storage, {score_board(Mode::campaign)},
                        [](const HighScore& entry) -> std::int64_t {
                          return entry.won && entry.ticks < Limit ? 1 : 0;
                        });
}

template <Medal Least>
std::int64_t medals_on_record(Storage& storage) {
  std::int64_t count = 0;
  for (int trial = 1; trial <= std::ssize(trials); ++trial) {
    if (best_medal(storage, trial) >= Least) ++count;
  }
  return count;
}

template <std::int64_t Daring::* Feat>
std::int64_t dared(const Simulation& simulation) {
  return race_in(simulation).daring.*Feat;
}

constexpr std::array<Goal, 9> quantum_goals{{
    {"sector", Phrase("Into the foam"), Phrase("Reach sector {0}"), 3, sector_reached,
     sector_on_record<Mode::campaign, Mode::endless>, is_in<Mode::campaign, Mode::endless>},
    {"finish", Phrase("Out of the jungle"), Phrase("Finish the campaign"), 1,
     finishes_within<max_run_ticks>, finished_within<max_run_ticks>, is_in<Mode::campaign>},
    {"golds", Phrase("Speed of light"), Phrase("Win gold in all {0} trials"), trials.size(),
     nullptr, medals_on_record<Medal::gold>, is_in<Mode::trial>},
    {"grazes", Phrase("Close shave"), Phrase("Graze {0} times in one run"), 100,
     dared<&Daring::grazes>},
    {"threads", Phrase("Eye of a needle"), Phrase("Thread {0} slits in one run"), 10,
     dared<&Daring::threads>},
    {"landings", Phrase("Leap of faith"), Phrase("Land {0} jumps from a large cloud in one run"),
     15, dared<&Daring::landings>},
    {"bronzes", Phrase("Test pilot"), Phrase("Win a medal in {0} trials"), 5, nullptr,
     medals_on_record<Medal::bronze>, is_in<Mode::trial>},
    {"quick", Phrase("Short-lived"), Phrase("Finish the campaign in under three minutes"), 1,
     finishes_within<quick_campaign_ticks>, finished_within<quick_campaign_ticks>,
     is_in<Mode::campaign>},
    {"endless", Phrase("Third lap"), Phrase("Reach sector {0} in the endless mode"), 11,
     sector_reached, sector_on_record<Mode::endless>, is_in<Mode::endless>},
}};

}  // namespace

Goals all_goals() { return quantum_goals; }

}  // namespace quartet::quantum
