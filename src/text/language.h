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

/// By its code, in either letter case.
std::optional<Language> find_language(std::string_view code);

/// The first of `wishes` (such as "ru_RU.UTF-8" or "tr-TR") that we speak, or else English.
Language choose_language(std::span<const std::string> wishes);

}  // namespace quartet
