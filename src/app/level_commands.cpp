#include "app/level_commands.h"

#include <filesystem>
#include <string_view>

#include "app/arguments.h"
#include "games/supaplex/editor/editor.h"
#include "games/supaplex/editor/my_levels_menu.h"
#include "games/supaplex/game.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/solver/solver.h"
#include "hosts/sdl/files.h"

namespace quartet {

Result<std::optional<std::string>> solve_level(const TextFile& file, std::chrono::seconds limit,
                                               std::ostream* terminal) {
  using Clock = std::chrono::steady_clock;
  constexpr std::string_view wipe_line = "\r\x1B[K";
  const auto level = supaplex::parse_level(file);
  if (!level) return pass_on(level);
  supaplex::Solver solver(supaplex::Rules::start(level->setup));
  const auto start = Clock::now();
  for (auto next_report = start; solver.searching() && Clock::now() < start + limit;
       solver.work()) {
    if (terminal == nullptr || Clock::now() < next_report) continue;
    next_report = Clock::now() + std::chrono::milliseconds(200);
    *terminal << fmt::format("{}{} of {} s, {} positions, {} of {} electrons", wipe_line,
                             (Clock::now() - start) / std::chrono::seconds(1), limit.count(),
                             solver.positions_tried(), solver.most_collected(), level->setup.needed)
              << std::flush;
  }
  if (terminal != nullptr) *terminal << wipe_line;
  return solver.solution();
}

Result<Opening> prepare_editing(const std::optional<std::string>& path) {
  Result<supaplex::Level> level = supaplex::Draft::blank_level();
  if (std::error_code unknown;
      path && (std::filesystem::exists(path_of(*path), unknown) || unknown))
    level = read_named_file(*path).and_then(supaplex::parse_level);
  if (!level) return pass_on(level);
  return [open_game = must(prepare_opening(&supaplex::game(), {})), level = *level,
          path](Shell& shell) {
    open_game(shell);
    shell.open(supaplex::make_my_levels_menu(shell.context()));
    shell.open(
        supaplex::make_editor(shell.context(), level,
                              path ? supaplex::LevelHome::on_disk(*path) : supaplex::LevelHome()));
  };
}

}  // namespace quartet
