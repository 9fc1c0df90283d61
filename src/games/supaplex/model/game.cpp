#include "games/supaplex/model/game.h"

#include <nlohmann/json.hpp>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/commands.h"
#include "games/supaplex/model/goals.h"
#include "games/supaplex/screens/attract_mode.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/screens/level_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/view.h"
#include "store/replays.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

// The level file, or else the pack. With both, the pack is an old-style demo's companion.
const std::optional<TextFile>& file_in(const SetupOptions& options) {
  return options.level_file ? options.level_file : options.pack;
}

std::optional<TextFile> companion_in(const SetupOptions& options) {
  return options.level_file ? options.pack : std::nullopt;
}

Result<Level> chosen_level(const SetupOptions& options) {
  if (const auto& file = file_in(options)) {
    return read_levels(*file, companion_in(options)).and_then([&](const LevelSet& set) {
      return set.choose(options.level);
    });
  }
  return options.first_level(static_cast<int>(campaign().size())).map([&](int number) {
    return campaign()[number - 1];
  });
}

Result<SimulationPtr> start_chosen(const Level& level, const SetupOptions& options) {
  const RulesAdapter& rules = adapter_for(level);
  return options.version_of(rules.info()).map([&](int version) {
    return rules.start(level, version);
  });
}

Result<InputSource> chosen_pilot(const PilotOptions& options, const Level& level) {
  const RulesAdapter& rules = adapter_for(level);
  const auto play = [&](const std::string& moves) { return rules.play_moves(moves); };
  if (options.script) return rules.read_script(*options.script);
  if (options.moves) return rules.read_moves({"--moves", *options.moves}).map(play);
  if (!options.bot) return play("");
  if (level.solution.empty()) return fail("--bot: the level has no solution for a bot to play");
  return [player = play(level.solution), last = rules.surrender()](const Simulation& simulation) {
    const auto input = player(simulation);
    return input ? input : last;
  };
}

// A classic file is played as a pack, so that its wins count under any name and in any copy.
Result<ScreenMaker> prepare_pack(const TextFile& file, const SetupOptions& options) {
  return pack_in(file, companion_in(options)).map([&](const Pack& pack) -> ScreenMaker {
    return [file, pack, number = options.level](Context& context) {
      return play_from_file(context, file, pack, number);
    };
  });
}

bool is_start_of(const Level& level, const Simulation& start) {
  const RulesAdapter& rules = adapter_for(level);
  return &rules == &adapter_for(start) &&
         rules.start(level, start.version())->hash() == start.hash();
}

class Supaplex : public Game {
 public:
  RuleSets rule_sets() const override { return supaplex_rule_sets(); }
  void merge_own_files(Merger& merger) const override {
    merge_progress(merger);
    merger.add_step([&merger] { merge_slots(merger); });
    merge_my_levels(merger);
    merger.add_step([&merger] { merge_packs(merger); });
  }
  Result<SimulationPtr> start(const SetupOptions& options) const override {
    return chosen_level(options).and_then(
        [&](const Level& level) { return start_chosen(level, options); });
  }
  Result<InputSource> make_pilot(const SetupOptions& setup,
                                 const PilotOptions& pilot) const override {
    return chosen_level(setup).and_then(
        [&](const Level& level) { return chosen_pilot(pilot, level); });
  }
  void describe(const Simulation& simulation, nlohmann::ordered_json& summary) const override {
    adapter_for(simulation).describe(simulation, summary);
  }
  const LevelTools* level_tools() const override { return &supaplex::level_tools(); }

  Theme theme() const override { return View::theme; }
  std::unique_ptr<GameView> make_view(const Simulation& simulation) const override {
    return std::make_unique<View>(simulation);
  }
  const Sprite& marquee(Language /*language*/) const override { return sign("marquee"); }
  std::string caption_of(const Simulation& start, const Translator& tr) const override {
    constexpr std::size_t longest = 32;  // characters
    const std::string title = shown_title(level_of(start).setup, tr.language());
    return printable(encode_utf8(decode_utf8(title).substr(0, longest)));
  }

  std::unique_ptr<AttractMode> attract_mode() const override { return make_attract_mode(); }

  std::string best_result(Context& context) const override {
    const Progress progress = context.or_report(load_progress(context.host.storage()));
    return context.tr(Phrase("Won: {0} of {1}"), progress.levels_won(), campaign().size());
  }

  std::vector<ControlSet> control_sets() const override {
    return {{Phrase("Supaplex"), "gamepad", Controls::bindings()},
            {Phrase("Level menu"), "list", level_menu_bindings()},
            {Phrase("Level packs"), "folder", pack_bindings()},
            {Phrase("My levels"), "folder", my_levels_bindings()},
            {Phrase("Level editor"), "pencil", editor_bindings()}};
  }

  bool takes(Option option) const override {
    return option == Option::level_file || option == Option::moves || option == Option::pack;
  }
  bool resembles_level_line(std::string_view line) const override {
    return supaplex::resembles_level_line(line);
  }

  bool resembles_level_data(const TextFile& file) const override {
    return is_level_data(file) || is_side_file(file);
  }

  std::unique_ptr<Screen> first_screen(Context& context) const override {
    return make_title_screen(context);
  }

  std::unique_ptr<PlayScreen> play(Context& context, Run run) const override {
    return make_level_screen(context, std::move(run));
  }

  std::optional<Replay> ghost_for(Storage& storage, const Run& run) const override {
    if (run.flags().began_as_practice()) return std::nullopt;
    const Setup level = level_of(run.simulation()).setup;
    const auto best =
        load_progress(storage, pack_id_of(level.name)).value_or(Progress{}).best_win(level);
    return best ? load_replay(storage, best->replay_file()).value_or(std::nullopt) : std::nullopt;
  }
  Ranking ranking_in(const Simulation& /*start*/) const override {
    return Ranking::winners_by_time;
  }
  // Only a level that comes with the game can be checked against its name.
  bool is_standard(const Simulation& start, RunFlags flags) const override {
    if (flags.origin == Origin::daily) return false;
    const Setup level = level_of(start).setup;
    // A demo that is read from a set has a number, but no name.
    if (level.name.empty())
      return level.level == 0 || (is_classic(start) && flags.began_as_practice());
    if (is_imported_pack(pack_id_of(level.name))) return is_classic(start);
    const Level* bundled = bundled_level(level.name);
    if (bundled == nullptr) return false;
    return is_start_of(*bundled, start) || is_former_start(level.name, start.hash());
  }
  Goals goals() const override { return all_goals(); }
  std::shared_ptr<RunResults> make_results(const EndedRun& ended) const override {
    return std::make_shared<LevelResults>(ended);
  }
  bool rewinds_freely() const override { return true; }

  // A level from a file brings its solution along, for the pause menu to show.
  Result<ScreenMaker> prepare_play(const SetupOptions& options) const override {
    const auto level = chosen_level(options);
    const auto started =
        level.and_then([&](const Level& chosen) { return start_chosen(chosen, options); });
    if (!started) return pass_on(started);
    if (const auto& file = file_in(options); file && is_level_data(*file))
      return prepare_pack(*file, options);
    return [simulation = *started, source = *level](Context& context) {
      return make_level_screen(context, new_run(simulation), source);
    };
  }
};

}  // namespace

const Game& game() {
  static const Supaplex supaplex;
  return supaplex;
}

}  // namespace quartet::supaplex
