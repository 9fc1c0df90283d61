#include "games/invaders/view/sounds.h"

#include <array>

namespace quartet::invaders {

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("invaders/sounds.txt");
  return bank;
}

const Sound* sound_of(const Event& event) {
  using enum Event::What;
  constexpr std::array alien_shots{"bolt", "needle", "zigzag", "seeker", "bomb"};
  switch (event.what) {
    case fighter_fired: return &sounds()["fire"];
    case gun_jammed: return &sounds()["jam"];
    case fighter_hit:
    case swarm_landed: return &sounds()["fighter_hit"];
    case shield_hit: return &sounds()["shield"];
    case beat: return &sounds()["beat"];
    case alien_fired: return &sounds()[alien_shots[static_cast<int>(event.species)]];
    case alien_killed: return &sounds()["alien_hit"];
    case bomb_split: return &sounds()["split"];
    case bonus_ship_launched: return &sounds()["warble"];
    case bonus_ship_killed: return &sounds()["jackpot"];
    case power_gained: return &sounds()[is_penalty(event.power) ? "penalty" : "bonus"];
    case level_cleared:
    case won: return &sounds()["next_level"];
    case boss_warned: return &sounds()["charge"];
    case boss_fired: return &sounds()["plasma"];
    case beam_fired: return &sounds()["beam"];
    case boss_hit: return &sounds()["clang"];
    case boss_enraged: return &sounds()["roar"];
    case boss_killed: return &sounds()["doom"];
    case escort_launched: return &sounds()["launch"];
    case shot_landed: break;
  }
  return nullptr;
}

void play_sounds(const Events& events, const State& state, Mixer& mixer) {
  constexpr int warble_ticks = 18;
  constexpr std::array march_semitones{0, 3, -2, -5};
  for (const Event& event : events) {
    int semitones = 0;
    if (event.what == Event::What::beat) semitones = march_semitones[state.swarm.beats];
    if (event.what == Event::What::fighter_fired) semitones = -4 * event.player;
    if (event.what == Event::What::alien_killed) semitones = -2 * static_cast<int>(event.species);
    if (const Sound* sound = sound_of(event)) mixer.play(*sound, semitones);
  }
  if (state.bonus_ship.flying && state.tick % warble_ticks == 0) mixer.play(sounds()["warble"]);
}

}  // namespace quartet::invaders
