#pragma once

#include <string>
#include <vector>

#include "input/rebinding.h"
#include "platform/storage.h"

namespace quartet {

inline constexpr const char* settings_file = "settings.json";

inline constexpr int full_volume = 10;

inline constexpr int full_speed = 100;  // percent
inline constexpr int least_game_speed = 50;

struct Settings {
  std::string language;  ///< A language's code; empty to follow the system.
  int music_volume = 7;
  int effects_volume = 8;
  bool fullscreen = false;
  bool shake = true;
  bool flashing = true;
  int speed = full_speed;
  Rebindings controls;
  std::vector<std::string> names;  ///< The names last entered, one for each player.
  bool muted = false;
  /// The desktop window's size, in points. With 0, it suits the desktop.
  int window_width = 0;
  int window_height = 0;
  std::string steering;            ///< Of Quantum Race: "point", "turn", or empty if never chosen.
  bool has_played_bricks = false;  ///< Its hint is shown only until the first shot.
  bool shows_whole_map = false;    ///< Of a large Supaplex level, in place of following the hero.
  bool knows_of_backups = false;   ///< The player has been told that a browser may delete files.

  /// Whether Left and Right turn the racing ship, rather than point it. Until a player chooses,
  /// they do for one who has rebound the turning controls.
  bool steers_by_turning() const;

  bool operator==(const Settings&) const = default;
  static void fields(auto& self, auto&& field) {
    field("language", self.language);
    field("music_volume", self.music_volume);
    field("effects_volume", self.effects_volume);
    field("fullscreen", self.fullscreen);
    field("shake", self.shake);
    field("flashing", self.flashing);
    field("speed", self.speed);
    field("controls", self.controls);
    field("names", self.names);
    field("muted", self.muted);
    field("window_width", self.window_width);
    field("window_height", self.window_height);
    field("steering", self.steering);
    field("has_played_bricks", self.has_played_bricks);
    field("shows_whole_map", self.shows_whole_map);
    field("knows_of_backups", self.knows_of_backups);
  }
};

/// The defaults if none are stored yet. A setting with a bad value gets its default alone, and an
/// error in `bad_values`.
Result<Settings> load_settings(Storage& storage, std::vector<Error>* bad_values = nullptr);
Result<> save_settings(Storage& storage, const Settings& settings);

}  // namespace quartet
