#include "games/supaplex/solver/quick_way.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "games/supaplex/rules/rules.h"

namespace quartet::supaplex {
namespace {

constexpr int most_moves = 120;
constexpr std::int16_t far = 1000;            // steps
constexpr std::string_view letters = "URDL";  // In the order of `Direction`.
constexpr char wait = '.';

// Plays as long as a move takes. Returns false if the hero is dead, or has only bumped into
// something.
bool advance(State& state, char letter) {
  const Point before = state.hero;
  const bool is_busy = !hero_ready(state);  // A push lasts two moves.
  Events unread;
  Rules::step(state,
              letter == wait ? Input{} : Input::hold(static_cast<Direction>(letters.find(letter))),
              unread);
  if (state.outcome == Outcome::won) return true;
  if (letter != wait && (is_busy || state.hero == before)) return false;
  for (int tick = 1; tick < move_ticks; ++tick) Rules::step(state, {}, unread);
  return state.hero_alive();
}

// The steps between any two cells of the level as it starts.
class Distances {
 public:
  explicit Distances(const Grid& grid) : count_(grid.size.area()), steps_(count_ * count_, far) {
    constexpr std::int16_t stone_steps = 5;
    for (int from = 0; from < count_; ++from) {
      steps_[from * count_ + from] = 0;
      for (const Direction way : all_directions) {
        const Point to = next_to(grid.place_of(from), way);
        const Kind kind = grid[to].kind;
        if (kind != Kind::wall && kind != Kind::chip && grid.cells[from].kind != Kind::exit)
          steps_[from * count_ + grid.index_of(to)] = kind == Kind::stone ? stone_steps : 1;
      }
    }
    // Floyd and Warshall's algorithm.
    for (int via = 0; via < count_; ++via) {
      for (int from = 0; from < count_; ++from) {
        const int first_leg = between(from, via);
        for (int to = 0; first_leg < far && to < count_; ++to)
          steps_[from * count_ + to] =
              static_cast<std::int16_t>(std::min(between(from, to), first_leg + between(via, to)));
      }
    }
  }

  int between(int from, int to) const { return steps_[from * count_ + to]; }

 private:
  int count_;
  std::vector<std::int16_t> steps_;
};

std::vector<int> cells_of(const Grid& grid, Kind kind) {
  std::vector<int> cells;
  cells.reserve(grid.cells.size() / 4);
  for (int index = 0; index < std::ssize(grid.cells); ++index) {
    if (grid.cells[index].kind == kind) cells.push_back(index);
  }
  return cells;
}

// Stands until no stone or electron is about to move. Returns false if that kills the hero.
bool let_settle(State& state) {
  const auto loose_things = [](const Grid& grid) {
    return std::pair(cells_of(grid, Kind::stone), cells_of(grid, Kind::electron));
  };
  while (state.outcome == Outcome::playing) {
    State later = state;
    bool survives = true;
    for (int move = 0; survives && move < 2; ++move) survives = advance(later, wait);
    if (loose_things(later.grid) == loose_things(state.grid)) return true;
    if (!survives) return false;
    state = std::move(later);
  }
  return true;
}

// A guess at the steps that are left. It starts with the way to the exit, and works in whichever
// electron lengthens it least, until there are enough.
int steps_left(const State& state, std::vector<int> electrons, int exit,
               const Distances& distances) {
  std::vector tour{state.grid.index_of(state.hero), exit};
  int steps = distances.between(tour[0], exit);
  for (int missing = state.needed - state.collected; missing > 0; --missing) {
    std::tuple<int, std::size_t, std::size_t> best{far, 0, 0};  // The detour, electron and leg.
    for (std::size_t index = 0; index < electrons.size(); ++index) {
      for (std::size_t leg = 1; leg < tour.size(); ++leg) {
        const int detour = distances.between(tour[leg - 1], electrons[index]) +
                           distances.between(electrons[index], tour[leg]) -
                           distances.between(tour[leg - 1], tour[leg]);
        if (detour < std::get<0>(best)) best = {detour, index, leg};
      }
    }
    const auto [detour, index, leg] = best;
    if (detour == far) return far;
    steps += detour;
    tour.insert(tour.begin() + static_cast<std::ptrdiff_t>(leg), electrons[index]);
    electrons.erase(electrons.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return steps;
}

struct Position {
  State state;
  std::string moves;
};

// The first step towards the nearest cell of that kind, or a wait if there is no way on foot.
char step_towards(const State& state, Kind goal) {
  std::vector<std::pair<Point, char>> queue{{state.hero, wait}};
  std::vector<bool> is_queued(state.grid.cells.size());
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [from, first] = queue[next];
    for (const Direction way : all_directions) {
      const Point to = next_to(from, way);
      const Kind kind = state.grid[to].kind;
      const char step = next == 0 ? letters[static_cast<int>(way)] : first;
      if (kind == goal) return step;
      const bool is_open = kind == Kind::empty || kind == Kind::board || kind == Kind::trail ||
                           kind == Kind::electron;
      if (!is_open || is_queued[state.grid.index_of(to)]) continue;
      is_queued[state.grid.index_of(to)] = true;
      queue.emplace_back(to, step);
    }
  }
  return wait;
}

// A wait while a push goes on is part of that push.
void note_move(std::string& moves, const State& before, char letter) {
  if (hero_ready(before)) moves += letter;
}

class BeamSearch {
 public:
  BeamSearch(const State& start, bool is_patient)
      : start_(start),
        is_patient_(is_patient),
        distances_(start.grid),
        exit_(cells_of(start.grid, Kind::exit).front()) {}

  std::optional<TimedWay> run(std::size_t width) {
    std::vector<Position> beam{{start_}};
    for (int move = 0; move < most_moves && !beam.empty(); ++move) {
      next_.clear();
      seen_.clear();
      for (const Position& from : beam) {
        if (auto way = expand(from)) return way;
      }
      beam.clear();
      for (auto& [rank, position] : next_) {
        if (beam.size() < width) beam.push_back(std::move(position));
      }
    }
    return std::nullopt;
  }

 private:
  // Adds the positions that are one move on, unless one of them wins.
  std::optional<TimedWay> expand(const Position& from) {
    bool may_turn = true;
    for (const char letter : std::string_view(".URDL")) {
      if (!may_turn && !from.moves.ends_with(letter)) continue;
      Position to = from;
      const bool survives = advance(to.state, letter) && (!is_patient_ || let_settle(to.state));
      if (letter == wait) may_turn = survives;
      if (!survives) continue;
      note_move(to.moves, from.state, letter);
      if (to.state.outcome == Outcome::won) return TimedWay{to.moves, to.state.tick};

      const std::vector<int> electrons = cells_of(to.state.grid, Kind::electron);
      std::vector<int> key = electrons;
      key.push_back(to.state.grid.index_of(to.state.hero));
      if (!seen_.insert(key).second) continue;
      const int rank = steps_left(to.state, electrons, exit_, distances_) - to.state.collected;
      if (rank < far / 2) next_.emplace(rank, std::move(to));
    }
    return std::nullopt;
  }

  const State& start_;
  bool is_patient_;
  Distances distances_;
  int exit_;
  std::multimap<int, Position> next_;  // The best first, and equals in the order of their finding.
  std::set<std::vector<int>> seen_;  // The electrons and the hero. One position of each is enough.
};

}  // namespace

std::optional<TimedWay> quick_way(const State& start) {
  return BeamSearch(start, /*is_patient=*/false).run(/*width=*/20);
}

bool has_patient_way(const State& start) {
  return BeamSearch(start, /*is_patient=*/true).run(/*width=*/6).has_value();
}

std::optional<TimedWay> greedy_way(State state) {
  std::string moves;
  for (int move = 0; move < 2 * most_moves; ++move) {
    const State before = state;
    char letter = step_towards(state, state.has_enough() ? Kind::exit : Kind::electron);
    if (!advance(state, letter)) {
      state = before;
      letter = wait;
      if (!advance(state, letter)) break;
    }
    note_move(moves, before, letter);
    if (state.outcome == Outcome::won) return TimedWay{moves, state.tick};
  }
  return std::nullopt;
}

}  // namespace quartet::supaplex
