// A libFuzzer target for each parser of ours, chosen by QUARTET_FUZZ. Whatever loads is then played
// and drawn, as the program would.

#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>

#include "app/games.h"
#include "app/headless_run.h"
#include "games/supaplex/files/importer.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/slots.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/rules/rules.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "model/unfinished_runs.h"
#include "platform/headless_host.h"
#include "run/code_text.h"
#include "run/share_code.h"
#include "shell/launcher/daily_screen.h"
#include "shell/launcher/goals_screen.h"
#include "shell/launcher/run_list.h"
#include "shell/settings/restoring.h"
#include "shell/shell.h"
#include "store/backup.h"
#include "store/document.h"
#include "store/replays.h"
#include "text/compression.h"

namespace quartet {
namespace {

constexpr int ticks_played = 30;

const Game& game_named(std::string_view id) { return *must(find_game(all_games(), id)); }

void simulate(std::string_view game, const SetupOptions& setup, const PilotOptions& pilot,
              bool draws) {
  static const Translator tr(languages.front());
  static Canvas canvas(LeastSize().wide);
  auto made = HeadlessRun::start(game_named(game), setup, pilot, {});
  if (!made) return;
  for (int tick = 0; tick < 4 * ticks_played && made->step(); ++tick) {
  }
  if (draws) made->draw({canvas, tr});
}

// Opens a screen in a program that has these files, if `make` gives one, and presses some keys.
void use(std::map<std::string, std::string> files,
         const std::function<std::unique_ptr<Screen>(Shell&)>& make) {
  HeadlessHost host;
  host.memory.files = std::move(files);
  Shell shell(host, all_frontends(), {});
  auto screen = make(shell);
  if (!screen) return;
  shell.open(std::move(screen));
  for (const Key key : {Key::right, Key::space, Key::up}) {
    for (const bool down : {true, false}) {
      shell.handle(KeyEvent{key, down});
      for (int tick = 0; tick < ticks_played / 6; ++tick) shell.tick();
    }
  }
  if (shell.running()) shell.inspect();
  shell.quit();
}

void fuzz_levels(const TextFile& file) {
  const auto level = supaplex::parse_level(file);
  if (!level) return;
  const auto again = supaplex::parse_level({"", supaplex::print_level(*level)});
  if (!again || again->setup.rows != level->setup.rows || again->solution != level->solution)
    std::abort();
  simulate("supaplex", {.level_file = file}, {.moves = level->solution + "RD"}, true);
}

// What is read and written again must read as the same level, and as text too.
void fuzz_classic_files(const TextFile& file) {
  const auto set = supaplex::read_levels(file);
  if (!set) return;
  const supaplex::Level& level = set->levels.front();
  for (const auto& bytes :
       {supaplex::classic::write_mpx({{level}}), supaplex::level_file_text(level)}) {
    if (!bytes) continue;
    const auto again = supaplex::read_levels({"", *bytes});
    if (!again || again->levels.front().setup.rows != level.setup.rows) std::abort();
  }
  simulate("supaplex", {.level_file = file}, {.moves = "RDDLUU"}, false);
  simulate("supaplex", {.level_file = file}, {.bot = Skill::expert}, true);
}

void fuzz_collections(const TextFile& file) {
  MemoryStorage storage;
  Job job(storage);
  supaplex::plan_import(job, storage, {lazy_file_of(file)});
  while (job.work()) {
  }
}

void fuzz_layouts(const TextFile& file) {
  simulate("bricks", {.level_file = file}, {.script = TextFile{"", "1 shoot=70\nsettle"}}, true);
}

void fuzz_scripts(const TextFile& file) {
  for (const Game* game : all_games())
    simulate(game->id(), {}, {.script = file}, file.bytes.size() % 16 == 0);
  simulate("supaplex", {}, {.moves = file.bytes}, false);
}

// No mutation would get past the checksum, so it is made to fit.
void fuzz_saves(const TextFile& file) {
  auto json = parse_document(file.bytes, save_name(""));
  if (!json) return;
  (*json)["checksum"] = hash_of_bytes(member(*json, "run").dump());
  const auto save = save_from_json(*json);
  const Game* game = save ? find_game(all_games(), save->replay.game).value_or(nullptr) : nullptr;
  if (game != nullptr) {
    use({}, [&](Shell& shell) {
      return continue_run(shell.context(), frontend_of(all_frontends(), *game), {"kept", *save});
    });
  } else if (const auto old = supaplex::read_saved_run(*json)) {
    use({}, [&](Shell& shell) { return supaplex::make_level_screen(shell.context(), old->run); });
  }
}

void fuzz_replays(const TextFile& file) {
  if (const auto replay = parse_replay(file))
    use({}, [&](Shell& shell) { return shell.router().open_replay(*replay).value_or(Go{}).opens; });
}

// No mutation would get past the checksum. So the input is also taken as a code's compressed stream
// and as its unpacked bytes, and a sound code gets its unpacked bytes changed.
void fuzz_codes(const TextFile& file) {
  const std::size_t end_of_code = file.bytes.find('\n');
  CodeContents contents = unwrap_code(file.bytes).value_or(CodeContents{file.bytes});
  const bool changes_inputs = !contents.inputs.empty() && file.bytes.size() % 2 == 0;
  std::string& bytes = changes_inputs ? contents.inputs.back() : contents.header;
  if (end_of_code != std::string::npos && !bytes.empty()) {
    const std::string_view changes = std::string_view(file.bytes).substr(end_of_code + 1);
    for (std::size_t at = 0; at + 1 < changes.size(); at += 2)
      bytes[static_cast<unsigned char>(changes[at]) * bytes.size() / 256] = changes[at + 1];
  }
  static_cast<void>(decompress(file.bytes, max_unpacked_bytes));
  static_cast<void>(decompress(compress(bytes).substr(0, file.bytes.size() % 64) + file.bytes,
                               max_unpacked_bytes));
  if (const auto code = wrap_in_code(contents); code && read_share(*code))
    use({},
        [&](Shell& shell) { return shell.router().open_code(shell.top_screen(), *code).opens; });
}

void fuzz_settings(const TextFile& file) {
  MemoryStorage storage;
  storage.files = {{"settings.json", file.bytes}};
  if (load_settings(storage))
    use(storage.files, [](Shell& shell) {
      return enter_game(shell.context(), frontend_of(all_frontends(), game_named("bricks")));
    });
}

void fuzz_records(const TextFile& file) {
  if (!parse_json(file.bytes)) return;
  if (file.bytes.find("marks") != std::string::npos) {
    use({{"quantum/goals.json", file.bytes}},
        [](Shell& shell) { return make_goals_screen(shell.context(), all_frontends()); });
    return;
  }
  if (file.bytes.find("progress") != std::string::npos) {
    use({{"supaplex/progress.json", file.bytes}},
        [](Shell& shell) { return supaplex::make_level_menu(shell.context()); });
    return;
  }
  if (file.bytes.find("diary") != std::string::npos) {
    use({{"daily/own.json", file.bytes}, {"daily/friends/0123456789abcdef.json", file.bytes}},
        [](Shell& shell) { return make_daily_screen(shell.context(), all_frontends()); });
    return;
  }
  ScoreBoard board = game_named("quantum").boards.front();
  if (file.bytes.size() % 2 == 0) board = daily_board(board);
  use({{board.table.file(), file.bytes}}, [&](Shell& shell) {
    const Frontend& race = frontend_of(all_frontends(), game_named("quantum"));
    return make_high_scores_screen(shell.context(), race, race.game.boards,
                                   {[](Canvas&, Ticks) {}});
  });
}

// No mutation would get past a file's hash. So the input is also taken as a name, a line break and
// the contents of one file in a sound backup.
void fuzz_backups(const TextFile& file) {
  const std::size_t end_of_name = std::min(file.bytes.find('\n'), file.bytes.size());
  MemoryStorage theirs;
  theirs.files[file.bytes.substr(0, end_of_name)] = file.bytes.substr(end_of_name);
  const std::array<std::string_view, 4> games{"supaplex", "quantum", "invaders", "bricks"};
  const auto succeeds = [](Job& job) {
    while (job.work()) {
    }
    return job.result().has_value();
  };
  Job packing(theirs);
  const auto packed = plan_packing(packing, theirs, games, 0);
  succeeds(packing);
  for (const TextFile& each : {file, *packed}) {
    Job unpacking(theirs);
    const auto backup = plan_unpacking(unpacking, each);
    if (!succeeds(unpacking)) continue;
    HeadlessHost host;
    Context context(host, {}, games_of(all_frontends()));
    restore(context, *backup);
  }
}

}  // namespace
}  // namespace quartet

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace quartet;
  static const std::map<std::string, void (*)(const TextFile&)> targets{
      {"levels", fuzz_levels},   {"layouts", fuzz_layouts},        {"scripts", fuzz_scripts},
      {"saves", fuzz_saves},     {"replays", fuzz_replays},        {"settings", fuzz_settings},
      {"records", fuzz_records}, {"classic", fuzz_classic_files},  {"codes", fuzz_codes},
      {"backups", fuzz_backups}, {"collections", fuzz_collections}};
  const char* const chosen = std::getenv("QUARTET_FUZZ");
  targets.at(chosen == nullptr ? "levels" : chosen)({"input", std::string(data, data + size)});
  return 0;
}
