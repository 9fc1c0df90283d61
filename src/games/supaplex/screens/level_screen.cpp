#include "games/supaplex/screens/level_screen.h"

#include <utility>

#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/pack_menu.h"
#include "games/supaplex/screens/packs_menu.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/screens/touch_layout.h"
#include "games/supaplex/view/sounds.h"
#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int restart_hold_ticks = ticks_per_second / 2;
constexpr int restart_advice_ticks = 3 * ticks_per_second / 2;

}  // namespace

RunPolicy level_policy() {
  return {.waits = RunPolicy::Wait::always,
          .resume_ticks = 2 * ticks_per_second / 3,
          .key_ends_countdown = true,
          .loss_finale_ticks = 75,
          .win_finale_ticks = 75,
          .skipped_finale_ticks = 12};
}

LevelScreen::LevelScreen(Context& context, KeptRun kept, const RunPolicy& policy,
                         ShowResults show_results)
    : PlayScreen(context, supaplex::frontend(), std::move(kept), std::make_unique<Controls>(),
                 policy, show_results) {
  own_pause_items = [this] { return pause_items(); };
  if (const auto source = run().purpose().level_file.bytes.empty() ? std::nullopt : source_level())
    view().set_lessons(source->lessons);
}

void LevelScreen::lay_out() {
  const auto with_map = [this](bool has_map) {
    if (is_for_touch()) return lay_out_for_touch(stage(), is_classic_level(), has_map);
    return TouchLayout{has_footer() ? stage().over_footer() : Rect(stage())};
  };
  layout_ = view().layout_in(with_map(false).room, stage());
  TouchLayout shared = with_map(layout_.is_large);
  std::erase_if(shared.buttons,
                [this](const TouchButton& button) { return !offers(button.action); });
  share_stage(std::move(shared));
  choose_tiles();
}

// A daily event is too short for save slots, and its first try cannot be taken back.
bool LevelScreen::offers(Action action) const {
  if (action == save_action) return event_of(run().simulation()) == nullptr;
  return action != action::rewind || !is_first_try(run());
}

void LevelScreen::choose_tiles() {
  view().use_tiles(context().settings().is_on(whole_map_setting)
                       ? tiles_to_fit(view().scene().size, layout_.window.size())
                       : Tileset::large());
}

std::optional<Level> LevelScreen::source_level() const {
  const TextFile& file = run().purpose().level_file;
  if (!file.bytes.empty()) {
    const auto number =
        run().status().level > 1 ? std::optional(run().status().level) : std::nullopt;
    auto level =
        read_levels(file).and_then([&](const LevelSet& set) { return set.choose(number); });
    if (level) return std::move(*level);
  }
  return known_level(context().host.storage(), level_of(run().simulation()));
}

bool LevelScreen::is_from_classic_file() const {
  return !run().purpose().level_file.name.empty() &&
         is_imported_pack(pack_id_of(level_of(run().simulation()).setup.name));
}

Go LevelScreen::restart() {
  context().mixer.play(sounds()["restart"]);
  Go go = PlayScreen::restart();
  lay_out();  // After a first try, there is a button for rewinding.
  return go;
}

void LevelScreen::toggle_map() {
  if (!layout_.is_large) return;
  context().play_menu_sound("adjust");
  context().change_settings([](Settings& settings) {
    settings.of_games[whole_map_setting.name] = !settings.is_on(whole_map_setting);
  });
  choose_tiles();
}

Go LevelScreen::on_action(ActionEvent event) {
  if (event.action == restart_action) {
    if (event.is_press()) restart_held_ticks_ = 0;
    // After a mere tap the advice stays, or the key would seem dead.
    if (event.phase == ActionEvent::Phase::released &&
        std::exchange(restart_held_ticks_, std::nullopt))
      advice_ticks_ = restart_advice_ticks;
    if (!is_decided()) return {};
  }
  // A look at the map does not start a level that is waiting for a key.
  if (event.action == map_action) {
    if (event.is_press()) toggle_map();
    return {};
  }
  if (offers(save_action) && !is_decided() && event.presses(save_action)) return open_save_menu();
  return PlayScreen::on_action(event);
}

// Touch has its own buttons, so a finger that strays on to the field must not move the hero.
Go LevelScreen::on_pointer(PointerEvent event) {
  const bool is_press = event.phase == PointerEvent::Phase::pressed;
  if (is_press && !is_for_touch() && layout_.map.contains(event.at)) return on_action({map_action});
  if (is_press && context().device != Device::touch && layout_.window.contains(event.at)) {
    held_pointer_ = event.at;
    controls_as<Controls>().click(cell_at(event.at), view().scene().hero.cell);
  }
  if (held_pointer_) held_pointer_ = event.at;
  if (event.phase == PointerEvent::Phase::released) held_pointer_.reset();
  return PlayScreen::on_pointer(event);
}

// Files that are dropped together arrive one by one. They are all kept, as they cannot all be
// played.
std::optional<Go> LevelScreen::on_file(const TextFile& file) {
  if (!is_from_classic_file() || run().status().ticks > 0 || !is_level_data(file) ||
      is_old_demo(file))
    return std::nullopt;
  std::unique_ptr<Screen> menu = make_packs_menu(context());
  for (const TextFile& each : {run().purpose().level_file, file}) {
    if (!each.bytes.empty()) menu->on_input(each);
  }
  return Go::replace(*this, std::move(menu));
}

std::optional<Go> LevelScreen::on_input(const ExtraInput& input) {
  if (const auto* file = std::get_if<TextFile>(&input)) return on_file(*file);
  if (std::holds_alternative<FocusLost>(input)) held_pointer_.reset();
  return PlayScreen::on_input(input);
}

Go LevelScreen::tick() {
  count_down(advice_ticks_);
  if (held_pointer_)
    controls_as<Controls>().hold_on(cell_at(*held_pointer_), view().scene().hero.cell);
  if (restart_held_ticks_ && ++*restart_held_ticks_ >= restart_hold_ticks) {
    restart_held_ticks_.reset();
    advice_ticks_ = 0;
    if (Go question = ask_to_restart(); question.opens) return question;
  }
  if (!restart_held_ticks_ || !is_decided()) return PlayScreen::tick();
  view().tick();  // The results wait to see whether the key is held long enough.
  return {};
}

void LevelScreen::draw(const Painter& painter) const {
  PlayScreen::draw(painter);
  if (has_footer()) draw_footer(painter);
  if (const auto& goal = controls_as<Controls>().goal(); goal && !is_decided()) {
    const Canvas::Clip clip(painter.canvas, layout_.window);
    draw_selection(painter.canvas, view().place_of(*goal, layout_.window));
  }
  if (const auto* waiting = session().in<phase::Waiting>())
    draw_start_hint(painter, waiting->ticks);
  if (shows_restart_gauge()) draw_restart_gauge(painter, restart_held_ticks_.value_or(0));
}

std::vector<Prompt> LevelScreen::prompts() const {
  if (is_for_touch()) return {};
  std::vector<Prompt> prompts{{action::pause, Phrase("Pause"), layout_.prompt_place(0)},
                              {save_action, Phrase("Save"), layout_.prompt_place(1)},
                              {restart_action, Phrase("Restart"), layout_.prompt_place(2)},
                              {action::rewind, Phrase("Rewind"), layout_.prompt_place(3)}};
  std::erase_if(prompts, [this](const Prompt& prompt) { return !offers(prompt.action); });
  if (layout_.is_large) {
    prompts.push_back(
        {map_action,
         context().settings().is_on(whole_map_setting) ? Phrase("Close up") : Phrase("Whole map"),
         layout_.map_prompt});
  }
  return prompts;
}

Traits LevelScreen::traits() const {
  Traits traits = PlayScreen::traits();
  traits.music = &tune_of(view().chapter());
  traits.least_size = is_for_touch() ? least_size_for_touch() : LeastSize();
  if (is_classic_level())
    traits.touch_help = Phrase(
        "Hold Snap with an arrow to take what is next to you without moving. Hold it alone to "
        "plant a red disk.");
  return traits;
}

std::vector<MenuItem> LevelScreen::pause_items() {
  held_pointer_.reset();
  if (!offers(save_action)) return {};
  const Level played = level_of(run().simulation());
  std::vector<MenuItem> items;
  if (!is_decided())
    items.push_back({Phrase("Save game"), "save", [this] { return open_save_menu(); }});
  items.push_back({Phrase("Load game"), "folder",
                   [this] { return Go::open(make_load_menu(context(), this)); }});
  if (const auto source = source_level(); source && !source->solution.empty()) {
    items.push_back({source->classic ? Phrase("Watch the demo") : Phrase("Show the solution"),
                     "solve", [this, level = *source] { return show_solution(context(), level); }});
  }
  if (auto keep = keep_item()) {
    items.push_back(std::move(*keep));
  } else if (is_from_classic_file() &&
             has_pack(context().host.storage(), pack_id_of(played.setup.name))) {
    items.push_back({Phrase("Choose a level"), "list", [this, id = pack_id_of(played.setup.name)] {
                       auto pack = load_pack(context().host.storage(), id);
                       if (!context().check(pack)) return Go{};
                       return Go::replace(*this, make_pack_menu(context(), std::move(*pack)));
                     }});
  }
  return items;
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

// A banner goes at the foot of the field, unless the hero is down there. It keeps clear of the exit
// too.
Rect LevelScreen::banner_place(Size size) const {
  const Rect window = layout_.window;
  const Rect head = window.strip(0, size.height).middle(size);
  const Rect foot = head.moved({0, window.height - size.height});
  const int hero_y = hero_place().centre().y - window.y;
  if (hero_y > window.height * 3 / 4 || hero_place().touches(foot)) return head;
  const bool hides_exit = view().shows_exit_in(foot, window);
  return hero_y > 2 * size.height && hides_exit ? head : foot;
}

void LevelScreen::draw_start_hint(const Painter& painter, Ticks waited) const {
  constexpr int beacon_period_ticks = 50;
  constexpr int beacon_ticks = 24;
  const int closing = beacon_ticks - static_cast<int>(waited % beacon_period_ticks);
  if (closing > 0) {
    const Canvas::Clip clip(painter.canvas, layout_.window);
    draw_ring(painter.canvas, hero_place().centre(), 14 + closing * closing / 20, 2, style::accent);
  }
  // A daily level is studied before the clock starts, so nothing may stay in front of it.
  const bool is_studied = event_of(run().simulation()) != nullptr && waited > 2 * ticks_per_second;
  if (shows_restart_gauge() || is_studied) return;
  if (is_classic_level()) {
    draw_snap_hint(painter);
  } else {
    draw_key_request(painter, banner_place({160, 20}));
  }
}

// The request for a key, and under it how to snap: with the key's name, or the button's picture.
void LevelScreen::draw_snap_hint(const Painter& painter) const {
  constexpr int padding = 10;  // px
  const bool is_touch = painter.device == Device::touch;
  const Bindings own = own_bindings();
  const std::string words =
      is_touch ? painter.tr(Phrase("With an arrow: take without moving. Alone: plant a red disk."))
               : painter.tr(Phrase("{0} with a direction snaps. {0} alone plants a red disk."),
                            cap_name(*std::ranges::find(own, snap_action, &Binding::action),
                                     painter.device));
  const Font& font = is_touch ? Font::normal() : Font::small();
  const Sprite& icon = touch_icon("snap");
  const int indent = is_touch ? icon.size().width + padding / 2 : 0;
  const int width = std::min(text_width(words, font), layout_.window.width - indent - 2 * padding);
  const int height =
      std::max(paragraph_height(words, font, width), is_touch ? icon.size().height : 0);

  const Rect banner = banner_place({indent + width + 2 * padding, height + 22});
  const auto [picture, text] = columns_of(banner.strip(17, height), {indent, width});
  draw_panel(painter, banner);
  painter.text(banner.strip(4, 12),
               painter.tr(is_touch ? Phrase("Touch to play") : Phrase("Press any key")),
               {.font = Font::small(), .color = style::accent});
  if (is_touch) painter.canvas.draw(icon, {picture.x, picture.middle(icon.size()).y});
  painter.fitted(text, words, {.font = font});
}

void LevelScreen::draw_restart_gauge(const Painter& painter, int held_ticks) const {
  const Rect banner = banner_place({220, 30});
  draw_panel(painter, banner);
  painter.text(banner.strip(4, 12), painter.tr(Phrase("Hold to restart")), {.font = Font::small()});
  draw_gauge(painter.canvas, banner.strip(19, 4).inset(10, 0), held_ticks, restart_hold_ticks,
             style::accent);
}

std::unique_ptr<LevelScreen> make_level_screen(Context& context, KeptRun kept) {
  return std::make_unique<LevelScreen>(context, std::move(kept), level_policy(),
                                       show_level_results);
}

Go show_solution(Context& context, const Level& level) {
  const Run run = solution_run(level);
  if (run.status().outcome != Outcome::won)
    context.notices.post({context.tr(Phrase("Its solution does not win."))});
  return watch(context, supaplex::frontend(), run.replay(context.host.now()));
}

void export_demo(Context& context, const Run& run) {
  context.export_file(level_with_demo_of(run).and_then(
      [&](const Level& level) { return demo_export_of(level, context.tr.language()); }));
}

}  // namespace quartet::supaplex
