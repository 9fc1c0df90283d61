#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quartet {

/// Without the spaces and tabs at either end.
std::string_view trim(std::string_view text);

/// The runs of characters between spaces and tabs, as views into `text`.
std::vector<std::string_view> split_words(std::string_view text);

/// For keywords only. Text that people read never changes case: Turkish has İ/i and I/ı.
std::string ascii_lower(std::string_view text);

/// Nothing unless all of `text` is a decimal number from `least` to `most`.
std::optional<std::int64_t> parse_integer(std::string_view text, std::int64_t least,
                                          std::int64_t most);

/// Nothing unless all of `text` is a number such as "12", "12.5" or ".5", with no sign and below a
/// million. It is rounded to the nearest hundredth.
std::optional<int> parse_hundredths(std::string_view text);

}  // namespace quartet
