#include "games/supaplex/model/goals.h"

#include <algorithm>
#include <array>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/model/par_times.h"

namespace quartet::supaplex {
namespace {

constexpr int campaign_length = chapter_count * levels_per_chapter;

std::int64_t count_levels(Storage& storage, const std::string& pack_id,
                          bool (*counts)(const Setup&, const Progress&)) {
  const Progress progress = load_progress(storage, pack_id).value_or(Progress{});
  if (progress.wins.empty()) return 0;
  return std::ranges::count_if(load_pack(storage, pack_id).value_or(Pack{}).levels,
                               [&](const Level& level) { return counts(level.setup, progress); });
}

// Rewinding is part of this game, so such a win counts. A slowed one does not.
bool has_record(const Setup& level, const Progress& progress) {
  return progress.best_win(level).has_value();
}

std::int64_t campaign_wins(Storage& storage) { return count_levels(storage, "", has_record); }
std::int64_t school_wins(Storage& storage) {
  return count_levels(storage, std::string(own_pack_id), has_record);
}
std::int64_t unaided_wins(Storage& storage) {
  return count_levels(storage, "", [](const Setup& level, const Progress& progress) {
    return std::ranges::any_of(progress.wins, [&](const Progress::Win& win) {
      return win.level == level.name && win.help == Help::none;
    });
  });
}
template <Medal Least>
std::int64_t medals_won(Storage& storage) {
  return count_levels(storage, "", [](const Setup& level, const Progress& progress) {
    return medal_of(level, progress) >= Least;
  });
}

// Anyone can make a pack whose levels are trivial, so imported packs advance no goal.
bool is_in_campaign(const Simulation& simulation) {
  return !is_classic(simulation) && simulation.status().level > 0;
}
bool is_in_school(const Simulation& simulation) {
  return pack_id_of(level_of(simulation).setup.name) == own_pack_id;
}

bool is_won(const Simulation& simulation) { return simulation.status().outcome == Outcome::won; }

std::int64_t leaves_no_board(const Simulation& simulation) {
  return is_won(simulation) && scene_of(simulation).places_of(Tile::board).empty() ? 1 : 0;
}

std::int64_t scissors_destroyed(const Simulation& simulation) {
  if (!is_won(simulation)) return 0;
  const auto count_in = [](const Scene& scene) {
    return std::ranges::count_if(scene.pieces,
                                 [](const Piece& piece) { return is_scissors(piece.tile); });
  };
  return count_in(still_scene(level_of(simulation).setup.rows, /*is_classic=*/false)) -
         count_in(scene_of(simulation));
}

constexpr std::array<Goal, 9> supaplex_goals{{
    {"chapter", Phrase("Booted up"), Phrase("Win {0} levels of the campaign"), levels_per_chapter,
     nullptr, campaign_wins, is_in_campaign},
    {"campaign", Phrase("Closed circuit"), Phrase("Win all {0} levels"), campaign_length, nullptr,
     campaign_wins, is_in_campaign},
    {"golds", Phrase("Overclocked"), Phrase("Win gold on all {0} levels"), campaign_length, nullptr,
     medals_won<Medal::gold>, is_in_campaign},
    {"gold", Phrase("Shortest path"), Phrase("Win gold in the campaign"), 1, nullptr,
     medals_won<Medal::gold>, is_in_campaign},
    {"boards", Phrase("Clean plate"), Phrase("Win a level with no board left"), 1, leaves_no_board,
     nullptr, is_in_campaign},
    {"scissors", Phrase("Scrap metal"), Phrase("Blow up {0} scissors in a level, and win it"), 3,
     scissors_destroyed, nullptr, is_in_campaign},
    {"unaided", Phrase("No way back"), Phrase("Win {0} levels without rewinding"), 20, nullptr,
     unaided_wins, is_in_campaign},
    {"silvers", Phrase("Silver solder"), Phrase("Win silver on {0} levels"), 14, nullptr,
     medals_won<Medal::silver>, is_in_campaign},
    {"school", Phrase("Old school"), Phrase("Win all {0} levels of the classic school"), 16,
     nullptr, school_wins, is_in_school},
}};

}  // namespace

Goals all_goals() { return supaplex_goals; }

}  // namespace quartet::supaplex
