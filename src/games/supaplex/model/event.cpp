#include "games/supaplex/model/event.h"

#include <map>
#include <mutex>

#include "games/supaplex/model/map_maker.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/solver/quick_way.h"
#include "model/event_of.h"

// An event is a small level that is made from the day, and played against the clock.

namespace quartet::supaplex {
namespace {

constexpr int event_version = 1;

struct Twist {
  Phrase name;
  Phrase task;
  Recipe recipe;
  int spare_electrons = 0;
};

constexpr std::array<Twist, 6> twists{{
    {Phrase("Rockfall"),
     Phrase("Dig with care: stones hang everywhere"),
     {.walls = 2, .stones = 24, .electrons = 12}},
    {Phrase("Labyrinth"),
     Phrase("Plan the shortest way before you move"),
     {.walls = 12, .stones = 4, .electrons = 13}},
    {Phrase("Patrol"),
     Phrase("Scissors guard some of the electrons"),
     {.walls = 7, .patrols = 2, .stones = 5, .electrons = 9}},
    {Phrase("Pick and choose"),
     Phrase("You may leave five electrons behind"),
     {.walls = 9, .caves = 2, .stones = 12, .electrons = 24},
     5},
    {Phrase("Towers"),
     Phrase("Stacks topple when you dig beside them"),
     {.walls = 4, .caves = 4, .electrons = 2, .stacks = 15}},
    {Phrase("Round trip"),
     Phrase("The exit is beside you: keep a way back"),
     {.walls = 5, .caves = 2, .stones = 14, .electrons = 11, .returns_home = true}},
}};

struct SolvedLevel {
  Level level;
  Ticks ticks = 0;
};

// The player plans for as long as they like, but may also stand about once the clock runs.
bool is_safe_at_first(State state) {
  Events events;
  for (int tick = 0; tick < 10 * ticks_per_second; ++tick) Rules::step(state, {}, events);
  return state.hero_alive() && std::ranges::count(events, Event::What::landed, &Event::what) == 0;
}

// Nullopt unless the level is long enough, and rewards a plan over a greedy walk.
std::optional<TimedWay> solution_if_good(const State& start, Ticks shortest) {
  constexpr int least_greedy_percent = 115;
  const std::optional<TimedWay> greedy = greedy_way(start);
  const auto beats_greed = [&](Ticks ticks) {
    return !greedy || 100 * greedy->ticks >= least_greedy_percent * ticks;
  };
  if (!beats_greed(shortest)) return std::nullopt;
  auto way = quick_way(start);
  return way && way->ticks >= shortest && beats_greed(way->ticks) ? way : std::nullopt;
}

SolvedLevel make_level(int day) {
  const Twist& twist = twist_of(twists, day);
  Random random(static_cast<std::uint64_t>(day));
  Ticks shortest = Ticks{60} * move_ticks;
  while (true) {
    Setup setup{.rows = make_map(twist.recipe, random), .rules = event_version};
    setup.needed = electrons_in(setup.rows) - twist.spare_electrons;
    const State start = Rules::start(setup);
    if (!has_patient_way(start) || !is_safe_at_first(start)) continue;
    if (const auto way = solution_if_good(start, shortest))
      return {{.setup = setup, .solution = way->moves}, way->ticks};
    shortest -= 2 * move_ticks;  // So that no day takes long to make.
  }
}

const SolvedLevel& solved_level(int day) {
  // `verify` calls this from several threads. MinGW crashes as it destroys a `thread_local` map.
  static std::mutex mutex;
  static std::map<int, SolvedLevel> made;
  const std::scoped_lock lock(mutex);
  if (!made.contains(day)) made[day] = make_level(day);
  return made[day];
}

Deal<Rules> deal_of(int day) {
  const Twist& twist = twist_of(twists, day);
  const auto& [level, ticks] = solved_level(day);
  // The solution never hesitates, and a player at a first try does.
  const auto par = [best = ticks](int percent) {
    return whole_seconds(best * percent / 100 / ticks_per_second + 1);
  };
  return {
      {day, twist.name, twist.task, {par(340), par(180)}}, level.setup, Rules::start(level.setup)};
}

}  // namespace

const RuleSet* event_rules() { return &EventOf<Rules, event_version, deal_of>::rules; }

const Level& event_level(int day) { return solved_level(day).level; }

}  // namespace quartet::supaplex
