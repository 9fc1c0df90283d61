#include "games/supaplex/level_tools.h"

#include "games/supaplex/editor/editor.h"
#include "games/supaplex/editor/my_levels_menu.h"
#include "games/supaplex/files/moves.h"
#include "games/supaplex/solver/solver.h"

namespace quartet::supaplex {
namespace {

Verdict verdict_on(const Level& level) {
  if (level.solution.empty()) return {false, "the level has no solution"};
  const State end = state_after(level.setup, level.solution);
  if (end.outcome == Outcome::won) return {true, fmt::format("won in {} ticks", end.tick)};
  if (!end.hero_alive()) return {false, fmt::format("the hero is gone by tick {}", end.tick)};
  return {false,
          fmt::format("the solution ends at tick {} short of the exit, with {} of {} electrons",
                      end.tick, end.collected, end.needed)};
}

class SupaplexLevelTools : public LevelTools {
 public:
  Result<Verdict> verify(const TextFile& file) const override {
    return parse_level(file).map(verdict_on);
  }

  Result<std::optional<std::string>> solve(
      const TextFile& file, std::chrono::seconds limit,
      const std::function<void(std::string_view)>& report) const override {
    using Clock = std::chrono::steady_clock;
    const auto level = parse_level(file);
    if (!level) return pass_on(level);
    Solver solver(Rules::start(with_version<Rules>(level->setup)));
    const auto start = Clock::now();
    for (auto next_report = start; solver.searching() && Clock::now() < start + limit;
         solver.work()) {
      if (Clock::now() < next_report) continue;
      next_report = Clock::now() + std::chrono::milliseconds(200);
      report(fmt::format("{} of {} s, {} positions, {} of {} electrons",
                         (Clock::now() - start) / std::chrono::seconds(1), limit.count(),
                         solver.positions_tried(), solver.most_collected(), level->setup.needed));
    }
    return solver.solution();
  }

  Result<std::vector<ScreenMaker>> edit(const std::optional<TextFile>& file,
                                        const std::optional<std::string>& path) const override {
    const Result<Level> level = file ? parse_level(*file) : Draft::blank_level();
    if (!level) return pass_on(level);
    const auto editor = [level = *level, path, file](Context& context) {
      return make_editor(context, level, path ? SaveTarget::on_disk(*path, file) : SaveTarget());
    };
    return std::vector<ScreenMaker>{make_my_levels_menu, editor};
  }
};

}  // namespace

const LevelTools& level_tools() {
  static const SupaplexLevelTools tools;
  return tools;
}

}  // namespace quartet::supaplex
