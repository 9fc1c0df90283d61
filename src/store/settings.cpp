#include "store/settings.h"

#include <algorithm>
#include <map>

#include "core/range_check.h"
#include "store/document.h"

namespace quartet {
namespace {

bool has_room_for(const Rebinding& choice) {
  return std::max(std::ssize(choice.keys), std::ssize(choice.buttons)) <= controls_per_action;
}

Result<> check_settings(const Settings& settings) {
  RangeCheck check;
  check("music_volume", settings.music_volume, 0, full_volume);
  check("effects_volume", settings.effects_volume, 0, full_volume);
  check("speed", settings.speed, least_game_speed, full_speed);
  if (!settings.steering.empty() && settings.steering != "point" && settings.steering != "turn")
    return fail("steering: expected point or turn");
  if (!std::ranges::all_of(settings.controls, has_room_for))
    return fail("controls: an action has at most {} keys and {} buttons", controls_per_action,
                controls_per_action);
  return check.result();
}

// Each action's keys are a setting of their own, though all are stored in one table.
Rebindings sound_rebindings(const Json& columns) {
  Rebindings sound;
  const auto rows = list_size(member(columns, "action"));
  if (list_size(member(columns, "keys")) != rows || list_size(member(columns, "buttons")) != rows)
    return sound;
  for (std::size_t row = 0; row < rows.value_or(0); ++row) {
    const auto cell = [&](const char* name) -> const Json& {
      return item_at(member(columns, name), row);
    };
    if (Rebinding choice; read_fields(choice, all_fields, cell) && has_room_for(choice))
      sound.push_back(std::move(choice));
  }
  return sound;
}

struct SettingsRead {
  Settings settings;
  std::map<std::string, Error> bad_values;  // By the setting's name.
};

// A setting that the file leaves out keeps its default, so new settings need no new version.
SettingsRead read_settings(const Json& json) {
  SettingsRead read;
  for_each_field(read.settings, all_fields, [&](const char* name, auto& field) {
    if (!json.contains(name)) return;
    auto fallback = field;
    Result<> taken = read_json(json[name], field);
    taken = taken ? check_settings(read.settings) : pass_on(taken, name);
    if (taken) return;
    field = std::move(fallback);
    read.bad_values.emplace(name, taken.error());
  });
  if (read.bad_values.contains("controls"))
    read.settings.controls = sound_rebindings(json["controls"]);
  return read;
}

// Any bad value fails this, so that what someone typed is kept aside before it is written over.
Result<Settings> settings_from_json(const Json& json) {
  SettingsRead read = read_settings(json);
  if (!read.bad_values.empty()) return Failure(read.bad_values.begin()->second);
  return std::move(read.settings);
}

Document<Settings> settings_document() {
  return {{settings_file, "quartet-settings", 1}, settings_from_json, json_of<Settings>};
}

}  // namespace

bool Settings::steers_by_turning() const {
  const auto is_for_turning = [](const Rebinding& choice) {
    return choice.action.starts_with("quantum.");
  };
  return steering.empty() ? std::ranges::any_of(controls, is_for_turning) : steering == "turn";
}

Result<Settings> load_settings(Storage& storage, std::vector<Error>* bad_values) {
  const DocumentName name = settings_document().name;
  SettingsRead read;
  const auto found = read_document(storage, name, [&](const Json& json) {
    read = read_settings(json);
    return Result<>();
  });
  if (!found) return pass_on(found);
  if (bad_values != nullptr && !read.bad_values.empty()) {
    const std::string bytes = storage.read(name.file).value_or(std::nullopt).value_or("");
    for (const auto& [setting, error] : read.bad_values)
      bad_values->push_back(
          fail("{}:{}: {}", name.file, line_of_member(bytes, setting), error).value());
  }
  return std::move(read.settings);
}

Result<> save_settings(Storage& storage, const Settings& settings) {
  return settings_document().save(storage, settings);
}

}  // namespace quartet
