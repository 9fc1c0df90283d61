#include "store/autosaves.h"

#include <algorithm>

#include "store/document.h"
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

bool is_replaced_by(const Replay& old, const Replay& newcomer) {
  if (old.flags.began_as_practice() || old.flags.origin == newcomer.flags.origin) return true;
  const bool is_stale_daily =
      old.flags.origin == Origin::daily && old.flags.day < newcomer.date / seconds_per_day;
  return is_stale_daily && !newcomer.flags.began_as_practice();
}

}  // namespace

Autosaves load_autosaves(Storage& storage, RuleSets rule_sets) {
  Autosaves found;
  for (const std::string& file :
       storage.list(fmt::format("{}/kept/", rule_sets.front()->game), ".json")) {
    auto read = read_autosave(storage, file);
    if (!read) {
      found.errors.push_back(read.error());
    } else if (std::optional<Save>& save = *read) {
      const auto rules = rule_set_of(save->replay, rule_sets);
      if (rules) found.runs.push_back({file, std::move(*save)});
      if (!rules) found.errors.push_back(pass_on(rules, file).value());
    }
  }
  std::ranges::sort(found.runs, std::greater(), [](const Autosave& run) {
    return std::pair(run.save.replay.date, run.save.replay.flags.origin);
  });
  return found;
}

Result<> Autosaver::save(Save save, WriteMode mode) {
  const bool is_new = file_.empty();
  const std::string file =
      is_new ? fmt::format("{}/kept/{}.json", save.replay.game, save.replay.seal) : file_;
  const auto write = [&] {
    const std::string text = print_document(save_to_json(save), save_name(file));
    if (mode == WriteMode::in_background && !is_new) return storage_.write_async(file, text);
    return storage_.write(file, text).map([&] {
      static_cast<void>(storage_.write_async(copy_name(file), text));
    });
  };
  Result<> written = write();
  if (!written && save.replay.inputs) {
    // There may still be room for the run without its inputs.
    save.replay.inputs.reset();
    static_cast<void>(write().map([&] { file_ = file; }));
  }
  if (!written) return pass_on(written, file);
  file_ = file;
  if (is_new) make_room_for(save.replay);
  return {};
}

void Autosaver::make_room_for(const Replay& newcomer) {
  for (const auto& [file, save] : load_autosaves(storage_, rule_sets_).runs) {
    if (file != file_ && is_replaced_by(save.replay, newcomer) &&
        add_recent_replay(storage_, save.replay, rule_sets_))
      remove_autosave(storage_, file);
  }
}

Result<> Autosaver::archive(const Replay& replay) {
  Result<> added =
      replay.result.ticks > 0 ? add_recent_replay(storage_, replay, rule_sets_) : Result<>();
  if (!file_.empty()) remove_autosave(storage_, std::exchange(file_, {}));
  return added;
}

}  // namespace quartet
