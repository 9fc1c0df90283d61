#include "games/bricks/view/sounds.h"

#include <algorithm>
#include <array>

#include "games/bricks/rules/rules.h"

namespace quartet::bricks {
namespace {

constexpr int ticks_between_notes = 4;

// The melody climbs a pentatonic scale in groups of four notes, each group starting one step
// higher. At the top it restarts from the middle.
int semitones_of(int note) {
  constexpr std::array scale{0, 2, 4, 7, 9};
  constexpr int highest_start = 12;
  constexpr int lowest_restart = 5;
  const int figure = note / 4;
  const int start =
      figure <= highest_start
          ? figure
          : lowest_restart + (figure - lowest_restart) % (highest_start - lowest_restart + 1);
  const int step = start + note % 4;
  return scale[step % 5] + 12 * (step / 5);
}

}  // namespace

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("bricks/sounds.txt");
  return bank;
}

void SoundEffects::react(const Events& events, const State& state, Mixer& mixer) {
  const auto happened = [&](Event::What what) {
    return std::ranges::count(events, what, &Event::what) > 0;
  };
  using enum Event::What;
  if (state.shot.age_ticks == 1) {
    notes_ = 0;
    mixer.play(sounds()["shoot"]);
  }
  if ((happened(hit) || happened(broken)) && state.tick >= next_note_tick_) {
    next_note_tick_ = state.tick + ticks_between_notes;
    mixer.play(sounds()["note"], semitones_of(notes_++));
  }
  if (happened(broken)) mixer.play(sounds()["shatter"]);
  if (happened(broken) && (happened(cleared) || lowest_row(state.blocks) < 0))
    mixer.play(sounds()["burst"]);
  if (state.slow_ticks == 1) mixer.play(sounds()["slow"]);
  if (happened(recalled)) mixer.play(sounds()["recall"]);
  if (happened(lowered)) mixer.play(sounds()["lower"]);
  if (happened(cleared)) mixer.play(sounds()["cleared"]);
  if (happened(lost)) mixer.play(sounds()["lost"]);
}

}  // namespace quartet::bricks
