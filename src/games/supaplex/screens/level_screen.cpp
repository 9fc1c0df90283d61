#include "games/supaplex/screens/level_screen.h"

#include <utility>

#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/touch_layout.h"
#include "games/supaplex/view/sounds.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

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
  if (is_classic_level() && bundled_level(level_of(run().simulation()).setup.name) == nullptr)
    demos_ = DemoList(context.or_report(load_demos(context.host.storage(), source_or_played())));
  change_boost(0);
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
  hint_top_.reset();
}

// A daily event is too short for save slots and is played without help. Its first try cannot be
// taken back.
bool LevelScreen::offers(Action action) const {
  if (action == action::rewind) return !is_first_try(run());
  const std::array not_in_events{save_action,       hint_action,   frames_action, quick_save_action,
                                 quick_load_action, slower_action, faster_action};
  return event_of(run().simulation()) == nullptr || std::ranges::count(not_in_events, action) == 0;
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
  hints_.hide();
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
  if (event.is_press() && event.action != hint_action) hints_.stop_playing();
  if (event.presses(action::rewind)) hints_.hide();
  if (auto go = event.is_press() && offers(event.action) ? on_tool(event.action) : std::nullopt)
    return std::move(*go);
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
  if (is_press) hints_.stop_playing();
  if (is_press && !is_for_touch() && layout_.map.contains(event.at)) return on_action({map_action});
  if (is_press && context().device != Device::touch && layout_.window.contains(event.at)) {
    held_pointer_ = event.at;
    controls_as<Controls>().click(cell_at(event.at), view().scene().hero.cell);
  }
  if (held_pointer_) held_pointer_ = event.at;
  if (event.phase == PointerEvent::Phase::released) held_pointer_.reset();
  return PlayScreen::on_pointer(event);
}

std::optional<Go> LevelScreen::on_input(const ExtraInput& input) {
  if (std::holds_alternative<FocusLost>(input)) held_pointer_.reset();
  return PlayScreen::on_input(input);
}

void LevelScreen::on_frame(int subtick) {
  PlayScreen::on_frame(subtick);
  context().work_for(std::chrono::milliseconds(1), [this] { return demos_.work(); });
}

Go LevelScreen::tick() {
  hints_.tick();
  if (session().is_moving()) hint_top_.reset();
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
  if (!is_decided()) hints_.draw_path(painter.canvas, view(), layout_.window);
  if (boost() > 1) draw_boost(painter);
  const auto* waiting = session().in<phase::Waiting>();
  if (hints_.is_on_offer() && !shows_restart_gauge()) {
    draw_hint_moves(painter);
  } else if (waiting != nullptr && !hints_.is_playing()) {
    draw_start_hint(painter, waiting->ticks);
  }
  if (shows_restart_gauge()) draw_restart_gauge(painter, restart_held_ticks_.value_or(0));
}

std::vector<Prompt> LevelScreen::prompts() const {
  if (is_for_touch()) return hint_prompts();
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
  std::ranges::copy(hint_prompts(), std::back_inserter(prompts));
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

std::unique_ptr<LevelScreen> make_level_screen(Context& context, KeptRun kept) {
  return std::make_unique<LevelScreen>(context, std::move(kept), level_policy(),
                                       show_level_results);
}

}  // namespace quartet::supaplex
