#include "text/translator.h"

#include <cstddef>

#include "core/assets.h"

namespace quartet {
namespace {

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

std::string_view Translator::look_up(Phrase phrase) const {
  const auto found = catalogue_.find(phrase.english());
  return found == catalogue_.end() ? phrase.english() : found->second;
}

}  // namespace quartet
