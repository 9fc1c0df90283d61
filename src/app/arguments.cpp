#include "app/arguments.h"

#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <limits>

#include "app/codes.h"
#include "app/games.h"
#include "app/opening.h"
#include "games/supaplex/model/commands.h"
#include "games/supaplex/model/game.h"
#include "hosts/sdl/files.h"
#include "run/code_text.h"
#include "run/script.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr int least_window_side = 160;  // px
constexpr int most_window_side = 8192;  // px

template <class T, class Target>
Result<> store(Result<T> value, Target& target) {
  return value.map([&](const T& each) { target = each; });
}

template <class T>
Result<T> number_of(const std::string& text, std::int64_t least, std::int64_t most) {
  const auto number = parse_integer(text, least, most);
  if (!number)
    return fail("expected a whole number from {} to {}, not {}", least, most, quote(text));
  return static_cast<T>(*number);
}

Result<Size> size_of(const std::string& text) {
  const std::string lower = ascii_lower(text);
  const auto cross = lower.find('x');
  const auto side = [](const std::string& digits) {
    return number_of<int>(digits, least_window_side, most_window_side);
  };
  const auto width = side(lower.substr(0, cross));
  const auto height = side(cross == std::string::npos ? "" : lower.substr(cross + 1));
  if (width && height) return Size{*width, *height};
  return fail("expected WIDTHxHEIGHT, each from {} to {}, not {}", least_window_side,
              most_window_side, quote(text));
}

Result<Language> language_of(const std::string& text) {
  if (const auto language = find_language(text)) return *language;
  return fail("expected en, ru or tr, not {}", quote(text));
}

Result<std::string> name_of_path(const std::string& text) {
  if (text.empty()) return fail("the name is empty");
  return text;
}

Result<Skill> bot_of(const std::string& text) {
  if (text == "novice") return Skill::novice;
  if (text == "careful") return Skill::careful;
  if (text == "expert") return Skill::expert;
  return fail("expected novice, careful or expert, not {}", quote(text));
}

void add_companion(SetupOptions& options, const std::string& path) {
  if (options.pack || !options.level_file) return;
  const std::string wanted = ascii_lower(supaplex::companion_of(*options.level_file));
  if (wanted.empty()) return;
  for (const auto& entry : entries_in((path_of(".") / path_of(path)).parent_path())) {
    if (ascii_lower(text_of(entry.path().filename())) != wanted) continue;
    if (auto read = read_named_file(text_of(entry.path()))) options.pack = std::move(*read);
  }
}

Result<> take_level(const std::string& text, Request& request) {
  SetupOptions& setup = request.setup;
  if (text.find_first_not_of("0123456789") != std::string::npos) {
    request.level_path = text;
    return store(read_named_file(text), setup.level_file);
  }
  return store(number_of<int>(text, 0, std::numeric_limits<int>::max()), setup.level);
}

// For the help: " (invaders)".
std::string games_that_take(Option option) {
  std::vector<std::string_view> ids;
  for (const Game* game : all_games()) {
    if (game->takes(option)) ids.push_back(game->id());
  }
  return fmt::format(" ({})", fmt::join(ids, ", "));
}

// Adds an option with one value, which `take` checks and stores.
template <class Take>
CLI::Option* add_value(CLI::App& app, const std::string& name, const std::string& value,
                       const std::string& help, Take take) {
  const auto callback = [name, take](const std::string& text) {
    const Result<> taken = take(text);
    if (taken) return;
    // A file's error starts with the file's name, which says more than the option's.
    if (taken.error().kind == ErrorKind::unreadable)
      throw CLI::ValidationError(taken.error().message);
    throw CLI::ValidationError(name, taken.error().message);
  };
  return app.add_option_function<std::string>(name, callback, help)->type_name(value);
}

void add_general_options(CLI::App& app, DesktopOptions& desktop) {
  add_value(app, "--lang", "en|ru|tr", "The language, for this launch",
            [&](const auto& text) { return store(language_of(text), desktop.overrides.language); });
  add_value(app, "--data-dir", "DIR", "Where to keep settings, progress and saves",
            [&](const auto& text) {
              return store(name_of_path(text).map(path_of), desktop.data_folder);
            });
  add_value(app, "--size", "WxH", "The window's size",
            [&](const auto& text) { return store(size_of(text), desktop.window_size); });
  app.add_flag("--fullscreen", desktop.overrides.fullscreen, "Start in fullscreen");
  app.add_flag("--mute", desktop.overrides.mute, "Start with the sound off");
}

void add_pack(CLI::App& command, Request& request, const std::string& help) {
  add_value(command, "--pack", "FILE", help, [&](const auto& text) {
    request.pack_path = text;
    return store(read_named_file(text), request.setup.pack);
  });
}

void add_level_of_set(CLI::App& command, Request& request) {
  add_value(command, "--level", "N", "Which level of a set", [&](const auto& text) {
    return store(number_of<int>(text, 0, std::numeric_limits<int>::max()), request.setup.level);
  });
}

void add_setup_options(CLI::App& command, Request& request) {
  SetupOptions& setup = request.setup;
  add_value(command, "--seed", "N", "The random seed (32 bits)", [&](const auto& text) {
    constexpr auto most = std::numeric_limits<std::uint32_t>::max();
    return store(number_of<std::uint32_t>(text, 0, most), setup.seed);
  });
  add_value(command, "--level", "N|FILE", "The level to start on, by number or from a file",
            [&](const auto& text) { return take_level(text, request); });
  add_pack(command, request,
           "A level set, of which --level N chooses one" + games_that_take(Option::pack));
  add_value(command, "--players", "1|2", "The number of players" + games_that_take(Option::players),
            [&](const auto& text) { return store(number_of<int>(text, 1, 2), setup.players); });
  add_value(command, "--mode", "MODE", "The game mode" + games_that_take(Option::mode),
            [&](const auto& text) { return store(Result<std::string>(text), setup.mode); });
  add_value(command, "--rules", "N|latest", "The version of the rules; by default the latest",
            [&](const auto& text) { return store(parse_rules_option(text), setup.rules); });
  add_value(command, "--daily", "YYYY-MM-DD", "The daily event of that day",
            [&](const auto& text) { return store(parse_day(text), setup.daily); });
}

void add_sim(CLI::App& app, Request& request) {
  CLI::App& sim = *app.add_subcommand("sim", "Run a game with no window and print a JSON summary");
  sim.callback([&] { request.command = Request::Command::sim; });
  add_value(sim, "GAME", "", "The game to run", [&](const auto& text) {
    return store(find_game(all_games(), text), request.game);
  })->required();
  add_setup_options(sim, request);

  PilotOptions& pilot = request.pilot;
  auto* script =
      add_value(sim, "--script", "FILE", "Lines of TICKS [ACTION...]; - is standard input",
                [&](const auto& text) { return store(read_named_file(text), pilot.script); });
  auto* moves =
      add_value(sim, "--moves", "STRING", "A move string" + games_that_take(Option::moves),
                [&](const auto& text) { return store(Result<std::string>(text), pilot.moves); });
  auto* bot = add_value(sim, "--bot", "novice|careful|expert", "Let a bot play",
                        [&](const auto& text) { return store(bot_of(text), pilot.bot); });
  script->each([&](const std::string& text) { request.script_path = text; });
  script->excludes(moves)->excludes(bot);
  moves->excludes(bot);

  add_value(sim, "--ticks", "N", "Run N ticks, idle once the input is used up",
            [&](const auto& text) {
              return store(number_of<Ticks>(text, 0, max_script_ticks), request.ticks);
            });
  add_value(sim, "--screenshot", "FILE.png", "Write the last frame",
            [&](const auto& text) { return store(name_of_path(text), request.screenshot); });
  add_value(sim, "--record", "FILE", "Write the replay",
            [&](const auto& text) { return store(name_of_path(text), request.record); });
  sim.add_flag("--trace", request.trace, "Print the summary after every tick");
}

CLI::Option* add_file(CLI::App& command, Request& request, const std::string& help) {
  return add_value(command, "FILE", "", help, [&](const auto& text) {
    return name_of_path(text).map([&](const std::string& name) { request.files = {name}; });
  });
}

// CLI11 gives all the names to IN, so IN hands the last one on to OUT.
void add_inputs_and_target(CLI::App& convert, Request& request) {
  const auto take_inputs = [&](std::vector<std::string> names) {
    if (names.size() > 1) {
      convert.get_option("OUT")->add_result(names.back());
      names.pop_back();
    }
    for (const std::string& name : names) {
      if (const auto checked = name_of_path(name); !checked)
        throw CLI::ValidationError("IN", checked.error().message);
    }
    request.files = std::move(names);
  };
  convert
      .add_option_function<std::vector<std::string>>(
          "IN", take_inputs, "A level file, a level set or a replay; several are joined into a set")
      ->required()
      ->type_name("");
  add_value(convert, "OUT", "", "A name that ends in .sp, .mpx, .dat, .txt or .json",
            [&](const auto& text) { return store(name_of_path(text), request.target); })
      ->required();
}

void add_commands(CLI::App& app, Request& request) {
  for (const Game* game : all_games()) {
    CLI::App& play = *app.add_subcommand(std::string(game->id()),
                                         "Open this game; with a setup option, straight in play");
    play.callback([&request, game] { request.game = game; });
    add_setup_options(play, request);
  }
  add_sim(app, request);
  CLI::App& verify =
      *app.add_subcommand("verify", "Check replays, demos, and the solutions in level files");
  verify.callback([&] { request.command = Request::Command::verify; });
  verify.add_option("FILE", request.files, "Replays, level files, and folders of them")
      ->required()
      ->type_name("");
  verify.add_flag("--json", request.prints_json, "Print a line of JSON for each");
  const std::string for_old_demos = "The level set that an old-style demo was played on";
  add_pack(verify, request, for_old_demos);

  CLI::App& convert = *app.add_subcommand(
      "convert",
      fmt::format("Write levels, demos or replays in another format ({})", supaplex::game().id()));
  convert.callback([&] { request.command = Request::Command::convert; });
  add_inputs_and_target(convert, request);
  convert.add_flag("--force", request.force, "Replace OUT if it exists");
  add_level_of_set(convert, request);
  add_pack(convert, request, for_old_demos);

  CLI::App& share = *app.add_subcommand("share", "Print a replay or a level as a share code");
  share.callback([&] { request.command = Request::Command::share; });
  add_file(share, request, "A replay or a level file")->required();
  add_level_of_set(share, request);
  add_value(share, "--name", "NAME", "Who the code is from",
            [&](const auto& text) { return store(Result<std::string>(text), request.sender); });
  share.add_flag("--whole", request.is_whole,
                 "Keep a run's inputs even if a chat would cut the code");

  CLI::App& add_packs = *app.add_subcommand(
      "import", fmt::format("Keep classic sets, demos and progress ({})", supaplex::game().id()));
  add_packs.callback([&] { request.command = Request::Command::add_packs; });
  add_packs.add_option("FILE", request.files, "Files, folders and ZIP archives")
      ->required()
      ->type_name("");
  add_value(add_packs, "--player", "NAME", "Whose wins to take, if PLAYER.LST has several players",
            [&](const auto& text) { return store(Result<std::string>(text), request.player); });

  CLI::App& watch =
      *app.add_subcommand("watch", "Open a replay, a demo, or a friend's link to a run or a day");
  watch.callback([&] { request.command = Request::Command::watch; });
  add_file(watch, request, "A replay, a link, or a classic file with a demo")->required();
  add_level_of_set(watch, request);

  CLI::App& solve = *app.add_subcommand(
      "solve", fmt::format("Search for a level's solution, and print its moves ({})",
                           supaplex::game().id()));
  solve.callback([&] { request.command = Request::Command::solve; });
  add_file(solve, request, "A level file")->required();
  add_level_of_set(solve, request);
  add_value(solve, "--seconds", "N", "How long to search; 30 by default", [&](const auto& text) {
    return store(number_of<int>(text, 1, seconds_per_day), request.solving_seconds);
  });

  CLI::App& edit =
      *app.add_subcommand("edit", fmt::format("Open the level editor ({})", supaplex::game().id()));
  edit.callback([&] { request.command = Request::Command::edit; });
  add_file(edit, request, "A level file, which need not exist yet");
}

}  // namespace

Result<TextFile> read_named_file(const std::string& name) {
  if (is_code_argument(name)) return file_in_code("the code", name);
  const bool is_standard_input = name == "-";
  const std::string shown = is_standard_input ? "standard input" : printable(name);
  auto bytes = is_standard_input ? read_standard_input(max_stored_bytes)
                                 : read_file(path_of(name), max_stored_bytes);
  if (!bytes) return pass_on(bytes, shown);
  TextFile file{shown, std::move(*bytes)};
  if (const auto text = text_with_code(file)) return file_in_code(shown, *text);
  return file;
}

Result<SetupOptions> with_level_file(SetupOptions options, const std::string& name) {
  return store(read_named_file(name), options.level_file).map([&] {
    add_companion(options, name);
    return std::move(options);
  });
}

Result<Request> parse_arguments(std::vector<std::string> arguments) {
  Request request;
  CLI::App app("Quartet: a collection of games. With no command, opens the launcher.", "quartet");
  app.allow_windows_style_options(false);  // There too, a path may start with a slash.
  app.fallthrough()->require_subcommand(0, 1);
  app.set_version_flag("--version", "quartet " QUARTET_VERSION);
  add_general_options(app, request.desktop);
  add_commands(app, request);

  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  try {
    app.parse(arguments);
  } catch (const CLI::CallForVersion& version) {
    return Request{.command = Request::Command::print, .text = version.what() + std::string("\n")};
  } catch (const CLI::CallForHelp&) {
    return Request{.command = Request::Command::print, .text = app.help()};
  } catch (const CLI::ExtrasError&) {
    return fail("unknown command or option {}; see quartet --help",
                quote(app.remaining(true).at(0)));
  } catch (const CLI::ParseError& error) {
    return fail("{}", error.what());
  }
  if (request.game == nullptr) return request;
  if (request.game->takes(Option::pack)) add_companion(request.setup, request.level_path);
  return check_options_suit(*request.game, request.setup, request.pilot).map([&] {
    return std::move(request);
  });
}

}  // namespace quartet
