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
  const Json fields = json_of(Settings{});
  for (const auto& [name, value] : json.items()) {
    if (fields.contains(name) || name == "format") continue;
    if (value.is_boolean()) read.settings.of_games[name] = value.get<bool>();
    if (value.is_string()) read.settings.of_games[name] = value.get<std::string>();
  }
  return read;
}

Json value_to_json(const SettingValue& value) {
  return std::visit([](const auto& each) { return Json(each); }, value);
}

void check_game_setting(const GameSetting& setting, const Json& json, SettingsRead& read) {
  Json allowed = Json::array();
  for (const SettingValue& value : setting.values) allowed.push_back(value_to_json(value));
  if (!json.contains(setting.name) || std::ranges::count(allowed, json[setting.name]) > 0) return;
  read.bad_values.emplace(setting.name,
                          fail("{}: expected one of {}", setting.name, allowed.dump()).value());
}

// A file with a bad value is kept aside before it is written over, as someone has typed that value.
Document<Settings> settings_document() {
  return {{settings_file, "quartet-settings", 1}, settings_from_json, settings_to_json};
}

}  // namespace

SettingValue Settings::of(const GameSetting& setting) const {
  const auto found = of_games.find(setting.name);
  const bool is_valid =
      found != of_games.end() && std::ranges::count(setting.values, found->second) > 0;
  return is_valid ? found->second : setting.values.front();
}

Json settings_to_json(const Settings& settings) {
  Json json = json_of(settings);
  for (const auto& [name, value] : settings.of_games) json[name] = value_to_json(value);
  return json;
}

Result<Settings> settings_from_json(const Json& json) {
  SettingsRead read = read_settings(json);
  if (!read.bad_values.empty()) return Failure(read.bad_values.begin()->second);
  return std::move(read.settings);
}

Result<Settings> load_settings(Storage& storage, std::vector<Error>* bad_values,
                               std::span<const GameSetting> of_games) {
  const DocumentName name = settings_document().name;
  SettingsRead read;
  const auto found = read_document(storage, name, [&](const Json& json) {
    read = read_settings(json);
    for (const GameSetting& setting : of_games) check_game_setting(setting, json, read);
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
