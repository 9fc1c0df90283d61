#include <cmath>
#include <cstdlib>
#include <span>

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

SoundBank bank_from(const std::string& text) { return must(SoundBank::parse({"bank", text})); }

TEST(Synth, PlaysTheAAt440Hertz) {
  const SoundBank bank = bank_from("triangle t\neffect a step=1000\ntrack @t A4");
  const auto samples = samples_of(bank["a"], sample_rate);
  int rises = 0;
  for (std::size_t at = 1; at < samples.size(); ++at)
    rises += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
  EXPECT_NEAR(rises, 440, 1);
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

}  // namespace
}  // namespace quartet
