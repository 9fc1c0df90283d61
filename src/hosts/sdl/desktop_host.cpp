#include "hosts/sdl/desktop_host.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <ctime>
#include <sstream>

#include "hosts/sdl/os.h"

namespace quartet {

std::int64_t DesktopHost::unix_time() const { return std::time(nullptr); }

std::chrono::microseconds DesktopHost::uptime() const {
  return std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

std::string DesktopHost::local_time(std::int64_t date) const {
  const auto moment = static_cast<std::time_t>(date);
  const std::tm* const local = std::localtime(&moment);
  return local == nullptr ? "" : fmt::format("{:%Y-%m-%d %H:%M}", *local);
}

// SDL_GetPreferredLocales works on Windows and macOS, but on Unix it ignores LC_ALL and
// LC_MESSAGES.
std::vector<std::string> DesktopHost::preferred_languages() const {
  std::vector<std::string> preferences;
  std::istringstream list(environment("LANGUAGE"));
  for (std::string preference; std::getline(list, preference, ':');)
    preferences.push_back(preference);
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (environment(variable).empty()) continue;
    preferences.push_back(environment(variable));
    return preferences;
  }
  const SdlPointer<SDL_Locale> locales(SDL_GetPreferredLocales());
  for (const SDL_Locale* each = locales.get(); each != nullptr && each->language != nullptr;
       ++each) {
    preferences.emplace_back(each->language);
  }
  return preferences;
}

bool DesktopHost::prefers_reduced_motion() const { return os::animations_are_off(); }

void DesktopHost::set_typing(bool typing) {
  if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  if (typing) {
    SDL_StartTextInput();
  } else {
    SDL_StopTextInput();
  }
}

std::string DesktopHost::site_address() const { return QUARTET_SITE; }

Result<Handover> DesktopHost::share(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) return fail("{}", SDL_GetError());
  return Handover::copied;
}

std::optional<std::string> DesktopHost::read_clipboard() {
  const SdlPointer<char> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::filesystem::path default_data_folder() {
#if defined(_WIN32) || defined(__APPLE__)
  const SdlPointer<char> folder(SDL_GetPrefPath("", "quartet"));
  return folder ? reinterpret_cast<const char8_t*>(folder.get()) : u8"quartet";
#else
  // SDL_GetPrefPath fails if the home folder is read-only, and the game should still start then.
  const std::filesystem::path data_home = environment("XDG_DATA_HOME");
  if (data_home.is_absolute()) return data_home / "quartet";
  return std::filesystem::path(environment("HOME")) / ".local/share/quartet";
#endif
}

}  // namespace quartet
