#include "input/keyboard_layout.h"

#include <algorithm>
#include <string_view>

#include "text/unicode.h"

namespace quartet {
namespace {

constexpr char32_t last_latin_letter = U'ž';

// The small letters beyond ASCII that Latin layouts have on keys of their own, and their capitals.
constexpr std::u32string_view small_letters =
    U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþăąćčđėęěğįıłňőřśşšţťūůűųźżž";
constexpr std::u32string_view capitals =
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĂĄĆČĐĖĘĚĞĮIŁŇŐŘŚŞŠŢŤŪŮŰŲŹŻŽ";
static_assert(small_letters.size() == capitals.size());

}  // namespace

// The top row is known by its digits, even where they need Shift, as on AZERTY.
KeyboardLayout::KeyboardLayout(const LayoutChanged& change) {
  for (const auto& [key, symbol] : change.symbols) {
    const bool is_digit = key >= Key::one && key <= Key::zero;
    if (!is_digit && symbol != U' ' && !is_control(symbol) && symbol <= last_latin_letter)
      symbols_[key] = symbol;
  }
}

std::string KeyboardLayout::name_of(Key key) const {
  const auto found = symbols_.find(key);
  if (found == symbols_.end()) return us_name_of(key);
  return encode_utf8(std::u32string{capital_of(found->second)});
}

Key KeyboardLayout::key_with_letter_of(Key key) const {
  if (!is_letter(key)) return key;
  const char32_t letter = U'a' + static_cast<char32_t>(key) - static_cast<char32_t>(Key::a);
  const auto found =
      std::ranges::find_if(symbols_, [&](const auto& each) { return each.second == letter; });
  return found == symbols_.end() ? key : found->first;
}

// A Turkish keyboard has both ı and i, and prints them as I and İ.
char32_t KeyboardLayout::capital_of(char32_t symbol) const {
  const auto is_dotless_i = [](const auto& each) { return each.second == U'ı'; };
  if (symbol == U'i' && std::ranges::any_of(symbols_, is_dotless_i)) return U'İ';
  if (symbol >= U'a' && symbol <= U'z') return symbol - U'a' + U'A';
  const auto index = small_letters.find(symbol);
  return index == std::u32string_view::npos ? symbol : capitals[index];
}

}  // namespace quartet
