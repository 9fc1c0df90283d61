// The part of `LevelScreen` that is not play itself: its pause menu, hints, speed and saves.

#include <algorithm>

#include "games/supaplex/files/packs.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/demos_menu.h"
#include "games/supaplex/screens/frame_screen.h"
#include "games/supaplex/screens/importing.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/slot_menus.h"
#include "ui/dialog.h"

namespace quartet::supaplex {

// None of these starts a level that is waiting for a key.
std::optional<Go> LevelScreen::on_tool(Action action) {
  if (action == hint_action) return ask_for_hint();
  if (action == frames_action) return step_through(context(), *this);
  if (action == quick_load_action) return quick_load(context(), *this);
  if (action == quick_save_action) {
    quick_save(context(), run());
    return Go{};
  }
  if (action != slower_action && action != faster_action) return std::nullopt;
  change_boost(action == faster_action ? 1 : -1);
  return Go{};
}

Go LevelScreen::ask_for_hint() {
  if (run().status().outcome == Outcome::won) return {};
  std::vector<Level> solutions;
  if (!hints_.is_on_offer()) {
    autosave();
    if (const TimedDemo* best = best_demo()) solutions.push_back(best->demo.level);
    if (const auto source = source_level()) solutions.push_back(*source);
  }
  return hints_.ask(context(), *this, std::move(solutions));
}

const TimedDemo* LevelScreen::best_demo() {
  while (demos_.work()) {
  }
  return demos_.best();
}

int LevelScreen::boost() const {
  const std::vector<SettingValue>& values = boost_setting.values;
  const auto found = std::ranges::find(values, context().settings().of(boost_setting));
  return offers(faster_action) ? 1 + static_cast<int>(found - values.begin()) : 1;
}

void LevelScreen::change_boost(int step) {
  const int wanted = std::clamp(boost() + step, 1, static_cast<int>(boost_setting.values.size()));
  if (wanted != boost()) {
    context().change_settings([&](Settings& settings) {
      settings.of_games[boost_setting.name] = boost_setting.values[wanted - 1];
    });
  }
  session().set_boost(wanted);
  controls_as<Controls>().set_boost(wanted);
}

std::vector<MenuItem> LevelScreen::pause_items() {
  held_pointer_.reset();
  if (!offers(save_action)) return {};

  std::vector<MenuItem> items;
  if (!is_decided()) {
    items = {{Phrase("Hint"), "solve",
              [this] {
                hints_.hide();
                return ask_for_hint();
              }},
             {Phrase("Save game"), "save", [this] { return open_save_menu(); }}};
  }
  items.push_back({Phrase("Load game"), "folder",
                   [this] { return Go::open(make_load_menu(context(), this)); }});
  add_level_items(items);
  items.push_back(
      {Phrase("Speed and frames"), "clock", [this] { return Go::open(make_tools_dialog()); }});
  return items;
}

void LevelScreen::add_level_items(std::vector<MenuItem>& items) {
  const Level level = source_or_played();
  best_demo();
  if (!demos_.timed().empty()) {
    Level placed = in_place_of(level_of(run().simulation()), level);
    items.push_back({Phrase("Demos"), "film",
                     [this, placed] { return Go::open(make_demos_menu(context(), placed)); }});
  } else if (!level.solution.empty()) {
    items.push_back({level.classic ? Phrase("Watch the demo") : Phrase("Show the solution"), "film",
                     [this, level] { return show_solution(context(), level); }});
  }

  const std::string id = pack_id_of(level_of(run().simulation()).setup.name);
  if (auto keep = keep_item()) {
    items.push_back(std::move(*keep));
  } else if (is_from_classic_file() && has_pack(context().host.storage(), id)) {
    items.push_back({Phrase("Choose a level"), "list", [this, id] {
                       auto pack = load_pack(context().host.storage(), id);
                       if (!context().check(pack)) return Go{};
                       return Go::replace(*this, make_pack_menu(context(), std::move(*pack)));
                     }});
  }
}

std::unique_ptr<Screen> LevelScreen::make_tools_dialog() {
  // A player at a keyboard is told each tool's key.
  const auto tool = [this, keys = own_bindings()](Action action, std::string_view icon) {
    const Binding& binding = *std::ranges::find(keys, action, &Binding::action);
    MenuItem item{binding.label, icon, [this, action] {
                    Go go = on_tool(action).value_or(Go{});
                    return go.stays() ? Go::back_to(*this) : std::move(go);
                  }};
    if (context().device == Device::keyboard)
      item.text =
          fmt::format("{} ({})", context().tr(binding.label), cap_name(binding, Device::keyboard));
    return item;
  };
  const MenuItem speed{
      .label = Phrase("Speed"),
      .icon = "clock",
      .adjust = [this](int step) { change_boost(step); },
      .draw_value = [this](const Painter& painter,
                           Rect place) { painter.text(place, fmt::format("×{}", boost())); }};
  return std::make_unique<Dialog>(
      context(), Dialog::Layout{.title = Phrase("Speed and frames"), .width = 300},
      std::vector<MenuItem>{speed, tool(frames_action, "step_on"), tool(quick_save_action, "save"),
                            tool(quick_load_action, "folder")});
}

std::optional<MenuItem> LevelScreen::keep_item() {
  const std::string id = pack_id_of(level_of(run().simulation()).setup.name);
  const TextFile& file = run().purpose().level_file;
  if (!is_from_classic_file() || file.bytes.empty() || has_pack(context().host.storage(), id))
    return std::nullopt;
  return MenuItem{Phrase("Keep this level"), "import", [this, file] {
                    keep_pack(context(), file);
                    return Go{};
                  }};
}

Go LevelScreen::open_save_menu() {
  context().play_menu_sound("pause");
  held_pointer_.reset();
  autosave();
  return Go::open(make_save_menu(context(), *this, run()));
}

}  // namespace quartet::supaplex
