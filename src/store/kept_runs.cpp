#include "store/kept_runs.h"

#include <algorithm>

#include "store/replays.h"

namespace quartet {
namespace {

void remove_kept_run(Storage& storage, const std::string& file) {
  storage.remove(file);
  storage.remove(copy_name(file));
}

Result<std::optional<Save>> read_kept_run(Storage& storage, const std::string& file) {
  auto save = Document<Save>{save_name(file), save_from_json, save_to_json}.load(storage);
  if (save || save.error().fault != Fault::invalid) return save;
  if (keep_aside(storage, file, storage.read(file).value_or(std::nullopt).value_or("")))
    remove_kept_run(storage, file);
  return save;
}

bool gives_way(const Replay& old, const Replay& newcomer) {
  if (old.standing.began_as_practice() || old.standing.origin == newcomer.standing.origin)
    return true;
  const bool is_stale_daily =
      old.standing.origin == Origin::daily && old.standing.day < newcomer.date / seconds_per_day;
  return is_stale_daily && !newcomer.standing.began_as_practice();
}

}  // namespace

KeptRuns load_kept_runs(Storage& storage, std::string_view game) {
  KeptRuns kept;
  for (const std::string& file : storage.list(fmt::format("{}/kept/", game), ".json")) {
    auto read = read_kept_run(storage, file);
    if (!read) {
      kept.troubles.push_back(read.error());
    } else if (std::optional<Save>& save = *read) {
      kept.runs.push_back({file, std::move(*save)});
    }
  }
  std::ranges::sort(kept.runs, std::greater(), [](const KeptRun& run) {
    return std::pair(run.save.replay.date, run.save.replay.standing.origin);
  });
  return kept;
}

Result<> RunKeeper::keep(Save save, Haste haste) {
  const bool is_new = file_.empty();
  const std::string file =
      is_new ? fmt::format("{}/kept/{}.json", save.replay.game, save.replay.seal) : file_;
  const auto write = [&] {
    const std::string text = print_document(save_to_json(save), save_name(file));
    if (haste == Haste::in_background && !is_new) return storage_.write_soon(file, text);
    return storage_.write(file, text).map([&] {
      static_cast<void>(storage_.write_soon(copy_name(file), text));
    });
  };
  Result<> written = write();
  if (!written && save.replay.tape) {
    // Where there is no room for its replay, there may still be some for the run.
    save.replay.tape.reset();
    static_cast<void>(write().map([&] { file_ = file; }));
  }
  if (!written) return pass_on(written, file);
  file_ = file;
  if (is_new) make_room_for(save.replay);
  return {};
}

void RunKeeper::make_room_for(const Replay& newcomer) {
  for (const auto& [file, save] : load_kept_runs(storage_, newcomer.game).runs) {
    if (file != file_ && gives_way(save.replay, newcomer) && shelve_replay(storage_, save.replay))
      remove_kept_run(storage_, file);
  }
}

Result<> RunKeeper::retire(const Replay& replay) {
  Result<> shelved = replay.result.ticks > 0 ? shelve_replay(storage_, replay) : Result<>();
  if (!file_.empty()) remove_kept_run(storage_, std::exchange(file_, {}));
  return shelved;
}

}  // namespace quartet
