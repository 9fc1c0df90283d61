#include "app/opening.h"

#include <array>
#include <limits>
#include <tuple>

#include "app/games.h"
#include "games/supaplex/model/commands.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/editor_screen.h"
#include "model/daily.h"
#include "store/diaries.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet {

Result<Opening> prepare_opening(const Destination& destination) {
  if (destination.setup.any()) {
    if (const auto started = destination.game->start(destination.setup); !started)
      return pass_on(started);
  }
  return [destination](Shell& shell) { shell.open(shell.router().way_to(destination)); };
}

Result<Opening> prepare_editing(const std::optional<TextFile>& file,
                                const std::optional<std::string>& path) {
  return supaplex::way_to_editor(file, path)
      .map([](const std::vector<ScreenMaker>& screens) -> Opening {
        return [screens](Shell& shell) { shell.open(screens); };
      });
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
  if (const auto day = file.is_from_code ? parse_diary(file.bytes) : std::nullopt) {
    if (const auto checked = check_day(*day, all_games()); !checked)
      return pass_on(checked, file.name);
    return [sent = *day](Shell& shell) { shell.open(must(shell.router().open_days({sent}))); };
  }
  const Game& game = supaplex::game();
  const bool is_level =
      game.resembles_level_data(file) || (file.is_from_code && !looks_like_json(file));
  const auto replay = is_level ? supaplex::demo_in(source, date) : parse_replay(file);
  if (!replay) return pass_on(replay);
  if (const auto cursor = open_replay(all_games(), *replay); !cursor)
    return pass_on(cursor, file.name);
  return [replay = *replay, signature = supaplex::signature_in(source)](Shell& shell) {
    shell.open(must(shell.router().open_replay(replay, signature)).opens);
  };
}

}  // namespace quartet
