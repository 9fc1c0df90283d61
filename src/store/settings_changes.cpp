#include "store/settings_changes.h"

#include <algorithm>

#include "store/document.h"

namespace quartet {
namespace {

Rebindings with_changes(Rebindings stored, const Rebindings& before, const Rebindings& after) {
  const auto forget = [&](const Rebinding& changed) {
    std::erase_if(stored, [&](const Rebinding& each) { return each.action == changed.action; });
  };
  for (const Rebinding& old : before) {
    if (std::ranges::count(after, old) == 0) forget(old);
  }
  for (const Rebinding& wanted : after) {
    if (std::ranges::count(before, wanted) > 0) continue;
    forget(wanted);
    stored.push_back(wanted);
  }
  return stored;
}

}  // namespace

Result<> save_changes(Storage& storage, const Settings& before, const Settings& after) {
  const auto lock = storage.lock();
  // If the file cannot be read, `save_settings` decides whether it may be replaced.
  const Settings stored = load_settings(storage).value_or(before);
  Json merged = settings_to_json(stored);
  const Json old = settings_to_json(before);
  const Json wanted = settings_to_json(after);
  for (const auto& [name, value] : wanted.items()) {
    if (value != member(old, name)) merged[name] = value;
  }
  merged["controls"] = json_of(with_changes(stored.controls, before.controls, after.controls));
  return save_settings(storage, must(settings_from_json(merged)));
}

Settings merged_settings(const Settings& ours, const Settings& theirs) {
  const Json defaults = json_of(Settings{});
  Json offered = settings_to_json(theirs);
  for (const char* own : {"fullscreen", "window_width", "window_height", "muted",
                          "knows_of_backups", "last_game", "speed"})
    offered.erase(own);
  Json merged = settings_to_json(ours);
  for (const auto& [name, value] : offered.items()) {
    // A game's own setting is false or empty until the player chooses.
    const Json& own = member(merged, name);
    if (defaults.contains(name) ? own == defaults[name]
                                : own.is_null() || own == false || own == Json(""))
      merged[name] = value;
  }
  return must(settings_from_json(merged));
}

}  // namespace quartet
