#include "store/autosaves.h"

#include <algorithm>

#include "store/replays.h"

namespace quartet {
namespace {

void remove_autosave(Storage& storage, const std::string& file) {
  storage.remove(file);
  storage.remove(copy_name(file));
}

Result<std::optional<Save>> read_autosave(Storage& storage, const std::string& file) {
  auto save = Document<Save>{save_name(file), save_from_json, save_to_json}.load(storage);
  if (save || save.error().kind != ErrorKind::invalid) return save;
  if (keep_aside(storage, file, storage.read(file).value_or(std::nullopt).value_or("")))
    remove_autosave(storage, file);
  return save;
}

bool gives_way(const Replay& old, const Replay& newcomer) {
  if (old.flags.began_as_practice() || old.flags.origin == newcomer.flags.origin) return true;
  const bool is_stale_daily =
      old.flags.origin == Origin::daily && old.flags.day < newcomer.date / seconds_per_day;
  return is_stale_daily && !newcomer.flags.began_as_practice();
}

}  // namespace

Autosaves load_autosaves(Storage& storage, std::string_view game) {
  Autosaves kept;
  for (const std::string& file : storage.list(fmt::format("{}/kept/", game), ".json")) {
    auto read = read_autosave(storage, file);
    if (!read) {
      kept.troubles.push_back(read.error());
    } else if (std::optional<Save>& save = *read) {
      kept.runs.push_back({file, std::move(*save)});
    }
  }
  std::ranges::sort(kept.runs, std::greater(), [](const Autosave& run) {
    return std::pair(run.save.replay.date, run.save.replay.flags.origin);
  });
  return kept;
}

Result<> Autosaver::keep(Save save, WriteMode mode) {
  const bool is_new = file_.empty();
  const std::string file =
      is_new ? fmt::format("{}/kept/{}.json", save.replay.game, save.replay.seal) : file_;
  const auto write = [&] {
    const std::string text = print_document(save_to_json(save), save_name(file));
    if (mode == WriteMode::in_background && !is_new) return storage_.write_soon(file, text);
    return storage_.write(file, text).map([&] {
      static_cast<void>(storage_.write_soon(copy_name(file), text));
    });
  };
  Result<> written = write();
  if (!written && save.replay.inputs) {
    // Where there is no room for its replay, there may still be some for the run.
    save.replay.inputs.reset();
    static_cast<void>(write().map([&] { file_ = file; }));
  }
  if (!written) return pass_on(written, file);
  file_ = file;
  if (is_new) make_room_for(save.replay);
  return {};
}

void Autosaver::make_room_for(const Replay& newcomer) {
  for (const auto& [file, save] : load_autosaves(storage_, newcomer.game).runs) {
    if (file != file_ && gives_way(save.replay, newcomer) &&
        add_recent_replay(storage_, save.replay))
      remove_autosave(storage_, file);
  }
}

Result<> Autosaver::retire(const Replay& replay) {
  Result<> shelved = replay.result.ticks > 0 ? add_recent_replay(storage_, replay) : Result<>();
  if (!file_.empty()) remove_autosave(storage_, std::exchange(file_, {}));
  return shelved;
}

}  // namespace quartet
