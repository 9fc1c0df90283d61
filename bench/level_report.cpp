// level_report SECONDS FILE...: tests each Supaplex level with its stored solution, with a greedy
// bot, with human timing errors and, for up to SECONDS, with the solver.

#include <fmt/ranges.h>

#include <chrono>
#include <cstdlib>
#include <exception>
#include <fstream>
#include <span>
#include <sstream>

#include "games/supaplex/solver/puzzles.h"
#include "games/supaplex/trials.h"

namespace quartet::supaplex {
namespace {

std::string try_solver(const Setup& setup, double most_seconds) {
  const auto start = std::chrono::steady_clock::now();
  const auto seconds = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const auto solver = solver_for(Rules::start(setup));
  while (solver->searching() && seconds() < most_seconds) solver->work();
  return fmt::format("{} in {:.1f} s, {} positions", solver->solution() ? "solved" : "none found",
                     seconds(), solver->positions_tried());
}

void report(const char* file, double seconds) {
  std::ostringstream bytes;
  bytes << std::ifstream(file).rdbuf();
  const Level level = must(parse_level({file, bytes.str()}));
  const State end = state_after(level.setup, level.solution);
  fmt::print("{}: {}x{}; solution {} at {} s; greed {}; tight steps {}; {}\n", file,
             end.grid.size.width, end.grid.size.height,
             end.outcome == Outcome::won ? "wins" : "FAILS", end.tick / ticks_per_second,
             greedy_bot_wins(level.setup) ? "WINS" : "fails", TimingCheck(level).tight_steps(),
             try_solver(level.setup, seconds));
}

}  // namespace
}  // namespace quartet::supaplex

int main(int count, char** arguments) try {
  for (int index = 2; index < count; ++index)
    quartet::supaplex::report(arguments[index], std::strtod(arguments[1], nullptr));
  return 0;
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
