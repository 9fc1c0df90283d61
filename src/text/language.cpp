#include "text/language.h"

#include "text/words.h"

namespace quartet {

Language choose_language(std::span<const std::string> wishes) {
  for (const std::string& wish : wishes) {
    const std::string code = ascii_lower(wish.substr(0, wish.find_first_of("_-.@")));
    for (const Language& language : languages) {
      if (language.code == code) return language;
    }
  }
  return languages.front();
}

}  // namespace quartet
