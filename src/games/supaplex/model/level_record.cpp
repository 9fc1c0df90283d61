#include "games/supaplex/model/level_record.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"

namespace quartet::supaplex {

LevelRecord::LevelRecord(const EndedRun& ended)
    : replay_(ended.replay),
      win_{level_of(ended.run.simulation()).setup.name, replay_.result.ticks,
           help_in(replay_.flags)} {}

Result<> LevelRecord::store(Profile& profile) {
  if (replay_.result.outcome != Outcome::won || replay_.flags.began_as_practice()) return {};
  Storage& storage = profile.host.storage();
  const auto lock = storage.lock();
  const std::string pack_id = pack_id_of(win_.level);
  const Result<Progress> stored = load_progress(storage, pack_id);
  // A damaged file is kept aside and replaced. One that just cannot be read may well be intact.
  is_unsaved_ = !stored && stored.error().kind != ErrorKind::invalid;
  if (is_unsaved_) return pass_on(stored);
  profile.check(stored);
  Progress progress = stored.value_or(Progress{});
  if (!progress_before_) progress_before_ = progress;
  if (progress.add(win_)) {
    const Result<> saved = save_progress(storage, progress, pack_id);
    is_unsaved_ = !saved;
    if (is_unsaved_) return saved;
  }
  if (win_.help == Help::untimed || std::ranges::count(progress.wins, win_) == 0) return {};
  return store_replay_of(storage, win_, replay_);
}

}  // namespace quartet::supaplex
