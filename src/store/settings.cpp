#include "store/settings.h"

#include "core/range_check.h"
#include "store/document.h"

namespace quartet {
namespace {

// A setting that the file leaves out keeps its default, so new settings need no new version.
Result<Settings> settings_from_json(const Json& json) {
  Json complete = json_of(Settings{});
  complete.update(json);
  for (const char* volume : {"music_volume", "effects_volume"}) {
    if (auto read = read_integer(complete[volume], 0, full_volume); !read) {
      return pass_on(read, volume);
    }
  }
  return fields_from_json<Settings>(complete).and_then([](const Settings& settings) {
    RangeCheck check;
    check("speed", settings.speed, least_game_speed, full_speed);
    for (const Rebinding& choice : settings.controls)
      check("the number of an action's keys or buttons",
            std::max(choice.keys.size(), choice.buttons.size()), 0, controls_per_action);
    return check.result().map([&] { return settings; });
  });
}

Document<Settings> settings_document() {
  return {{"settings.json", "quartet-settings", 1}, settings_from_json, json_of<Settings>};
}

}  // namespace

Result<Settings> load_settings(Storage& storage) {
  return settings_document().load_or_default(storage);
}

Result<> save_settings(Storage& storage, const Settings& settings) {
  return settings_document().save(storage, settings);
}

}  // namespace quartet
