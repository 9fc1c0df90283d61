#include "text/language.h"

#include "text/words.h"

namespace quartet {

std::optional<Language> find_language(std::string_view code) {
  for (const Language& language : languages) {
    if (language.code == ascii_lower(code)) return language;
  }
  return std::nullopt;
}

Language choose_language(std::span<const std::string> preferences) {
  for (const std::string& preference : preferences) {
    if (const auto language = find_language(preference.substr(0, preference.find_first_of("_-.@"))))
      return *language;
  }
  return languages.front();
}

}  // namespace quartet
