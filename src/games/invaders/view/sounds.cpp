#include "games/invaders/view/sounds.h"

#include <array>

#include "games/invaders/rules/scoring.h"
#include "games/invaders/rules/weapons.h"
#include "games/invaders/view/actors.h"
#include "games/invaders/view/interlude.h"
#include "ui/screen.h"

namespace quartet::invaders {
namespace {

// The semitones up to that degree of the minor pentatonic scale.
int pentatonic(int step) {
  constexpr std::array scale{0, 3, 5, 7, 10};
  return 12 * (step / 5) + scale[step % 5];
}

int semitones_for(const Event& event, const State& state) {
  constexpr std::array march_semitones{0, 3, -2, -5};
  switch (event.what) {
    case Event::What::beat: return march_semitones[state.swarm.beats];
    case Event::What::fighter_fired: return -4 * event.player;
    case Event::What::alien_killed: return -2 * static_cast<int>(event.species);
    case Event::What::four_of_a_kind: return pentatonic(event.times - 1);
    default: return 0;
  }
}

// Kills climb the scale in runs of six, and each step of the multiplier starts them a note higher.
int chain_semitones(const Event& kill, const State& state) {
  const int place =
      kill.links < most_links ? kill.links : state.fighters[kill.player].tally.targets.count;
  return pentatonic(multiplier_of({.links = kill.links}) - 1 + place % 6) - 12;
}

// Drums and bass always play. The harmony joins them at ×2, and the lead at ×4.
int voices_for(const State& state) {
  int multiplier = 1;
  for (const Fighter& fighter : state.fighters)
    multiplier = std::max(multiplier, multiplier_of(fighter.chain));
  return 2 + std::min(2, multiplier / 2);
}

}  // namespace

const SoundBank& sounds() {
  static const SoundBank bank = SoundBank::bundled("invaders/sounds.txt");
  return bank;
}

const Sound* sound_of(const Event& event) {
  using enum Event::What;
  constexpr std::array alien_shots{"bolt", "needle", "zigzag", "seeker", "bomb"};
  switch (event.what) {
    case fighter_fired: return &sounds()[is_heavy(event.power) ? "fire_heavy" : "fire"];
    case gun_jammed: return &sounds()["jam"];
    case fighter_hit:
    case swarm_landed: return &sounds()["fighter_hit"];
    case upgraded: return &sounds()["bonus"];
    case shot_downed:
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
    case fighters_linked: return &sounds()["link"];
    case life_gained: return &sounds()["extra_life"];
    case alien_dived: return &sounds()["dive"];
    case mine_laid:
    case lance_warned: return &sounds()["lance_charge"];
    case lance_fired: return &sounds()["lance"];
    case reinforced: return &sounds()["reinforcements"];
    case spore_dropped: return &sounds()["spore"];
    case blast_burst: return &sounds()["blast"];
    case arc_jumped: return &sounds()["arc"];
    case multiplier_raised: return &sounds()["chain_up"];
    case chain_broken: return &sounds()["chain_lost"];
    case four_of_a_kind: return &sounds()["four_of_a_kind"];
    case column_cleared: return &sounds()["column"];
    case diver_killed: return &sounds()["diver_bonus"];
    case eye_opened: return &sounds()["eye_open"];
    case eye_hit: return &sounds()["eye_hit"];
    case part_broken: return &sounds()["part_broken"];
    case shot_landed: break;
  }
  return nullptr;
}

const Sound& music_of(const State& state) {
  constexpr int first_deep_level = 5;
  if (state.outcome != Outcome::playing) return silence;
  if (state.on_boss_level()) return state.boss.alive() ? sounds()["boss"] : silence;
  return sounds()[state.level < first_deep_level ? "battle" : "battle_deep"];
}

void play_sounds(const Events& events, const State& state, Mixer& mixer) {
  constexpr int warble_ticks = 18;
  for (const Event& event : events) {
    // The march would cross the music's beat, so it is kept for a warning.
    if (event.what == Event::What::beat && height_of_swarm(state) > menacing_height) continue;
    if (const Sound* sound = sound_of(event)) mixer.play(*sound, semitones_for(event, state));
    if (event.what == Event::What::alien_killed && state.tuning.has_chains)
      mixer.play(sounds()["chain_note"], chain_semitones(event, state));
  }
  if (state.bonus_ship.flying && state.tick % warble_ticks == 0) mixer.play(sounds()["warble"]);
  if (adds_tally_line(state)) mixer.play(sounds()["tally_tick"]);
  if (!state.on_boss_level()) mixer.limit_voices(music_of(state), voices_for(state));
}

}  // namespace quartet::invaders
