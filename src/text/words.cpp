#include "text/words.h"

#include <fmt/format.h>
#include <algorithm>
#include <charconv>

namespace quartet {
namespace {

constexpr std::string_view blanks = " \t";

}  // namespace

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(blanks)));
  }
  return words;
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string natural_order_key(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t number_width = 20;
  std::string key;
  while (!name.empty()) {
    const std::string_view letters = name.substr(0, name.find_first_of(digits));
    name.remove_prefix(letters.size());
    const std::string_view number = name.substr(0, name.find_first_not_of(digits));
    name.remove_prefix(number.size());
    key += ascii_lower(letters);
    if (!number.empty()) key += fmt::format("{:0>{}}", number, number_width);
  }
  return key;
}

std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least,
                                          std::int64_t most) {
  if (text.starts_with('+')) text.remove_prefix(1);
  std::int64_t number = 0;

  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool is_whole = error == std::errc{} && stop == text.data() + text.size();
  if (!is_whole || number < least || number > most) return std::nullopt;
  return number;
}

std::optional<int> parse_hundredths(std::string_view text) {
  const auto point = std::min(text.find('.'), text.size());
  const std::string whole(text.substr(0, point));
  const std::string fraction(text.substr(std::min(point + 1, text.size())));
  const std::string digits = whole + fraction;
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string::npos)
    return std::nullopt;
  const auto thousandths = parse_integer(whole + (fraction + "000").substr(0, 3), 0, 999'999'999);
  if (!thousandths) return std::nullopt;
  return static_cast<int>((*thousandths + 5) / 10);
}

}  // namespace quartet
