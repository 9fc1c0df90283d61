#include "shell/shell.h"

#include <algorithm>
#include <iterator>

#include "input/keypad.h"
#include "shell/replays/replay_menu.h"
#include "shell/replays/viewer.h"
#include "shell/rotate_prompt.h"
#include "ui/file_picker.h"

namespace quartet {
namespace {

constexpr int retry_period_ticks = 2 * ticks_per_second;

// These keys begin the desktop's own shortcuts, such as Alt+Tab, and must not count as "any key".
bool belongs_to_desktop(const KeyEvent& event) {
  return event.with_alt || event.key == Key::left_alt || event.key == Key::right_alt ||
         event.key == Key::left_system || event.key == Key::right_system;
}

}  // namespace

Shell::Shell(Host& host, Games games, const Overrides& overrides) : context_(host, overrides) {
  for (const Game* game : games)
    std::ranges::copy(game->control_sets(), std::back_inserter(context_.control_sets));
  context_.control_sets.insert(context_.control_sets.end(),
                               {{Phrase("Menus"), "list", menu_bindings()},
                                {Phrase("Replays"), "film", replay_menu_bindings()},
                                {Phrase("Replay viewer"), "play", viewer_bindings()}});
  context_.make_viewer = [this, games](Replay replay) -> Result<std::unique_ptr<Screen>> {
    const auto game = find_game(games, replay.game);
    if (!game) return pass_on(game);
    return ReplayCursor::open(std::move(replay), (*game)->rule_sets())
        .map([&](ReplayCursor cursor) { return make_viewer(context_, **game, std::move(cursor)); });
  };
  context_.prepare_level = [games](const TextFile& file) {
    for (const Game* game : games) {
      if (!game->takes(Option::level_file)) continue;
      if (auto prepared = game->prepare_play({.level_file = file})) return *prepared;
    }
    return ScreenMaker();
  };
}

void Shell::quit() {
  if (running()) follow(Go::close(screens_.bottom()));
}

void Shell::handle(const DeviceEvent& event) {
  if (!running()) return;
  std::visit([this](const auto& each) { on(each); }, event);
  ask_to_rotate();
  choose_stage();
}

// The action is released at once, as a Mac does not report the release of a key under Cmd.
bool Shell::offer(const Chord& chord) {
  using Phase = ActionEvent::Phase;
  const Action action = running() ? screens_.top().action_of(chord) : Action{};
  if (action == Action{}) return false;
  context_.device = Device::keyboard;
  deliver(ActionEvent{action, chord.is_repeat ? Phase::repeated : Phase::pressed});
  if (running()) deliver(ActionEvent{action, Phase::released});
  return true;
}

void Shell::on(KeyEvent event) {
  if (event.key == Key::keypad_enter) event.key = Key::enter;
  const Bindings bindings = key_bindings();
  if (event.down) {
    context_.device = Device::keyboard;
    stale_ = true;
    if (event.key == Key::enter && event.with_alt)
      context_.set_fullscreen(!context_.host.fullscreen());
    if (belongs_to_desktop(event) || !admit(event.key, bound_to(event, bindings))) return;
    if (intercept(event.key, bound_to(event, bindings),
                  bound_to(event, context_.rebound(shortcut_bindings()))))
      return;
  }
  deliver(mapper_.map(event, bindings));
}

bool Shell::admit(Control control, Action action) {
  return guard_.admit(control, action == action::back || action == action::pause,
                      context_.host.uptime());
}

// While a name is being typed, the keypad types digits.
Bindings Shell::key_bindings() const {
  const Screen& top = screens_.top();
  if (top.is_typing()) return top.own_bindings();
  return with_keypad_arrows(top.own_bindings(), context_.rebound(shortcut_bindings()));
}

// Returns whether the press was taken: by a screen that is learning it, or as a shortcut.
bool Shell::intercept(Control control, Action own, Action shortcut) {
  stale_ = true;
  if (auto go = screens_.top().on_control(control)) {
    follow(std::move(*go));
    return true;
  }
  const bool types = screens_.top().is_typing() && control != Control(Key::f11);
  if (own != Action{} || types) return false;
  if (shortcut == action::fullscreen) context_.set_fullscreen(!context_.host.fullscreen());
  if (shortcut == action::mute) context_.toggle_mute();
  return shortcut != Action{};
}

void Shell::on(const TextEvent& event) {
  if (screens_.top().is_typing() && guard_.admits_text(context_.host.uptime()))
    screens_.top().on_text(event.text);
  stale_ = true;
}

void Shell::on(const ButtonEvent& event) {
  const Bindings bindings = screens_.top().own_bindings();
  if (event.down) {
    context_.device = Device::gamepad;
    if (!admit(event.button, bound_to(event, bindings))) return;
    if (intercept(event.button, bound_to(event, bindings),
                  bound_to(event, context_.rebound(shortcut_bindings()))))
      return;
  }
  deliver(mapper_.map(event, bindings));
}

void Shell::on(const StickEvent& event) {
  screens_.top().on_stick(event.tilt);
  for (const ButtonEvent& button : mapper_.buttons_of(event)) {
    if (running()) on(button);
  }
}

void Shell::on(const PadUnplugged& event) {
  on(StickEvent{.pad = event.pad});
  context_.device = Device::keyboard;
  context_.notices.post({context_.tr(Phrase("Gamepad unplugged"))});
  interrupt();
}

void Shell::on(const RightButtonEvent& event) {
  if (event.down && !admit(PointerEvent{PointerEvent::Phase::pressed, event.at})) return;
  screens_.top().on_right_button({event.down, event.at + pictured_.corner()});
  stale_ = true;
}

void Shell::on(const WheelEvent& event) {
  screens_.top().on_wheel(event.notches);
  stale_ = true;
}

void Shell::on(const FileEvent& event) {
  interrupt();
  follow(deliver_file(context_, screens_.top(), event.file));
}

void Shell::on(const FocusLost& /*event*/) { interrupt(); }

// It does what Esc does by default, even if the player has given that key another job.
void Shell::on(const BackPressed& /*event*/) {
  deliver(ActionEvent{bound_to(KeyEvent{Key::escape}, screens_.top().bindings())});
}

void Shell::on(const WindowResized& event) {
  upright_ = event.size.height > event.size.width;
  stale_ = true;
}

// A wide game would be too small to play on an upright phone, so the game is paused and the player
// is asked to turn the phone.
void Shell::ask_to_rotate() {
  if (!running()) return;
  const bool is_upright_phone = upright_ && context_.device == Device::touch;
  if (rotate_prompt_ != nullptr && !is_upright_phone) follow(Go::close(*rotate_prompt_));
  if (!is_upright_phone || screens_.fits_narrow()) return;
  interrupt();
  open(make_rotate_prompt(context_, screens_.bottom()));
  rotate_prompt_ = &screens_.top();
}

void Shell::choose_stage() {
  const Rect shown = upright_ && screens_.fits_narrow() ? narrow_stage : stage;
  if (std::exchange(context_.shown, shown) != shown) {
    screens_.lay_out();
    wipe_.skip();
  }
  const bool has_gutters = context_.device == Device::touch && screens_.needs_gutters();
  const Rect pictured = has_gutters ? stage_with_gutters : shown;
  if (std::exchange(pictured_, pictured) == pictured) return;
  framed_ = Canvas(pictured.size());
  stale_ = true;
}

std::vector<TouchButton> Shell::touch_buttons() const {
  return pictured_ == stage_with_gutters ? screens_.top().touch_buttons()
                                         : std::vector<TouchButton>();
}

// A finger that comes down on a button works the buttons. Of the others, the newest is the pointer.
void Shell::on(const TouchEvent& event) {
  using Phase = PointerEvent::Phase;
  const auto& [finger, pointer] = event;
  context_.device = Device::touch;
  stale_ = true;
  if (!admit(pointer)) return;
  std::vector<ActionEvent> actions;
  if (pointer.phase == Phase::released) {
    actions = fingers_.lift(finger);
  } else if (pointer.phase == Phase::pressed || fingers_.has(finger)) {
    actions = fingers_.move(finger, pointer.at + pictured_.corner(), touch_buttons());
  }
  if (pointer.phase == Phase::pressed && !fingers_.has(finger)) pointing_finger_ = finger;
  for (const ActionEvent action : actions) deliver(action);

  if (pointing_finger_ != finger) return;
  if (pointer.phase == Phase::released) pointing_finger_.reset();
  point(pointer);
}

void Shell::on(PointerEvent event) {
  if (admit(event)) point(event);
}

bool Shell::admit(PointerEvent event) {
  return event.phase != PointerEvent::Phase::pressed ||
         guard_.admit(event.at + pictured_.corner(), /*is_back=*/false, context_.host.uptime());
}

// A prompt acts as its key does: held for as long as the pointer is pressed.
void Shell::point(PointerEvent event) {
  using Phase = PointerEvent::Phase;
  event.at = event.at + pictured_.corner();
  stale_ = true;
  if (event.phase == Phase::pressed) {
    wipe_.skip();
    for (const Prompt& prompt : screens_.prompts(context_.tr, context_.device, context_.shown)) {
      if (!prompt.place.contains(event.at)) continue;
      clicked_prompt_ = prompt.action;
      deliver(ActionEvent{prompt.action});
      return;
    }
  }
  if (event.phase == Phase::released && clicked_prompt_) {
    const ActionEvent release{*clicked_prompt_, ActionEvent::Phase::released};
    clicked_prompt_.reset();
    deliver(release);
    return;
  }
  follow_press(screens_.top().on_pointer(event));
}

void Shell::deliver(std::optional<ActionEvent> event) {
  if (!event) return;
  stale_ = true;
  if (event->is_press()) wipe_.skip();
  follow_press(screens_.top().on_action(*event));
}

void Shell::interrupt() {
  stale_ = true;
  release_held();
  follow(screens_.top().on_interrupt());
  context_.retry_writes();  // A page that is being closed gets no other chance.
}

// A screen that stops getting input is sent a release for every held key, so that none sticks.
void Shell::release_held() {
  std::vector<ActionEvent> releases = mapper_.release_all();
  std::ranges::copy(fingers_.lift_all(), std::back_inserter(releases));
  pointing_finger_.reset();
  if (clicked_prompt_) releases.push_back({*clicked_prompt_, ActionEvent::Phase::released});
  clicked_prompt_.reset();
  for (const ActionEvent release : releases) screens_.top().on_action(release);
}

void Shell::follow(Go go) {
  if (!go.stays()) change_screens(std::move(go));
  context_.mixer.play_music(screens_.music());
  context_.host.set_typing(running() && screens_.top().is_typing());
}

void Shell::follow_press(Go go) {
  if (!go.stays()) guard_.on_change_by_player(context_.host.uptime());
  follow(std::move(go));
}

void Shell::change_screens(Go go) {
  if (running()) release_held();
  rotate_prompt_ = nullptr;  // That screen opens no other, so any change has closed it.
  if (screens_.follow(std::move(go)) && has_drawn_) wipe_.start(canvas_);
  if (!running()) context_.retry_writes();
  choose_stage();
  stale_ = true;
}

void Shell::run_ticks(int count) {
  for (int tick = 0; tick < count && running(); ++tick) {
    stale_ = stale_ || is_animated();
    wipe_.tick();
    context_.notices.tick(screens_.top().is_gameplay());
    if (++ticks_since_retry_ == retry_period_ticks) {
      ticks_since_retry_ = 0;
      context_.retry_writes();
    }
    deliver(mapper_.tick());
    if (running()) advance_top_screen();
  }
  if (count > 0 && running()) screens_.top().on_frame();
}

void Shell::advance_top_screen() {
  Screen& top = screens_.top();
  Go go = top.advance();
  if (!go.stays() && top.is_gameplay())
    guard_.on_end_of_play(top.own_bindings(), context_.host.uptime());
  follow(std::move(go));
}

bool Shell::is_animated() const {
  return screens_.top().is_animated() || wipe_.running() || context_.notices.showing() != nullptr;
}

bool Shell::frame(Microseconds elapsed) {
  run_ticks(clock_.advance(elapsed));
  if (!running()) return false;
  const bool is_smooth = screens_.top().draws_between_ticks();
  if (is_smooth) screens_.top().between_ticks(clock_.subtick());
  if (!stale_ && !is_smooth) return false;
  draw(nullptr);
  return true;
}

std::optional<Microseconds> Shell::until_next_frame(Microseconds display_period) const {
  if (running() && screens_.top().draws_between_ticks()) return display_period;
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
  const Canvas::Clip clip(canvas_, context_.shown);
  screens_.draw(painter);
  wipe_.draw(canvas_);
  context_.notices.draw(painter.with_theme(screens_.theme()), screens_.top().is_gameplay());
  if (pictured_ != stage) framed_.draw(canvas_, Point{} - pictured_.corner());
  if (pictured_ == stage_with_gutters) draw_gutters(framed_, touch_buttons(), fingers_);
  stale_ = false;
  has_drawn_ = true;
}

}  // namespace quartet
