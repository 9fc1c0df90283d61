#include "app/opening.h"

#include <array>
#include <limits>
#include <tuple>

#include "app/games.h"
#include "shell/launcher/continue_dialog.h"
#include "shell/launcher/launcher.h"
#include "shell/launcher/resuming.h"
#include "shell/level_tools.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

std::unique_ptr<Screen> resume_linked_run(Context& context, const Game& game,
                                          const SetupOptions& setup) {
  const Run linked = game.run_of(must(game.start(setup)));
  for (const Autosave& saved : autosaves_like(context, game, linked, setup.seed.has_value())) {
    if (setup.rules && saved.save.replay.rules != linked.simulation().version()) continue;
    std::unique_ptr<PlayScreen> screen = resume(context, game, saved);
    if (screen && setup.seed) screen->keep_seed();
    return screen;
  }
  return nullptr;
}

}  // namespace

Result<Opening> prepare_opening(const Game* game, const SetupOptions& setup, Opener opener) {
  ScreenMaker straight_in;
  if (setup.any()) {
    auto prepared = game->prepare_play(setup);
    if (!prepared) return pass_on(prepared);
    straight_in = [game, setup, opener, start = std::move(*prepared)](Context& context) {
      auto screen = opener == Opener::link ? resume_linked_run(context, *game, setup) : nullptr;
      return screen ? std::move(screen) : start(context);
    };
  }
  return [game, straight_in](Shell& shell) {
    shell.open(make_launcher(shell.context(), all_games()));
    if (game == nullptr) return;
    if (!straight_in || game->has_menu()) shell.open(enter_game(shell.context(), *game));
    if (straight_in) shell.open(straight_in(shell.context()));
  };
}

Result<Opening> prepare_editing(const std::optional<TextFile>& file,
                                const std::optional<std::string>& path) {
  const Game& game = game_with_levels();
  const auto screens = game.level_tools()->edit(file, path);
  if (!screens) return pass_on(screens);
  return [open_game = must(prepare_opening(&game, {})), screens = *screens](Shell& shell) {
    open_game(shell);
    for (const ScreenMaker& make : screens) shell.open(make(shell.context()));
  };
}

Result<int> parse_rules_option(std::string_view text) {
  if (text == "latest") return latest_rules;
  if (const auto number = parse_integer(text, 0, std::numeric_limits<int>::max()))
    return static_cast<int>(*number);
  return fail("expected a version's number or latest, not {}", quote(text));
}

Result<> check_options_suit(const Game& game, const SetupOptions& setup,
                            const PilotOptions& pilot) {
  const std::array<std::tuple<Option, bool, std::string_view>, 5> options{{
      {Option::level_file, setup.level_file.has_value(), "file for --level"},
      {Option::players, setup.players.has_value(), "--players"},
      {Option::mode, setup.mode.has_value(), "--mode"},
      {Option::moves, pilot.moves.has_value(), "--moves"},
      {Option::pack, setup.pack.has_value(), "--pack"},
  }};
  for (const auto& [option, given, name] : options) {
    if (given && !game.takes(option)) return fail("{} takes no {}", game.id(), name);
  }
  return {};
}

Result<Opening> prepare_watching(const SetupOptions& source, std::int64_t date) {
  const TextFile file = source.level_file.value_or(TextFile{});
  const Game& game = game_with_levels();
  const bool is_level =
      game.resembles_level_data(file) || (file.is_from_code && !looks_like_json(file));
  const auto replay = is_level ? game.level_tools()->demo_in(source, date) : parse_replay(file);
  if (!replay) return pass_on(replay);
  if (const auto cursor = open_replay(all_games(), *replay); !cursor)
    return pass_on(cursor, file.name);
  return [replay = *replay](Shell& shell) {
    shell.open(make_launcher(shell.context(), all_games()));
    shell.open(must(shell.context().make_viewer(replay)));
  };
}

}  // namespace quartet
