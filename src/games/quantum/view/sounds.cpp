#include "games/quantum/view/sounds.h"

#include <algorithm>
#include <array>

namespace quartet::quantum {
namespace {

constexpr int beat_ticks = 6;

}  // namespace

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("quantum/sounds.txt");
  return bank;
}

void Soundtrack::play_event(const Event& event, const State& state, Mixer& mixer) {
  using enum Event::What;
  constexpr std::array gifts{"sharp_position", "sharp_speed", "life", "fuel"};
  constexpr std::array pentatonic{0, 2, 5, 7, 9, 12};
  const auto play_next_of_streak = [&](const char* name) {
    mixer.play(sounds()[name], pentatonic[std::min<std::size_t>(streak_++, pentatonic.size() - 1)]);
    streak_tick_ = state.tick;
  };
  const auto play_every = [&](int ticks, const char* name, int semitones_up = 0) {
    if (state.tick % ticks == 0) mixer.play(sounds()[name], semitones_up);
  };
  switch (event.what) {
    case sped_up:
    case slowed_down: play_every(beat_ticks, "thrust", state.ship.speed / 20); break;
    case boosted: play_every(beat_ticks, "thrust", (top_speed + state.ship.burst) / 20); break;
    case out_of_fuel: play_every(2 * beat_ticks, "cough"); break;
    case mired: play_every(2 * beat_ticks, "mire"); break;
    case jumped: mixer.play(sounds()["jump"]); break;
    case crashed: mixer.play(sounds()[state.lives == 0 ? "wreck" : "crash"]); break;
    case took_bonus: mixer.play(sounds()[gifts[static_cast<int>(event.bonus_kind)]]); break;
    case entered_sector:
    case finished: mixer.play(sounds()["gate"]); break;
    case grazed: play_next_of_streak("graze"); break;
    case took_mote: play_next_of_streak("mote"); break;
    case threaded: mixer.play(sounds()["thread"]); break;
    case landed_cleanly: mixer.play(sounds()["landing"]); break;
    case tunnelled: mixer.play(sounds()["tunnel"]); break;
    case bumped: mixer.play(sounds()["bump"]); break;
    case chase_began: mixer.play(sounds()["alarm"]); break;
    case escaped: mixer.play(sounds()["escape"]); break;
    case passed_split: mixer.play(sounds()["split"]); break;
  }
}

void Soundtrack::play(const Events& events, const State& state, Mixer& mixer) {
  constexpr int streak_gap_ticks = 20;
  if (state.tick - streak_tick_ > streak_gap_ticks) streak_ = 0;
  for (const Event& event : events) play_event(event, state, mixer);

  // From 0.8 at the least speed, through 1 at top speed, to 1.15 at the height of a burst.
  const float wanted =
      1 + static_cast<float>(state.ship.speed + state.ship.burst - top_speed) / 1100;
  tempo_ += (wanted - tempo_) / 40;
  mixer.set_tempo(sounds()["race"], tempo_);

  // The tone is a series of short notes, so that it stops during a pause and is still in sync
  // afterwards.
  constexpr int rising_ticks = 90;
  if (state.ticks_to_jump <= rising_ticks && state.ticks_to_jump % beat_ticks == 0) {
    mixer.play(sounds()["rise"], (rising_ticks - state.ticks_to_jump) / 3);
  }
}

}  // namespace quartet::quantum
