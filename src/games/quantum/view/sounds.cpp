#include "games/quantum/view/sounds.h"

#include <array>

namespace quartet::quantum {

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("quantum/sounds.txt");
  return bank;
}

void play_sounds(const Events& events, const State& state, Mixer& mixer) {
  using enum Event::What;
  constexpr std::array gifts{"sharp_position", "sharp_speed", "life", "fuel"};
  constexpr int beat_ticks = 6;
  const bool on_beat = state.tick % beat_ticks == 0;
  for (const Event& event : events) {
    if ((event.what == sped_up || event.what == slowed_down) && on_beat)
      mixer.play(sounds()["thrust"], state.ship.speed / 20);
    if (event.what == out_of_fuel && state.tick % (2 * beat_ticks) == 0)
      mixer.play(sounds()["cough"]);
    if (event.what == jumped) mixer.play(sounds()["jump"]);
    if (event.what == crashed) mixer.play(sounds()[state.lives == 0 ? "wreck" : "crash"]);
    if (event.what == took_bonus) mixer.play(sounds()[gifts[static_cast<int>(event.bonus_kind)]]);
    if (event.what == entered_sector || event.what == finished) mixer.play(sounds()["gate"]);
  }
  // The tone is a series of short notes, so that it stops during a pause and is still in sync
  // afterwards.
  constexpr int rising_ticks = 90;
  if (state.ticks_to_jump <= rising_ticks && state.ticks_to_jump % beat_ticks == 0) {
    mixer.play(sounds()["rise"], (rising_ticks - state.ticks_to_jump) / 3);
  }
}

}  // namespace quartet::quantum
