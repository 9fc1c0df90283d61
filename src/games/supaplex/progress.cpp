#include "games/supaplex/progress.h"

#include <algorithm>

#include "games/supaplex/files/campaign.h"
#include "store/document.h"

namespace quartet::supaplex {
namespace {

Result<Progress> progress_from_json(const Json& json) {
  auto progress = fields_from_json<Progress>(json);
  const auto is_impossible = [](const Progress::Win& win) {
    return win.best_ticks <= 0 || win.best_ticks > max_run_ticks;
  };
  if (progress && std::ranges::any_of(progress->wins, is_impossible)) {
    return fail("wins: a time is out of range");
  }
  return progress;
}

Document<Progress> progress_document() {
  return {{"supaplex/progress.json", "quartet-supaplex-progress", 1},
          progress_from_json,
          write_json<Progress>};
}

}  // namespace

std::optional<Ticks> Progress::best_time(const Setup& level) const {
  const auto win = std::ranges::find(wins, level.name, &Win::level);
  return win == wins.end() ? std::nullopt : std::optional(win->best_ticks);
}

bool Progress::is_open(const Setup& level) const {
  return level.level == 1 || best_time(level) || best_time(campaign()[level.level - 2].setup);
}

int Progress::levels_won() const {
  const auto is_won = [&](const Level& level) { return best_time(level.setup).has_value(); };
  return static_cast<int>(std::ranges::count_if(campaign(), is_won));
}

bool Progress::add_win(const Setup& level, Ticks time) {
  if (const auto best = best_time(level); best && *best <= time) return false;
  std::erase_if(wins, [&](const Win& win) { return win.level == level.name; });
  wins.push_back({level.name, time});
  return true;
}

Result<Progress> load_progress(Storage& storage) {
  return progress_document().load_or_default(storage);
}

Result<> save_progress(Storage& storage, const Progress& progress) {
  return progress_document().save(storage, progress);
}

}  // namespace quartet::supaplex
