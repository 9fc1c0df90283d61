#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quartet {

/// Removes the spaces and tabs at both ends.
std::string_view trim(std::string_view text);

/// The runs of characters between spaces and tabs, as views into `text`.
std::vector<std::string_view> split_words(std::string_view text);

/// For keywords only. Never change the case of text that people read: Turkish has İ/i and I/ı.
std::string ascii_lower(std::string_view text);

/// Sorts names as people do: whatever their case, and with "2" before "10".
std::string natural_order_key(std::string_view name);

/// Returns nullopt unless all of `text` is a decimal integer from `least` to `most`.
std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least,
                                          std::int64_t most);

/// Parses a number such as "12", "12.5" or ".5" into hundredths, rounded to the nearest. Returns
/// nullopt unless all of `text` is such a number, with no sign and below a million.
std::optional<int> parse_hundredths(std::string_view text);

}  // namespace quartet
