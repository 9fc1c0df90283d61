#include "shell/input_guard.h"

#include <algorithm>

#include "core/fixed.h"

namespace quartet {
namespace {

using std::chrono::milliseconds;

// Keys get less time than taps, because a practised player runs through menus with Enter.
constexpr milliseconds double_key_time{180};
constexpr milliseconds double_tap_time{350};
constexpr int double_tap_reach = 24;  // px
// After a game, its controls must have been still for this long. A press that comes sooner than a
// person can react to the new screen was meant for the game too.
constexpr milliseconds still_time{600};
constexpr milliseconds reaction_time{300};

}  // namespace

bool InputGuard::admit(const Press& press, bool is_back, Microseconds now) {
  if (!is_back && is_double_tap(press, now)) return false;
  const Control* const control = std::get_if<Control>(&press);
  const bool is_play =
      !is_back && (control == nullptr || std::ranges::count(play_controls_, *control) > 0);
  if (is_play && now < hammering_until_) {
    hammering_until_ = now + still_time;
    return false;
  }
  hammering_until_ = {};
  changing_press_.reset();
  last_press_ = press;
  last_press_time_ = now;
  return true;
}

bool InputGuard::is_double_tap(const Press& press, Microseconds now) const {
  if (!changing_press_) return false;
  const Point* const first = std::get_if<Point>(&*changing_press_);
  const Point* const second = std::get_if<Point>(&press);
  if (first == nullptr || second == nullptr)
    return press == *changing_press_ && now < change_time_ + double_key_time;
  const Point apart = *second - *first;
  const bool is_near = dot(apart, apart) <= double_tap_reach * double_tap_reach;
  return (is_near || has_scale_changed_) && now < change_time_ + double_tap_time;
}

void InputGuard::on_change_by_player(Microseconds now) {
  changing_press_ = last_press_;
  change_time_ = now;
  has_scale_changed_ = false;
}

void InputGuard::on_end_of_play(const Bindings& bindings, Microseconds now) {
  play_controls_.clear();
  for (const Binding& binding : bindings) {
    play_controls_.insert(play_controls_.end(), binding.keys.begin(), binding.keys.end());
    play_controls_.insert(play_controls_.end(), binding.buttons.begin(), binding.buttons.end());
  }
  hammering_until_ = std::max(now + reaction_time, last_press_time_ + still_time);
}

}  // namespace quartet
