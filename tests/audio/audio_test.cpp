#include <cmath>
#include <cstdlib>
#include <span>
#include <utility>

#include "audio/loudness.h"
#include "audio/mixer.h"
#include "audio/sound_bank.h"
#include "support/checks.h"

namespace quartet {
namespace {

std::vector<float> samples_of(const Sound& sound, int count) {
  std::vector<float> samples(count);
  Playback(sound).add_to(samples);
  return samples;
}

float peak_of(std::span<const float> samples) {
  return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

int rises_in(std::span<const float> samples) {
  int rises = 0;
  for (std::size_t at = 1; at < samples.size(); ++at)
    rises += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
  return rises;
}

std::vector<float> rendered(Mixer& mixer, int milliseconds) {
  std::vector<float> samples(samples_in(milliseconds));
  mixer.render(samples);
  return samples;
}

// Counts the notes that begin after a millisecond or more of silence.
int notes_in(std::span<const float> samples) {
  int notes = 0;
  int silent = samples_in(1);
  for (const float sample : samples) {
    if (sample != 0 && silent >= samples_in(1)) ++notes;
    silent = sample == 0 ? silent + 1 : 0;
  }
  return notes;
}

SoundBank bank_from(const std::string& text) { return must(SoundBank::parse({"bank", text})); }

TEST(Synth, PlaysTheAAt440Hertz) {
  const SoundBank bank = bank_from("triangle t\neffect a step=1000\ntrack @t A4");
  EXPECT_NEAR(rises_in(samples_of(bank["a"], sample_rate)), 440, 1);
}

TEST(Notation, TransposesPhrasesAndChecksBarLines) {
  const SoundBank bank = bank_from("phrase p C4:2 . E4>G4\neffect a step=10\ntrack p p+2");
  const Track& track = bank["a"].tracks.at(0);
  ASSERT_EQ(track.size(), 4);
  EXPECT_EQ(track[3].pitch, 66);
  EXPECT_EQ(track[3].slide, 3);
  EXPECT_EQ(track[3].start, samples_in(70));
  EXPECT_THAT(error_of(SoundBank::parse({"bank", "tune a\ntrack C4:15 |"})),
              HasSubstr("falls on step 15 of 16"));
}

TEST(BundledSounds, AreAudibleAndEffectsStartAndEndInSilence) {
  for_each_bundled_sound([](const std::string& name, const Sound& sound) {
    SCOPED_TRACE(name);
    const auto samples = samples_of(sound, std::min(sound.length, 4 * sample_rate));
    EXPECT_GT(peak_of(samples), 0.05F);
    EXPECT_NEAR(samples.front(), 0, 0.01F);
    EXPECT_TRUE(sound.loops || std::abs(samples.back()) < 0.01F);
  });
}

TEST(BundledSounds, ThatAreTunesLastThirtySecondsInFourVoices) {
  int tunes = 0;
  for_each_bundled_sound([&](const std::string& name, const Sound& sound) {
    SCOPED_TRACE(name);
    if (!sound.loops) return;
    ++tunes;
    EXPECT_GE(sound.length, 30 * sample_rate);
    EXPECT_EQ(sound.tracks.size(), 4);
  });
  EXPECT_GE(tunes, 2);
}

TEST(BundledSounds, AreEvenInLoudness) {
  for_each_bundled_sound([](const std::string& name, const Sound& sound) {
    EXPECT_NEAR(loudness_of(sound), -24, sound.loops ? 1 : 7) << name;
  });
}

TEST(Mixer, PlaysAFloodOfOneEffectAsOneAndNeverClips) {
  const SoundBank bank =
      bank_from("pulse p volume=100\neffect a step=500\ntrack @p A4\ntrack @p A3\ntrack @p A2");
  const auto peak_after = [&](int playings) {
    Mixer mixer;
    for (int playing = 0; playing < playings; ++playing) mixer.play(bank["a"]);
    std::vector<float> samples(samples_in(200));
    mixer.render(samples);
    return peak_of(samples);
  };
  EXPECT_EQ(peak_after(200), peak_after(1));
  EXPECT_LT(peak_after(200), 1);
}

TEST(Mixer, PlaysOnlyAsManyOfATunesVoicesAsAreAllowed) {
  const SoundBank bank = bank_from("pulse p\ntune a step=500\ntrack @p .\ntrack @p A3");
  Mixer mixer;
  mixer.play_music(&bank["a"]);
  const auto peak_with = [&](int voices) {
    mixer.limit_voices(bank["a"], voices);
    std::vector<float> samples(samples_in(1000));
    mixer.render(samples);
    mixer.render(samples);
    return peak_of(samples);
  };
  EXPECT_LT(peak_with(1), 0.001F);
  EXPECT_GT(peak_with(2), 0.02F);
}

TEST(Mixer, ChangesATunesTempoButNotItsPitch) {
  const SoundBank bank = bank_from("triangle t\ntune a step=250\ntrack @t A4 .");
  for (const auto& [tempo, notes] : {std::pair{0.6F, 6}, {1.0F, 10}, {1.3F, 13}, {9.0F, 13}}) {
    SCOPED_TRACE(tempo);
    Mixer mixer;
    mixer.play_music(&bank["a"]);
    mixer.set_tempo(bank["a"], tempo);
    const auto samples = rendered(mixer, 4950);
    EXPECT_EQ(notes_in(samples), notes);
    EXPECT_NEAR(rises_in(std::span(samples).first(samples_in(150))), 66, 1);
  }
}

TEST(Mixer, StartsEachTuneAtItsWrittenTempo) {
  const SoundBank bank = bank_from("tune a step=250\ntrack A4 .\ntune b step=250\ntrack A4 .");
  Mixer mixer;
  mixer.play_music(&bank["a"]);
  mixer.set_tempo(bank["a"], 1.3F);
  mixer.play_music(&bank["b"]);
  mixer.set_tempo(bank["a"], 1.3F);
  EXPECT_EQ(notes_in(rendered(mixer, 4950)), 10);
}

TEST(Mixer, ChangesTempoWithoutAClick) {
  const SoundBank bank = bank_from("triangle t\ntune a step=70\ntrack @t A2 E2 . C3");
  Mixer mixer;
  mixer.play_music(&bank["a"]);
  float previous = 0;
  float steepest = 0;
  for (int change = 0; change < 200; ++change) {
    mixer.set_tempo(bank["a"], change % 2 == 0 ? 0.6F : 1.3F);
    for (const float sample : rendered(mixer, 16))
      steepest = std::max(steepest, std::abs(sample - std::exchange(previous, sample)));
  }
  EXPECT_GT(steepest, 0);
  EXPECT_LT(steepest, 0.01F);
}

}  // namespace
}  // namespace quartet
