#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace quartet {

struct Language {
  std::string_view code;  ///< ISO 639-1; also the name of its file in po/.
  std::string_view name;  ///< In the language itself, so that anyone can find their own.

  bool operator==(const Language&) const = default;
};

inline constexpr std::array<Language, 3> languages{{
    {"en", "English"},
    {"ru", "Русский"},
    {"tr", "Türkçe"},
}};

/// Looks a language up by its code, in either letter case and with any region, as in "ru-RU".
/// Returns nullopt if it is not supported.
std::optional<Language> find_language(std::string_view code);

/// Returns the first supported language in `preferences` (such as "ru_RU.UTF-8" or "tr-TR"), or
/// English if there is none.
Language choose_language(std::span<const std::string> preferences);

}  // namespace quartet
