#include "ui/context.h"

#include "text/unicode.h"

namespace quartet {
namespace {

Phrase wording_of(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::invalid: return Phrase("A file is damaged. It has been left as it is.");
    case ErrorKind::newer:
      return Phrase("A file is from a newer Quartet. It has been left as it is.");
    case ErrorKind::unreadable: return Phrase("A file cannot be read. It has been left as it is.");
    case ErrorKind::unwritable: break;
  }
  return Phrase("Could not save. What was saved before is safe.");
}

}  // namespace

const SoundBank& shell_sounds() {
  static const SoundBank sounds = SoundBank::bundled("shell/sounds.txt");
  return sounds;
}

Context::Context(Host& its_host, const Overrides& overrides, std::vector<const Game*> its_games)
    : Profile(its_host),
      games(std::move(its_games)),
      tr(languages.front()),
      muted_(overrides.mute) {
  std::optional<Error> recovered;  // Is worded later, once the settings have given a language.
  host.storage().on_recovery = [&](const Error& damage) { recovered = damage; };
  std::vector<Error> bad_values;
  std::vector<GameSetting> of_games;
  for (const Game* game : games) std::ranges::copy(game->settings, std::back_inserter(of_games));
  const auto stored = load_settings(host.storage(), &bad_values, of_games);
  adopt_settings(stored.value_or(Settings{}));

  std::vector<std::string> wishes = host.preferred_languages();
  wishes.insert(wishes.begin(), settings().language);
  tr = Translator(overrides.language.value_or(choose_language(wishes)));
  host.set_fullscreen(settings().fullscreen || overrides.fullscreen);
  muted_ = muted_ || settings().muted;
  apply_volumes();
  // The player may have forgotten, and would take the silence for a fault.
  if (settings().muted) notices.post({tr(Phrase("Sound off"))});
  if (!stored) report(stored.error());
  for (const Error& error : bad_values)
    notices.post({tr(Phrase("A setting was not understood, and has been reset.")), tr(error)});
  host.storage().on_recovery = [this](const Error& damage) {
    notices.post(
        {tr(Phrase("A file was lost or damaged. Its last good copy is now in use.")), tr(damage)});
  };
  if (recovered) host.storage().on_recovery(*recovered);
}

void Context::set_language(Language language) {
  tr = Translator(language);
  change_settings([&](Settings& changed) { changed.language = language.code; });
}

void Context::set_volumes(int music, int effects) {
  muted_ = false;  // Whoever turns a volume knob expects to hear it.
  change_settings([&](Settings& changed) {
    changed.music_volume = music;
    changed.effects_volume = effects;
    changed.muted = false;
  });
  apply_volumes();
}

void Context::set_fullscreen(bool fullscreen) {
  host.set_fullscreen(fullscreen);
  change_settings([&](Settings& changed) { changed.fullscreen = fullscreen; });
}

void Context::set_settings(const Settings& wanted) {
  const auto language = find_language(wanted.language);
  if (language && wanted.language != settings().language) tr = Translator(*language);
  change_settings([&](Settings& changed) { changed = wanted; });
  apply_volumes();
}

void Context::toggle_mute() {
  muted_ = !muted_;
  apply_volumes();
  notices.post({tr(muted_ ? Phrase("Sound off") : Phrase("Sound on"))});
  change_settings([this](Settings& settings) { settings.muted = muted_; });
}

void Context::report(const Error& error) { notices.post({tr(wording_of(error.kind)), tr(error)}); }

void Context::retry_writes() {
  if (!has_pending_writes()) return;
  retry_pending_writes();
  if (!has_pending_writes()) notices.post({tr(Phrase("Everything is saved now"))});
}

void Context::export_file(const std::string& name, std::string_view bytes) {
  export_file(TextFile{name, std::string(bytes)});
}

bool Context::export_file(const Result<TextFile>& file) {
  const auto place =
      file.and_then([&](const TextFile& made) { return host.export_file(made.name, made.bytes); });
  if (place) notices.post({tr(Phrase("Exported")), printable(*place), /*is_good=*/true});
  if (!place) notices.post({tr(Phrase("Not exported")), printable(tr(place.error()))});
  return place.has_value();
}

void Context::report_copied(const Result<>& copied) {
  if (copied) notices.post({tr(Phrase("Copied. Paste it to a friend."))});
  if (!copied) notices.post({tr(Phrase("Could not share.")), tr(copied.error())});
}

void Context::play_menu_sound(std::string_view name) { mixer.play(shell_sounds()[name]); }

void Context::apply_volumes() {
  const auto share = [&](int volume) {
    return muted_ ? 0.0F : static_cast<float>(volume) / full_volume;
  };
  mixer.set_volumes(share(settings().music_volume), share(settings().effects_volume));
}

}  // namespace quartet
