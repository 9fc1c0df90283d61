#include "games/supaplex/files/progress.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "store/document.h"
#include "store/replays.h"

namespace quartet::supaplex {
namespace {

constexpr std::string_view pack_progress_folder = "supaplex/pack-progress/";

Result<Progress> progress_from_json(const Json& json) {
  Json wins = member(json, "wins");
  // Version 1 of the format did not store the help.
  if (member(json, "version") == 1 && wins.is_object())
    wins["help"] = std::vector<int>(member(wins, "level").size());
  auto progress = fields_from_json<Progress>({{"wins", wins}});
  const auto is_impossible = [](const Progress::Win& win) {
    return win.best_ticks <= 0 || win.best_ticks > max_run_ticks;
  };
  if (progress && std::ranges::any_of(progress->wins, is_impossible)) {
    return fail("wins: a time is out of range");
  }
  return progress;
}

Document<Progress> progress_document(const std::string& pack_id) {
  const std::string stem =
      pack_id.empty() ? "supaplex/progress" : std::string(pack_progress_folder) + pack_id;
  return {{stem + ".json", "quartet-supaplex-progress", 2}, progress_from_json, json_of<Progress>};
}

void merge_replay_of(Merger& merger, const Progress::Win& win, bool is_best) {
  const auto read =
      is_best ? load_replay(merger.theirs, win.replay_file()) : std::optional<Replay>();
  merger.theirs.remove(win.replay_file());
  if (!merger.check(read)) return;
  if (const std::optional<Replay>& replay = *read)
    merger.check(store_replay_of(merger.ours, win, *replay));
}

void merge_wins(Merger& merger, const std::string& pack_id) {
  std::vector<Progress::Win> their_wins;
  Progress merged;
  const auto add = [&](Progress& ours, const Progress& theirs) {
    for (const Progress::Win& win : theirs.wins) {
      if (is_imported_pack(pack_id) || !merger.has_altered_replay(win.replay_file())) ours.add(win);
    }
    their_wins = theirs.wins;
    merged = ours;
  };
  const bool is_stored = merger.merge(progress_document(pack_id), add);
  for (const Progress::Win& win : their_wins) {
    if (win.help == Help::untimed) continue;
    const bool is_best = is_stored && std::ranges::count(merged.wins, win) > 0;
    merger.add_step([&merger, win, is_best] { merge_replay_of(merger, win, is_best); });
  }
}

}  // namespace

Help help_in(const RunFlags& flags) {
  if (flags.slowed) return Help::untimed;
  return flags.assisted ? Help::assisted : Help::none;
}

std::string Progress::Win::replay_file() const {
  const std::string record = help == Help::none ? level : level + "+assisted";
  return pack_id_of(level).empty() ? record_replay_file(standard_adapter().info().game, record)
                                   : pack_replay_file(record);
}

std::optional<Progress::Win> Progress::win_with(const Setup& level, Help help) const {
  const auto found = std::ranges::find_if(
      wins, [&](const Win& win) { return win.level == level.name && win.help == help; });
  return found == wins.end() ? std::nullopt : std::optional(*found);
}

std::optional<Progress::Win> Progress::best_win(const Setup& level) const {
  const auto rank = [](const Win& win) { return std::pair(win.best_ticks, win.help); };
  std::optional<Win> best;
  for (const Win& win : wins) {
    const bool is_record = win.level == level.name && win.help != Help::untimed;
    if (is_record && (!best || rank(win) < rank(*best))) best = win;
  }
  return best;
}

bool Progress::is_won(const Setup& level) const {
  return std::ranges::count(wins, level.name, &Win::level) > 0;
}

bool Progress::is_open(const Setup& level) const {
  return !pack_id_of(level.name).empty() || level.level == 1 || is_won(level) ||
         is_won(campaign()[level.level - 2].setup);
}

int Progress::levels_won(const std::vector<Level>& levels) const {
  return static_cast<int>(
      std::ranges::count_if(levels, [&](const Level& level) { return is_won(level.setup); }));
}

bool Progress::add(const Win& win) {
  const auto old = win_with({.name = win.level}, win.help);
  if (old && old->best_ticks <= win.best_ticks) return false;
  if (old) std::erase(wins, *old);
  wins.push_back(win);
  return true;
}

const Level& first_not_won(const std::vector<Level>& levels, const Progress& progress) {
  const auto found = std::ranges::find_if(
      levels, [&](const Level& level) { return !progress.is_won(level.setup); });
  return found == levels.end() ? levels.front() : *found;
}

Result<Progress> load_progress(Storage& storage, const std::string& pack_id) {
  return progress_document(pack_id).load_or_default(storage);
}

Result<> save_progress(Storage& storage, const Progress& progress, const std::string& pack_id) {
  return progress_document(pack_id).save(storage, progress);
}

Result<int> add_untimed_wins(Storage& storage, const std::string& pack_id,
                             const std::vector<int>& numbers) {
  constexpr Ticks any_time = 1;
  int added = 0;
  const auto add = [&](Progress& progress) {
    for (const int number : numbers) {
      const std::string name = fmt::format("{}/{}", pack_id, number);
      if (!progress.is_won({.name = name}) && progress.add({name, any_time, Help::untimed}))
        ++added;
    }
  };
  return progress_document(pack_id).change(storage, add).map([&] { return added; });
}

Result<> store_replay_of(Storage& storage, const Progress::Win& win, const Replay& replay) {
  const auto old = load_replay(storage, win.replay_file()).value_or(std::nullopt);
  return old && old->result.ticks == win.best_ticks
             ? Result<>()
             : store_replay(storage, win.replay_file(), replay);
}

void merge_progress(Merger& merger) {
  std::set<std::string> pack_ids{""};
  for (std::string file : merger.theirs.list(std::string(pack_progress_folder), ".json")) {
    file.erase(0, pack_progress_folder.size());
    pack_ids.insert(file.substr(0, file.find('.')));
  }
  for (const std::string& id : pack_ids) merger.add_step([&merger, id] { merge_wins(merger, id); });
}

}  // namespace quartet::supaplex
