#include "text/dos_text.h"

#include "text/unicode.h"

namespace quartet {
namespace {

// The characters of the bytes below ' ', and of those above '~'.
constexpr std::u32string_view dos_controls = U"␀☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
constexpr std::u32string_view dos_upper_half =
    U"⌂ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
    U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
    U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■␣";
constexpr std::size_t upper_half_start = 0x7F;

std::optional<char> dos_byte_of(char32_t character) {
  if (character >= U' ' && character < upper_half_start) return static_cast<char>(character);
  if (const auto at = dos_controls.find(character); at != std::u32string_view::npos)
    return static_cast<char>(at);
  if (const auto at = dos_upper_half.find(character); at != std::u32string_view::npos)
    return static_cast<char>(upper_half_start + at);
  return std::nullopt;
}

}  // namespace

std::string from_dos(std::string_view bytes) {
  std::u32string text;
  for (const char each : bytes) {
    const auto byte = static_cast<unsigned char>(each);
    if (byte < dos_controls.size()) {
      text += dos_controls[byte];
    } else {
      text += byte < upper_half_start ? char32_t{byte} : dos_upper_half[byte - upper_half_start];
    }
  }
  return encode_utf8(text);
}

std::string to_dos(std::string_view text) {
  std::string bytes;
  for (const char32_t character : decode_utf8(text)) bytes += dos_byte_of(character).value_or('?');
  return bytes;
}

std::optional<char32_t> first_not_in_dos(std::string_view text) {
  for (const char32_t character : decode_utf8(text)) {
    if (!dos_byte_of(character)) return character;
  }
  return std::nullopt;
}

}  // namespace quartet
