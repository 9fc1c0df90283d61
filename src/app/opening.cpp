#include "app/opening.h"

#include <array>
#include <tuple>

#include "app/games.h"
#include "shell/launcher.h"

namespace quartet {

Result<Opening> prepare_opening(const Game* game, const SetupOptions& setup) {
  ScreenMaker straight_in;
  if (setup.any()) {
    auto prepared = game->prepare_play(setup);
    if (!prepared) return pass_on(prepared);
    straight_in = std::move(*prepared);
  }
  return [game, straight_in](Shell& shell) {
    shell.open(make_launcher(shell.context(), all_games()));
    if (game == nullptr) return;
    if (!straight_in || game->has_menu()) shell.open(game->first_screen(shell.context()));
    if (straight_in) shell.open(straight_in(shell.context()));
  };
}

Result<> check_options_suit(const Game& game, const SetupOptions& setup,
                            const PilotOptions& pilot) {
  const std::array<std::tuple<Option, bool, std::string_view>, 4> options{{
      {Option::level_file, setup.level_file.has_value(), "file for --level"},
      {Option::players, setup.players.has_value(), "--players"},
      {Option::mode, setup.mode.has_value(), "--mode"},
      {Option::moves, pilot.moves.has_value(), "--moves"},
  }};
  for (const auto& [option, given, name] : options) {
    if (given && !game.takes(option)) return fail("{} takes no {}", game.id(), name);
  }
  return {};
}

}  // namespace quartet
