#include "games/supaplex/screens/level_screen.h"

#include <utility>

#include "games/supaplex/files/moves.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/sounds.h"
#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "store/replays.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int restart_hold_ticks = ticks_per_second / 2;

}  // namespace

LevelScreen::LevelScreen(Context& context, Run<Rules> run, std::string solution)
    : PlayScreen(context, std::move(run)), solution_(std::move(solution)) {
  if (!LevelScreen::decided()) wait_for_key();
}

Go LevelScreen::on_action(ActionEvent event) {
  if (event.action == restart_action) {
    if (event.is_press()) restart_held_ticks_ = 0;
    if (event.phase == ActionEvent::Phase::released) restart_held_ticks_.reset();
    if (!decided()) return {};
  }
  if (!decided() && event.presses(save_action)) return open_save_menu();
  return PlayScreen::on_action(event);
}

// A finger has its own buttons, and one that strays on to the field must not move him.
Go LevelScreen::on_pointer(PointerEvent event) {
  const bool is_stray = event.phase == PointerEvent::Phase::pressed &&
                        (context().device == Device::touch || !field_window.contains(event.at));
  controls().see_hero_at(view().hero_place(run().state()));
  if (!is_stray) controls().on_pointer(event);
  return PlayScreen::on_pointer(event);
}

Go LevelScreen::tick() {
  controls().see_hero_at(view().hero_place(run().state()));
  if (restart_held_ticks_ && ++*restart_held_ticks_ >= restart_hold_ticks) restart();
  if (!restart_held_ticks_ || !decided()) return PlayScreen::tick();
  animate();  // The results wait to see whether the key is held long enough.
  return {};
}

void LevelScreen::draw(const Painter& painter) const {
  PlayScreen::draw(painter);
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

// The rules call it lost only once the smoke has cleared, but the player need not wait for that.
bool LevelScreen::decided() const { return run().over() || !run().state().hero_alive(); }

// Even a skipped finale shows a little, or a step tapped a moment too late would hide the cause.
int LevelScreen::finale_ticks(bool skipped) const { return skipped ? 12 : 75; }

void LevelScreen::restart() {
  PlayScreen::restart();
  context().mixer.play(sounds()["restart"]);
  restart_held_ticks_.reset();
  wait_for_key();
}

std::vector<MenuItem> LevelScreen::own_pause_items() {
  std::vector<MenuItem> items;
  if (!decided())
    items.push_back({Phrase("Save game"), "save", [this] { return open_save_menu(); }});
  if (solution_.empty()) solution_ = known_solution(context().host.storage(), run().setup());
  if (!solution_.empty())
    items.push_back({Phrase("Show the solution"), "solve",
                     [this] { return show_solution(context(), run().setup(), solution_); }});
  return items;
}

Go LevelScreen::open_save_menu() {
  context().play_menu_sound("pause");
  keep();
  return Go::open(make_save_menu(context(), *this, run(), [this] { wait_for_key(); }));
}

void LevelScreen::enter_record(const Replay& replay) {
  if (replay.result.outcome != Outcome::won || replay.flags.began_as_practice()) return;
  Storage& storage = context().host.storage();
  const auto lock = storage.lock();
  const Result<Progress> stored = load_progress(storage);
  // Progress that could not be read just now may well be sound, and must not be taken for none.
  if (!context().check(stored) && stored.error().kind != ErrorKind::invalid) return;
  Progress progress = progress_before_ = stored.value_or(Progress{});
  const Progress::Win win{run().setup().name, replay.result.ticks, help_in(replay.flags)};
  if (!progress.add(win) || !context().check(save_progress(storage, progress))) return;
  if (win.help != Help::slowing) context().check(store_replay(storage, win.replay_file(), replay));
}

Go LevelScreen::open_results() {
  const Attempt attempt{*this, run(), [this] { restart(); }, [this] { return offer_rewind(); }};
  if (run().state().outcome != Outcome::won) return Go::open(make_loss_dialog(context(), attempt));
  return Go::open(make_win_dialog(context(), attempt, progress_before_));
}

// At the foot of the field, unless the hero is down there. It keeps clear of the exit too.
Rect LevelScreen::banner_strip(int height) const {
  const State& state = run().state();
  const Rect head = field_window.strip(0, height);
  const Rect foot = field_window.strip(field_window.height - height, height);
  const int hero_y = view().hero_place(state).centre().y;
  if (hero_y > field_window.height * 3 / 4) return head;
  return hero_y > 2 * height && view().shows_exit_in(foot.middle({160, height}), state) ? head
                                                                                        : foot;
}

void LevelScreen::draw_invitation(const Painter& painter) const {
  constexpr int beacon_period_ticks = 50;
  constexpr int beacon_ticks = 24;
  const int closing = beacon_ticks - static_cast<int>(waited_ticks() % beacon_period_ticks);
  if (closing > 0) {
    const Canvas::Clip clip(painter.canvas, field_window);
    draw_ring(painter.canvas, view().hero_place(run().state()).centre(),
              14 + closing * closing / 20, 2, style::accent);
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

std::unique_ptr<RunScreen> make_level_screen(Context& context, Run<Rules> run,
                                             std::string solution) {
  return std::make_unique<LevelScreen>(context, std::move(run), std::move(solution));
}

Go show_solution(Context& context, const Setup& setup, const std::string& moves) {
  return watch(context, run_of(setup, moves).replay(context.host.now()));
}

}  // namespace quartet::supaplex
