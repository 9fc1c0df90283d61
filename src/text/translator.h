#pragma once

#include <fmt/format.h>

#include <map>
#include <string>
#include <string_view>

#include "core/result.h"
#include "text/language.h"

namespace quartet {

/// English text that has a translation in po/. xgettext finds each `Phrase("...")`.
class Phrase {
 public:
  consteval explicit Phrase(const char* english) : english_(english) {}
  constexpr std::string_view english() const { return english_; }

 private:
  std::string_view english_;
};

class Translator {
 public:
  using Catalogue = std::map<std::string_view, std::string_view>;

  explicit Translator(Language language);

  Language language() const { return language_; }
  const Catalogue& catalogue() const { return catalogue_; }

  /// The phrase in this language, with `args` in the places of {0}, {1} and so on.
  template <class... Args>
  std::string operator()(Phrase phrase, const Args&... args) const {
    return fmt::vformat(look_up(phrase.english()), fmt::make_format_args(args...));
  }

  /// The error's message in this language. Whatever has no translation stays in English.
  std::string operator()(const Error& error) const;

 private:
  std::string_view look_up(std::string_view english) const;

  Language language_;
  Catalogue catalogue_;
};

}  // namespace quartet
