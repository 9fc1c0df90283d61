#pragma once

#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "input/rebinding.h"
#include "platform/storage.h"
#include "text/json_fields.h"

namespace quartet {

inline constexpr const char* settings_file = "settings.json";

inline constexpr int full_volume = 10;

inline constexpr int full_speed = 100;  // percent
inline constexpr int least_game_speed = 50;

using SettingValue = std::variant<bool, std::string>;

/// A setting that belongs to one game.
struct GameSetting {
  std::string name;
  std::vector<SettingValue> values{false, true};  ///< The first is the default.
};

struct Settings {
  std::string language;  ///< A language's code; empty to follow the system.
  int music_volume = 7;
  int effects_volume = 8;
  bool fullscreen = false;
  bool shake = true;
  bool flashing = true;
  /// The player has turned the effect on, so it stays on if the system asks for reduced motion. The
  /// two above cannot tell, as the file holds every setting, chosen or not.
  bool wants_shake = false;
  bool wants_flashing = false;
  int speed = full_speed;
  Rebindings controls;
  std::vector<std::string> names;  ///< The names last entered, one for each player.
  bool muted = false;
  /// The desktop window's size, in points. With 0, it suits the desktop.
  int window_width = 0;
  int window_height = 0;
  bool knows_of_backups = false;  ///< The player has been told that a browser may delete files.
  std::string last_game;          ///< The id of the game that was played last.
  bool high_contrast = false;     ///< Whatever can hurt the player gets a bright outline.
  bool auto_fire = false;         ///< A gun fires without its key being held.

  /// The games' own settings, by name. In the file they stand beside the fields.
  std::map<std::string, SettingValue> of_games;
  SettingValue of(const GameSetting& setting) const;
  bool is_on(const GameSetting& setting) const { return of(setting) == SettingValue(true); }

  bool operator==(const Settings&) const = default;
  static void fields(auto& self, auto&& field) {
    field("language", self.language);
    field("music_volume", self.music_volume);
    field("effects_volume", self.effects_volume);
    field("fullscreen", self.fullscreen);
    field("shake", self.shake);
    field("flashing", self.flashing);
    field("wants_shake", self.wants_shake);
    field("wants_flashing", self.wants_flashing);
    field("speed", self.speed);
    field("controls", self.controls);
    field("names", self.names);
    field("muted", self.muted);
    field("window_width", self.window_width);
    field("window_height", self.window_height);
    field("knows_of_backups", self.knows_of_backups);
    field("last_game", self.last_game);
    field("high_contrast", self.high_contrast);
    field("auto_fire", self.auto_fire);
  }
};

Json settings_to_json(const Settings& settings);
/// Fails on any bad value.
Result<Settings> settings_from_json(const Json& json);

/// Returns the defaults if no settings are stored yet. A setting with a bad value gets its default
/// alone, and an error in `bad_values`. The settings `of_games` are checked too.
Result<Settings> load_settings(Storage& storage, std::vector<Error>* bad_values = nullptr,
                               std::span<const GameSetting> of_games = {});
Result<> save_settings(Storage& storage, const Settings& settings);

}  // namespace quartet
