#include "text/translator.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "core/assets.h"

namespace quartet {
namespace {

// Words that reach an error as an argument, mostly from the system or the browser. Any other
// argument is left alone: a file that is named "Pause" keeps its name.
constexpr std::array known_arguments{
    Phrase("No space left on device"),
    Phrase("Disk quota exceeded"),
    Phrase("File too large"),
    Phrase("Permission denied"),
    Phrase("Operation not permitted"),
    Phrase("Read-only file system"),
    Phrase("No such file or directory"),
    Phrase("Is a directory"),
    Phrase("Not a directory"),
    Phrase("File exists"),
    Phrase("File name too long"),
    Phrase("Input/output error"),
    Phrase("the browser's storage is full"),
    Phrase("the browser refuses this page any storage"),
    Phrase("a tab"),
};

// The build runs msgfmt, so this reads only well-formed little-endian .mo files.
Translator::Catalogue read_catalogue(std::string_view mo) {
  const auto number_at = [&](std::size_t offset) {
    std::size_t number = 0;
    for (std::size_t byte = 4; byte-- > 0;) {
      number = number * 256 + static_cast<unsigned char>(mo[offset + byte]);
    }
    return number;
  };
  const auto string_in = [&](std::size_t table, std::size_t index) {
    const std::size_t entry = table + 8 * index;
    return mo.substr(number_at(entry + 4), number_at(entry));
  };
  const std::size_t count = number_at(8);
  const std::size_t originals = number_at(12);
  const std::size_t translations = number_at(16);

  Translator::Catalogue catalogue;
  for (std::size_t index = 0; index < count; ++index) {
    catalogue[string_in(originals, index)] = string_in(translations, index);
  }
  catalogue.erase("");  // The file's header.
  return catalogue;
}

}  // namespace

Translator::Translator(Language language)
    : language_(language),
      catalogue_(read_catalogue(asset(fmt::format("po/{}.mo", language.code)).bytes)) {}

std::string Translator::operator()(const Error& error) const {
  if (error.format.empty()) {
    const bool is_known = std::ranges::count(known_arguments, error.message, &Phrase::english) > 0;
    return is_known ? std::string(look_up(error.message)) : error.message;
  }
  std::vector<std::string> texts;
  texts.reserve(error.arguments.size());
  for (const Error& argument : error.arguments) texts.push_back((*this)(argument));
  return fill_in(look_up(error.format), texts);
}

std::string_view Translator::look_up(std::string_view english) const {
  const auto found = catalogue_.find(english);
  return found == catalogue_.end() ? english : found->second;
}

}  // namespace quartet
