#pragma once

#include "core/random.h"
#include "games/quantum/rules/ship.h"
#include "games/quantum/screens/controls.h"

// Works Quantum Race's controls as a hand does: late, in curves, and with a tremor.

namespace quartet::quantum {

enum class Grip : std::uint8_t {
  keys,
  stick,
  drag,
  exact,  // The hand's own angle, with no controls in between.
};

class Hand {
 public:
  Hand(Grip grip, std::uint32_t seed) : grip_(grip), random_(seed) {}

  Input follow(Input wish, const State& state) {
    // The hand closes a quarter of the gap in a tick, and trembles at 8 Hz.
    angle_ += turn_between(angle_, wish.course) / 4;
    const Angle angle = normalised(angle_ + sine(state.tick * 48 * degree, 3 * degree / 2));
    hold(faster_action(Steering::pointing), wish.faster, is_faster_);
    switch (grip_) {
      case Grip::keys: press_keys(state.tick); break;
      case Grip::stick: controls_.on_stick(towards(angle, 90) + jitter(2)); break;
      case Grip::drag: drag(angle, state.tick); break;
      case Grip::exact: return {.faster = wish.faster, .pointing = true, .course = angle};
    }
    return controls_.take(state);
  }

 private:
  Point jitter(int most) { return {random_.between(-most, most), random_.between(-most, most)}; }

  void hold(Action action, bool is_wanted, bool& is_held) {
    if (std::exchange(is_held, is_wanted) == is_wanted) return;
    controls_.on_action(
        {action, is_wanted ? ActionEvent::Phase::pressed : ActionEvent::Phase::released});
  }

  // Taps of a tenth of a second or more, which add up to the wanted direction.
  void press_keys(Ticks tick) {
    constexpr Angle tap = 45 * degree;
    owed_ += angle_ - (is_down_ ? tap : 0) + (is_up_ ? tap : 0);
    if (tick % 6 != 0) return;
    controls_.on_action({action::right});
    hold(action::down, owed_ > 3 * tap, is_down_);
    hold(action::up, owed_ < -3 * tap, is_up_);
  }

  // The thumb slides out from where it landed, swings about that place, and lifts every 5 s.
  void drag(Angle angle, Ticks tick) {
    constexpr int stroke_ticks = 5 * ticks_per_second;
    constexpr Point landing{200, 200};
    const auto age = static_cast<int>(tick % stroke_ticks);
    const int reach = std::min(3 * age, 26 + sine(tick * 2 * degree, 4));
    // A resting thumb reports a new pixel only now and then.
    if (tick % 4 == 0) slip_ = jitter(1);
    using enum PointerEvent::Phase;
    const auto phase = age == stroke_ticks - 1 ? released : moved;
    controls_.on_pointer({age == 0 ? pressed : phase, landing + towards(angle, reach) + slip_});
  }

  Grip grip_;
  Random random_;
  Controls controls_;
  Angle angle_ = 0;
  Angle owed_ = 0;
  Point slip_;
  bool is_faster_ = false;
  bool is_up_ = false;
  bool is_down_ = false;
};

}  // namespace quartet::quantum
