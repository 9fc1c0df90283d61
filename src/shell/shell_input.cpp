// The part of `Shell` that turns device events into input for the top screen.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iterator>

#include "input/keypad.h"
#include "run/code_text.h"
#include "shell/shell.h"

namespace quartet {
namespace {

// Alt and the system keys begin the desktop's shortcuts, and must not count as "any key".
bool belongs_to_desktop(const KeyEvent& event) {
  return event.with_alt || event.key == Key::left_alt || event.key == Key::right_alt ||
         event.key == Key::left_system || event.key == Key::right_system;
}

}  // namespace

void Shell::handle(const DeviceEvent& event) {
  if (!running()) return;
  if (!screens_.top().traits().is_gameplay) ++inputs_outside_play_;
  stale_ = true;
  std::visit([this](const auto& each) { on(each); }, event);
  fit_screens();
}

std::optional<Go> Shell::send(const ExtraInput& input) { return screens_.top().on_input(input); }

bool Shell::offer(const Chord& chord) {
  auto go = running() ? send(chord) : std::nullopt;
  if (!go) return false;
  stale_ = true;
  context_.device = Device::keyboard;
  wipe_.skip();
  follow_press(std::move(*go));
  return true;
}

void Shell::on(KeyEvent event) {
  if (event.key == Key::keypad_enter) event.key = Key::enter;
  const Bindings bindings = key_bindings();
  is_command_key_down_ = event.down && !screens_.top().traits().is_typing;
  if (event.down) {
    context_.device = Device::keyboard;
    if (event.key == Key::enter && event.with_alt)
      context_.set_fullscreen(!context_.host.fullscreen());
    if (belongs_to_desktop(event) || !admit(event.key, bound_to(event, bindings))) return;
    if (intercept(event.key, bound_to(event, bindings), bound_to(event, bindings_with_shortcuts())))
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
  if (top.traits().is_typing) return top.own_bindings();
  return with_keypad_arrows(top.own_bindings(), bindings_with_shortcuts());
}

// Which key a shortcut is on can depend on the keys that the screen uses.
Bindings Shell::bindings_with_shortcuts() const {
  return context_.rebound(with_shortcuts(screens_.top().bindings()));
}

// Returns whether the press was taken: by a screen that is learning it, or as a shortcut.
bool Shell::intercept(Control control, Action own, Action shortcut) {
  if (auto go = send(control)) {
    follow_press(std::move(*go));
    return true;
  }
  const bool types = screens_.top().traits().is_typing && control != Control(Key::f11);
  if (own != Action{} || types) return false;
  if (shortcut == action::fullscreen) context_.set_fullscreen(!context_.host.fullscreen());
  if (shortcut == action::mute) context_.toggle_mute();
  return shortcut != Action{};
}

// A key's text follows its press. The key that has just opened a text dialog must not type in it.
void Shell::on(const TextEvent& event) {
  if (screens_.top().traits().is_typing && !is_command_key_down_ &&
      guard_.admits_text(context_.host.uptime()))
    send(event);
}

void Shell::on(const LayoutChanged& event) { context_.keyboard = KeyboardLayout(event); }

void Shell::on(const ButtonEvent& event) {
  const Bindings bindings = screens_.top().own_bindings();
  if (event.down) {
    context_.device = Device::gamepad;
    pad_press_times_[event.pad] = context_.host.uptime();
    if (!admit(event.button, bound_to(event, bindings))) return;
    if (intercept(event.button, bound_to(event, bindings),
                  bound_to(event, bindings_with_shortcuts())))
      return;
  }
  deliver(mapper_.map(event, bindings));
}

void Shell::on(const StickEvent& event) {
  screens_.top().on_input(event);
  for (const ButtonEvent& button : mapper_.buttons_of(event)) {
    if (running()) on(button);
  }
}

// A pad powers off some minutes after it was last used. If the player has gone on with something
// else meanwhile, that must not interrupt them.
void Shell::on(const PadUnplugged& event) {
  const auto pressed = pad_press_times_.extract(event.pad);
  if (pressed.empty() || guard_.last_press_time() - pressed.mapped() > std::chrono::minutes(1))
    return;
  on(StickEvent{.pad = event.pad});
  context_.device = Device::keyboard;
  context_.notices.post({context_.tr(Phrase("Gamepad unplugged"))});
  interrupt();
}

void Shell::on(const RightButtonEvent& event) {
  if (event.down && !admit(PointerEvent{PointerEvent::Phase::pressed, event.at})) return;
  send(event);
}

void Shell::on(const WheelEvent& event) { send(event); }

void Shell::on(const FileEvent& event) {
  interrupt();
  follow(router_.open_file(screens_.top(), event.file));
}

void Shell::on(const FilesEvent& event) {
  interrupt();
  if (!event.files) {
    refuse_file(context_, event.files.error());
  } else if (const auto files = router_.read_unless_collection(*event.files)) {
    for (const Result<TextFile>& file : *files) on(FileEvent{file});
  } else {
    follow(router_.open_collection(screens_.top(), *event.files));
  }
}

void Shell::on(const PasteEvent& event) {
  if (screens_.top().traits().is_typing) {
    on(TextEvent{event.text});
  } else if (!screens_.top().traits().is_gameplay || holds_code(event.text)) {
    interrupt();
    follow(router_.open_code(screens_.top(), event.text));
  }
}

void Shell::on(const AnswerEvent& event) { follow(send(event).value_or(Go{})); }

void Shell::on(const FocusLost& /*event*/) { interrupt(); }

// The system's Back does what Esc does by default, even if the player has given that key another
// job.
void Shell::on(const BackPressed& /*event*/) {
  deliver(ActionEvent{bound_to(KeyEvent{Key::escape}, screens_.top().bindings())});
}

void Shell::on(const WindowResized& event) {
  // The buttons move from under the thumbs, so a game in play must wait for the player.
  const auto is_upright = [](Size size) { return size.height > size.width; };
  const bool has_turned = is_upright(std::exchange(window_, event).size) != is_upright(event.size);
  if (has_turned && has_drawn_ && screens_.top().traits().is_gameplay) interrupt();
}

// A finger that comes down on a button works the buttons. Of the others, the first is the pointer
// until it is lifted.
void Shell::on(const TouchEvent& event) {
  using Phase = PointerEvent::Phase;
  const auto& [finger, pointer] = event;
  context_.device = Device::touch;
  if (!admit(pointer) || pinch(event)) return;
  send(event);
  std::vector<ActionEvent> actions;
  if (pointer.phase == Phase::released) {
    actions = fingers_.lift(finger);
  } else if (pointer.phase == Phase::pressed || fingers_.has(finger)) {
    actions = fingers_.move(finger, pointer.at, touch_buttons());
  }
  if (pointer.phase == Phase::pressed && !fingers_.has(finger) && !pointing_finger_)
    pointing_finger_ = finger;
  for (const ActionEvent action : actions) deliver(action);

  if (pointing_finger_ != finger) return;
  if (pointer.phase == Phase::released) pointing_finger_.reset();
  point(pointer);
}

// Returns whether the event was part of a pinch.
bool Shell::pinch(const TouchEvent& event) {
  using Phase = PointerEvent::Phase;
  const auto& [finger, pointer] = event;
  if (!screens_.top().traits().takes_pinch) return false;
  if (pointer.phase == Phase::released) touches_.erase(finger);
  if (pointer.phase == Phase::pressed || touches_.contains(finger)) touches_[finger] = pointer.at;
  if (touches_.size() < 2) return false;
  pointing_finger_.reset();
  const Point one = touches_.begin()->second;
  const Point other = std::next(touches_.begin())->second;
  send(Pinch{(one + other) / 2, static_cast<int>(std::hypot(one.x - other.x, one.y - other.y)),
             /*begins=*/pointer.phase != Phase::moved});
  return true;
}

// The release of a click that was refused is dropped too, as it would select what is under it.
void Shell::on(PointerEvent event) {
  if (event.phase == PointerEvent::Phase::pressed) click_refused_ = !admit(event);
  if (event.phase == PointerEvent::Phase::moved || !click_refused_) point(event);
}

bool Shell::admit(PointerEvent event) {
  return event.phase != PointerEvent::Phase::pressed ||
         guard_.admit(event.at, /*is_back=*/false, context_.host.uptime());
}

// A prompt acts as its key does: held for as long as the pointer is pressed.
void Shell::point(PointerEvent event) {
  using Phase = PointerEvent::Phase;
  if (event.phase == Phase::pressed) {
    clear_the_view();
    for (const Prompt& prompt : screens_.prompts(context_)) {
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
  stale_ = true;  // A held key repeats with no event from the host.
  if (event->is_press()) clear_the_view();
  follow_press(screens_.top().on_action(*event));
}

void Shell::clear_the_view() {
  wipe_.skip();
  if (!screens_.top().traits().is_gameplay) context_.notices.drop_read_ones();
}

void Shell::interrupt() {
  release_held();
  follow(send(FocusLost{}).value_or(Go{}));
  context_.retry_writes();  // A page that is being closed gets no other chance.
}

// A screen that stops getting input is sent a release for every held key, so that none sticks.
void Shell::release_held() {
  std::vector<ActionEvent> releases = mapper_.release_all();
  std::ranges::copy(fingers_.lift_all(), std::back_inserter(releases));
  pointing_finger_.reset();
  touches_.clear();
  if (clicked_prompt_) releases.push_back({*clicked_prompt_, ActionEvent::Phase::released});
  clicked_prompt_.reset();
  for (const ActionEvent release : releases) screens_.top().on_action(release);
}

}  // namespace quartet
