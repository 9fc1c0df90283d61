#include "text/language.h"

#include "text/words.h"

namespace quartet {

std::optional<Language> find_language(std::string_view code) {
  const std::string bare = ascii_lower(code.substr(0, code.find_first_of("_-.@")));
  for (const Language& language : languages) {
    if (language.code == bare) return language;
  }
  return std::nullopt;
}

Language choose_language(std::span<const std::string> preferences) {
  for (const std::string& preference : preferences) {
    if (const auto language = find_language(preference)) return *language;
  }
  return languages.front();
}

}  // namespace quartet
