#include "shell/shell.h"

#include <algorithm>
#include <iterator>

#include "shell/launcher/launcher.h"
#include "shell/launcher/main_menu.h"
#include "shell/launcher/replay_menu.h"
#include "shell/play/play_screen.h"
#include "shell/replays/viewer.h"
#include "shell/rotate_prompt.h"
#include "shell/settings/backup_dialog.h"

namespace quartet {
namespace {

constexpr int retry_period_ticks = 2 * ticks_per_second;

}  // namespace

Shell::Shell(Host& host, Frontends frontends, const Overrides& overrides)
    : context_(host, overrides, games_of(frontends)), router_(context_, frontends) {
  for (const Frontend* frontend : frontends) {
    std::ranges::copy(frontend->control_sets, std::back_inserter(context_.control_sets));
    settle_autosaves(context_, frontend->game);
  }
  context_.control_sets.insert(context_.control_sets.end(),
                               {{Phrase("Menus"), "list", menu_bindings()},
                                {Phrase("Replays"), "film", replay_menu_bindings()},
                                {Phrase("Replay viewer"), "play", viewer_bindings()}});
  open(make_launcher(context_, frontends));
}

void Shell::open(const std::vector<ScreenMaker>& screens) {
  for (const ScreenMaker& make : screens) open(make(context_));
}

std::string Shell::place() const {
  const auto* play = screens_.highest<PlayScreen>();
  if (auto file = play != nullptr ? play->session().keeper().stored_file() : std::nullopt)
    return *file;
  const auto* menu = screens_.highest<MainMenu>();
  return menu != nullptr ? std::string(menu->game().id()) : "";
}

void Shell::quit() {
  if (running()) follow(Go::close(screens_.bottom()));
}

// A wide game would be too small to play on an upright phone, so the game is paused and the player
// is asked to turn the phone.
void Shell::ask_to_rotate() {
  if (!running()) return;
  const bool is_upright_phone = upright_ && context_.device == Device::touch;
  if (rotate_prompt_ != nullptr && !is_upright_phone) follow_press(Go::close(*rotate_prompt_));
  if (!is_upright_phone || screens_.fits_narrow()) return;
  interrupt();
  open(make_rotate_prompt(context_, screens_.nearest_narrow()));
  rotate_prompt_ = &screens_.top();
}

void Shell::choose_stage() {
  const Rect shown = upright_ && screens_.fits_narrow() ? narrow_stage : stage;
  // Nothing may move from under the first finger that touches a screen laid out for a mouse.
  const bool is_for_touch =
      context_.device == Device::touch && (context_.is_for_touch || !pointing_finger_);
  if (context_.shown != shown || context_.is_for_touch != is_for_touch) {
    context_.shown = shown;
    context_.is_for_touch = is_for_touch;
    screens_.lay_out();
    wipe_.skip();
    stale_ = true;
  }
  const Rect pictured = part_to_picture();
  if (std::exchange(pictured_, pictured) == pictured) return;
  if (running() && !screens_.top().traits().is_gameplay) guard_.on_change_of_scale();
  if (const Size size{stage.width, pictured.height}; canvas_.size() != size) canvas_ = Canvas(size);
  framed_ = Canvas(pictured == canvas_.bounds() ? Size{} : pictured.size());
  stale_ = true;
}

Rect Shell::part_to_picture() const {
  if (!running() || !context_.is_for_touch) return context_.shown;
  if (const auto buttons = touch_buttons(); !buttons.empty()) return stage_with(buttons);
  return context_.shown.strip(
      0, screens_.top().traits().has_footer ? style::tall_footer.bottom() : stage.height);
}

std::vector<TouchButton> Shell::touch_buttons() const {
  return running() && context_.is_for_touch ? screens_.top().touch_buttons()
                                            : std::vector<TouchButton>();
}

std::vector<Rect> Shell::targets() const {
  std::vector<Rect> places = screens_.top().targets();
  for (const Prompt& prompt : screens_.prompts(context_)) places.push_back(prompt.place);
  for (const TouchButton& button : touch_buttons()) places.push_back(button.place);
  return places;
}

void Shell::follow(Go go) {
  const std::optional<DeviceEvent> sent = std::move(go.sends);
  if (!go.stays()) change_screens(std::move(go));
  if (sent) handle(*sent);
  context_.mixer.play_music(screens_.music());
  context_.host.set_typing(running() && screens_.top().traits().is_typing);
}

void Shell::follow_press(Go go) {
  if (!go.stays()) guard_.on_change_by_player(context_.host.uptime());
  follow(std::move(go));
}

void Shell::change_screens(Go go) {
  if (running()) release_held();
  rotate_prompt_ = nullptr;  // The prompt opens no other screen, so any change closes it.
  has_played_ = has_played_ || (running() && screens_.top().traits().is_gameplay);
  const bool goes_back = go.opens == nullptr;
  const bool has_new_scenery = screens_.follow(std::move(go));
  if (has_new_scenery && has_drawn_) wipe_.start(canvas_);
  if (!running()) context_.retry_writes();
  // Back in a menu after a game, the player has a moment to read.
  if (running() && has_played_ && goes_back && has_new_scenery &&
      !screens_.top().traits().is_gameplay && !screens_.top().traits().is_overlay)
    warn_of_fragile_storage(context_);
  choose_stage();
  stale_ = true;
}

void Shell::run_frame(int ticks) {
  for (int tick = 0; tick < ticks && running(); ++tick) {
    stale_ = stale_ || is_animated();
    wipe_.tick();
    context_.notices.tick(screens_.top().traits().is_gameplay);
    if (++ticks_since_retry_ == retry_period_ticks) {
      ticks_since_retry_ = 0;
      context_.retry_writes();
    }
    deliver(mapper_.tick());
    if (running()) advance_top_screen();
  }
  if (running() && (ticks > 0 || screens_.top().traits().draws_between_ticks))
    screens_.top().on_frame(clock_.subtick());
}

void Shell::advance_top_screen() {
  Screen& top = screens_.top();
  Go go = top.advance();
  if (!go.stays() && top.traits().is_gameplay)
    guard_.on_end_of_play(top.own_bindings(), context_.host.uptime());
  follow(std::move(go));
}

bool Shell::is_animated() const {
  return screens_.top().traits().is_animated || wipe_.running() ||
         context_.notices.showing() != nullptr;
}

bool Shell::frame(Microseconds elapsed) {
  run_frame(clock_.advance(elapsed));
  if (!running()) return false;
  const bool is_smooth = screens_.top().traits().draws_between_ticks;
  if (!stale_ && !is_smooth) return false;
  draw(nullptr);
  return true;
}

std::optional<Microseconds> Shell::until_next_frame(Microseconds display_period) const {
  if (running() && screens_.top().traits().draws_between_ticks) return display_period;
  if (running() && !is_animated() && !mapper_.anything_held() && !context_.has_pending_writes())
    return std::nullopt;
  return clock_.until_next_tick();
}

std::vector<DrawnText> Shell::inspect() {
  std::vector<DrawnText> record;
  wipe_.skip();
  draw(&record);
  stale_ = true;  // The host has not shown this picture.
  return record;
}

void Shell::draw(std::vector<DrawnText>* record) {
  const Painter painter{canvas_,         context_.tr,
                        context_.device, record,
                        context_.shown,  {context_.settings().shake, context_.settings().flashing}};
  const Canvas::Clip clip(canvas_, pictured_);
  screens_.draw(painter, context_);
  wipe_.draw(canvas_);
  context_.notices.draw(painter.with_theme(screens_.theme()), screens_.top().traits().is_gameplay);
  if (pictured_ != canvas_.bounds()) framed_.draw(canvas_, Point{} - pictured_.corner());
  if (pictured_.width > stage.width)
    draw_gutters(framed_, screens_.theme(), touch_buttons(), fingers_);
  stale_ = false;
  has_drawn_ = true;
}

}  // namespace quartet
