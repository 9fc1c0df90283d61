#include "games/supaplex/view/sounds.h"

#include <array>
#include <cstdlib>
#include <utility>

namespace quartet::supaplex {
namespace {

constexpr int streak_gap_ticks = 50;
constexpr std::array streak_semitones{0, 3, 5, 7, 10, 12};  // The tune's pentatonic scale.

// Hearing distances, in cells. Scissors are heard only nearby, as a warning. Stones are heard from
// about as far as they can be seen.
constexpr int scissors_earshot = 3;
constexpr int stone_earshot = 24;

int distance(Point from, Point to) {
  return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y));
}

}  // namespace

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("supaplex/sounds.txt");
  return bank;
}

void SoundEffects::react(const Events& events, const State& state, Mixer& mixer) {
  for (const Event& event : events) play(event, state, mixer);
}

void SoundEffects::play(const Event& event, const State& state, Mixer& mixer) {
  using enum Event::What;
  const auto play_within = [&](int earshot, std::string_view name) {
    if (distance(event.at, state.hero) <= earshot) mixer.play(sounds()[name]);
  };
  switch (event.what) {
    case walked: mixer.play(sounds()["step"]); break;
    case dug: mixer.play(sounds()["dig"]); break;
    case pushed: mixer.play(sounds()["push"]); break;
    case exit_opened: mixer.play(sounds()["exit"]); break;
    case won: mixer.play(sounds()["won"]); break;
    case rolled: play_within(stone_earshot, "roll"); break;
    case landed: play_within(stone_earshot, event.kind == Kind::stone ? "thud" : "tink"); break;
    case snipped: play_within(scissors_earshot, "snip"); break;
    case exploded: mixer.play(sounds()["blast"]); break;
    case destroyed:
      if (event.kind == Kind::hero) mixer.play(sounds()["lost"]);
      break;
    case blocked:
      // Pushing against a wall sends `blocked` on every tick, but should play only one bump.
      if (state.tick - std::exchange(last_blocked_, state.tick) > 1) mixer.play(sounds()["bump"]);
      break;
    case collected:
      if (state.tick - std::exchange(last_collected_, state.tick) > streak_gap_ticks) streak_ = 0;
      mixer.play(sounds()["collect"], streak_semitones[streak_++ % streak_semitones.size()]);
      break;
  }
}

}  // namespace quartet::supaplex
