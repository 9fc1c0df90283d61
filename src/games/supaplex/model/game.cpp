#include "games/supaplex/model/game.h"

#include <nlohmann/json.hpp>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/demos.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/own_sets.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/files/slots.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/event.h"
#include "games/supaplex/model/goals.h"
#include "games/supaplex/model/level_record.h"
#include "store/replays.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

Result<Level> chosen_level(const SetupOptions& options) {
  if (options.daily) return event_level(*options.daily);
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

bool is_start_of(const Level& level, const Simulation& start) {
  const RulesAdapter& rules = adapter_for(level);
  return &rules == &adapter_for(start) &&
         rules.start(level, start.version())->hash() == start.hash();
}

RuleSets all_rule_sets() {
  static const std::array sets{supaplex_rule_sets()[0], supaplex_rule_sets()[1], event_rules()};
  return sets;
}

class Supaplex : public Game {
 public:
  Supaplex()
      : Game({.full_name = Phrase("Supaplex"),
              .rule_sets = all_rule_sets(),
              .own_options = {Option::level_file, Option::moves, Option::pack},
              .goals = all_goals(),
              .settings = {whole_map_setting, boost_setting},
              .event_goal = Phrase("Collect the pink electrons and exit fast"),
              .score_phrase = Phrase("Electrons: {0}"),
              .rewinds_freely = true,
              .has_solutions = true,
              .large_folder = packs_folder}) {}

  void merge_own_files(Merger& merger) const override {
    merge_progress(merger);
    merger.add_step([&merger] { merge_slots(merger); });
    merge_my_levels(merger);
    merge_demos(merger);
    merge_own_sets(merger);
    merger.add_step([&merger] { merge_packs(merger); });
  }
  Result<SimulationPtr> deal(const SetupOptions& options) const override {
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

  RunName name_of(const Simulation& start, int level, Storage& storage,
                  const Translator& tr) const override {
    const std::string name = level_of(start).setup.name;
    const std::string title = caption_of(start, tr);
    return {name.empty() ? "" : name_of_pack(storage, pack_id_of(name), tr), level_name(level, tr),
            level == 0 || title.empty() ? title : fmt::format("{}. {}", level, title)};
  }
  std::string caption_of(const Simulation& start, const Translator& tr) const override {
    constexpr std::size_t longest = 32;  // characters
    const std::string title = shown_title(level_of(start).setup, tr.language());
    return printable(encode_utf8(decode_utf8(title).substr(0, longest)));
  }

  std::shared_ptr<Record> make_record(const EndedRun& ended) const override {
    return std::make_shared<LevelRecord>(ended);
  }
  std::string best_result(Profile& profile, const Translator& tr) const override {
    const Progress progress = profile.or_report(load_progress(profile.host.storage()));
    return tr(Phrase("Won: {0} of {1}"), progress.levels_won(), campaign().size());
  }

  bool resembles_level_line(std::string_view line) const override {
    return supaplex::resembles_level_line(line);
  }

  bool resembles_level_data(const TextFile& file) const override {
    return is_level_data(file) || is_side_file(file);
  }

  std::optional<Replay> ghost_for(Storage& storage, const Run& run) const override {
    if (run.flags().began_as_practice()) return std::nullopt;
    const Setup level = level_of(run.simulation()).setup;
    const auto best =
        load_progress(storage, pack_id_of(level.name)).value_or(Progress{}).best_win(level);
    return best ? load_replay(storage, best->replay_file()).value_or(std::nullopt) : std::nullopt;
  }
  // Only a level that comes with the game can be checked against its name.
  bool deals(const Simulation& start, RunFlags flags) const override {
    if (flags.origin == Origin::daily) return false;
    const Setup level = level_of(start).setup;
    // A demo that is read from a set has a number, but no name.
    if (level.name.empty())
      return level.level == 0 || (is_classic(start) && flags.began_as_practice());
    const std::string pack_id = pack_id_of(level.name);
    if (is_imported_pack(pack_id)) return is_classic(start) || is_own_set(pack_id);
    const Level* bundled = bundled_level(level.name);
    if (bundled == nullptr) return false;
    return is_start_of(*bundled, start) || is_former_start(level.name, start.hash());
  }
};

}  // namespace

const std::optional<TextFile>& file_in(const SetupOptions& options) {
  return options.level_file ? options.level_file : options.pack;
}

std::optional<TextFile> companion_in(const SetupOptions& options) {
  return options.level_file ? options.pack : std::nullopt;
}

const Game& game() {
  static const Supaplex supaplex;
  return supaplex;
}

}  // namespace quartet::supaplex
