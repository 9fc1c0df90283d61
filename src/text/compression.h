#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace quartet {

/// In the zlib format.
std::string compress(std::string bytes);
/// Returns nullopt if the data is damaged, or holds more than `most_bytes`.
std::optional<std::string> decompress(std::string_view data, std::size_t most_bytes);

}  // namespace quartet
