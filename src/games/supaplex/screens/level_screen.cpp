#include "games/supaplex/screens/level_screen.h"

#include <utility>

#include "games/supaplex/files/moves.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/game.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/sounds.h"
#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int restart_hold_ticks = ticks_per_second / 2;

}  // namespace

RunPolicy level_policy() {
  return {.waits = RunPolicy::Wait::always,
          .shows_key_request = false,  // `draw_start_hint` keeps it clear of the hero.
          .restart_sound = &sounds()["restart"],
          .loss_finale_ticks = 75,
          .win_finale_ticks = 75,
          .skipped_finale_ticks = 12};
}

LevelScreen::LevelScreen(Context& context, Run run, std::string solution, RunPolicy policy)
    : PlayScreen(context, supaplex::game(), std::move(run), std::make_unique<Controls>(),
                 std::move(policy)),
      solution_(std::move(solution)) {}

Go LevelScreen::on_action(ActionEvent event) {
  if (event.action == restart_action) {
    if (event.is_press()) restart_held_ticks_ = 0;
    if (event.phase == ActionEvent::Phase::released) restart_held_ticks_.reset();
    if (!is_decided()) return {};
  }
  if (!is_decided() && event.presses(save_action)) return open_save_menu();
  return PlayScreen::on_action(event);
}

// Touch has its own buttons, so a finger that strays on to the field must not move the hero.
Go LevelScreen::on_pointer(PointerEvent event) {
  const bool is_stray = event.phase == PointerEvent::Phase::pressed &&
                        (context().device == Device::touch || !field_window.contains(event.at));
  controls_as<Controls>().see_hero_at(hero_place());
  if (!is_stray) controls_as<Controls>().on_pointer(event);
  return PlayScreen::on_pointer(event);
}

Go LevelScreen::tick() {
  controls_as<Controls>().see_hero_at(hero_place());
  if (restart_held_ticks_ && ++*restart_held_ticks_ >= restart_hold_ticks) {
    restart_held_ticks_.reset();
    restart();
  }
  if (!restart_held_ticks_ || !is_decided()) return PlayScreen::tick();
  view_as<View>().tick();  // The results wait to see whether the key is held long enough.
  return {};
}

void LevelScreen::draw(const Painter& painter) const {
  PlayScreen::draw(painter);
  if (const auto waited = waited_ticks()) draw_start_hint(painter, *waited);
  if (restart_held_ticks_) draw_restart_gauge(painter, *restart_held_ticks_);
}

std::vector<Prompt> LevelScreen::prompts() const {
  return {{action::pause, Phrase("Pause"), prompt_place(0)},
          {save_action, Phrase("Save"), prompt_place(1)},
          {restart_action, Phrase("Restart"), prompt_place(2)},
          {action::rewind, Phrase("Rewind"), prompt_place(3)}};
}

std::vector<TouchButton> LevelScreen::touch_buttons() const {
  std::vector<TouchButton> buttons{pause_button(),
                                   {action::up, "up", in_gutter(Gutter::left, 140, 66)},
                                   {action::down, "down", in_gutter(Gutter::left, 276, 66)}};
  add_steering(buttons, in_gutter(Gutter::left, 206, 70), action::left, action::right);
  return buttons;
}

const Sound* LevelScreen::music() const { return &sounds()["tune"]; }

std::vector<MenuItem> LevelScreen::own_pause_items() {
  const Setup& setup = as<Rules>(run().simulation()).setup();
  std::vector<MenuItem> items;
  if (!is_decided())
    items.push_back({Phrase("Save game"), "save", [this] { return open_save_menu(); }});
  items.push_back({Phrase("Load game"), "folder",
                   [this] { return Go::open(make_load_menu(context(), this)); }});
  if (solution_.empty()) solution_ = known_solution(context().host.storage(), setup);
  if (!solution_.empty())
    items.push_back({Phrase("Show the solution"), "solve",
                     [this, setup] { return show_solution(context(), setup, solution_); }});
  return items;
}

Go LevelScreen::open_save_menu() {
  context().play_menu_sound("pause");
  autosave();
  return Go::open(make_save_menu(context(), *this, run(), [this] { wait_briefly(); }));
}

// A banner goes at the foot of the field, unless the hero is down there. It keeps clear of the exit
// too.
Rect LevelScreen::banner_strip(int height) const {
  const Rect head = field_window.strip(0, height);
  const Rect foot = field_window.strip(field_window.height - height, height);
  const int hero_y = hero_place().centre().y;
  if (hero_y > field_window.height * 3 / 4) return head;
  return hero_y > 2 * height && view_as<View>().shows_exit_in(foot.middle({160, height}), state())
             ? head
             : foot;
}

void LevelScreen::draw_start_hint(const Painter& painter, Ticks waited) const {
  constexpr int beacon_period_ticks = 50;
  constexpr int beacon_ticks = 24;
  const int closing = beacon_ticks - static_cast<int>(waited % beacon_period_ticks);
  if (closing > 0) {
    const Canvas::Clip clip(painter.canvas, field_window);
    draw_ring(painter.canvas, hero_place().centre(), 14 + closing * closing / 20, 2, style::accent);
  }
  if (!restart_held_ticks_) draw_key_request(painter, banner_strip(20));
}

void LevelScreen::draw_restart_gauge(const Painter& painter, int held_ticks) const {
  const Rect banner = banner_strip(30).middle({220, 30});
  draw_panel(painter, banner);
  painter.text(banner.strip(4, 12), painter.tr(Phrase("Hold to restart")), {.font = Font::small()});
  draw_gauge(painter.canvas, banner.strip(19, 4).inset(10, 0), held_ticks, restart_hold_ticks,
             style::accent);
}

std::unique_ptr<PlayScreen> make_level_screen(Context& context, Run run, std::string solution) {
  return std::make_unique<LevelScreen>(context, std::move(run), std::move(solution),
                                       level_policy());
}

Go show_solution(Context& context, const Setup& setup, const std::string& moves) {
  const Run run = run_of(setup, moves);
  if (run.status().outcome != Outcome::won)
    context.notices.post({context.tr(Phrase("Its solution does not win."))});
  return watch(context, run.replay(context.host.now()));
}

}  // namespace quartet::supaplex
