#include "text/language.h"

#include "text/words.h"

namespace quartet {

std::optional<Language> find_language(std::string_view code) {
  for (const Language& language : languages) {
    if (language.code == ascii_lower(code)) return language;
  }
  return std::nullopt;
}

Language choose_language(std::span<const std::string> wishes) {
  for (const std::string& wish : wishes) {
    if (const auto language = find_language(wish.substr(0, wish.find_first_of("_-.@"))))
      return *language;
  }
  return languages.front();
}

}  // namespace quartet
