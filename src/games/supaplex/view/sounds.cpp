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

const Sound& tune_of(int chapter) {
  constexpr std::array names{"tune", "mains_hum", "cold_air", "the_core"};
  return sounds()[names[chapter]];
}

void SoundEffects::react(const Scene& scene, Mixer& mixer) {
  for (const Cue& cue : scene.cues) play(cue, scene, mixer);
}

void SoundEffects::play(const Cue& cue, const Scene& scene, Mixer& mixer) {
  using enum Cue::What;
  const auto play_within = [&](int earshot, std::string_view name) {
    if (distance(cue.at, scene.hero.cell) <= earshot) mixer.play(sounds()[name]);
  };
  switch (cue.what) {
    case walked: mixer.play(sounds()["step"]); break;
    case dug: mixer.play(sounds()["dig"]); break;
    case pushed: mixer.play(sounds()["push"]); break;
    case exit_opened: mixer.play(sounds()["exit"]); break;
    case won: mixer.play(sounds()["won"]); break;
    case rolled: play_within(stone_earshot, "roll"); break;
    case landed: play_within(stone_earshot, cue.tile == Tile::stone ? "thud" : "tink"); break;
    case snipped: play_within(scissors_earshot, "snip"); break;
    case exploded: mixer.play(sounds()["blast"]); break;
    case snapped: mixer.play(sounds()["snap"]); break;
    case took_disk: mixer.play(sounds()["disk"]); break;
    case planted: mixer.play(sounds()["plant"]); break;
    case disk_ticked: mixer.play(sounds()["fuse"]); break;
    case entered_port: mixer.play(sounds()["port"]); break;
    case switched: mixer.play(sounds()["switch"]); break;
    case used_terminal: mixer.play(sounds()["terminal"]); break;
    case sparked: mixer.play(sounds()["bug"]); break;
    case destroyed:
      if (cue.tile == Tile::hero) mixer.play(sounds()["lost"]);
      break;
    case blocked:
      // Pushing against a wall sends `blocked` on every tick, but should play only one bump.
      if (scene.ticks - std::exchange(last_blocked_, scene.ticks) > 1) mixer.play(sounds()["bump"]);
      break;
    case collected:
      if (scene.ticks - std::exchange(last_collected_, scene.ticks) >
          streak_gap_ticks * scene.tick_rate / ticks_per_second)
        streak_ = 0;
      mixer.play(sounds()["collect"], streak_semitones[streak_++ % streak_semitones.size()]);
      break;
  }
}

}  // namespace quartet::supaplex
