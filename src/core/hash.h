#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/fields.h"

namespace quartet {

/// The 64-bit XXH3 hash of `bytes`.
std::uint64_t fingerprint_of(std::span<const std::byte> bytes);
/// The XXH3 hash of `bytes`, as 16 hexadecimal digits.
std::string hash_of_bytes(std::string_view bytes);

/// Appends `value` in a form that has no padding and is the same on every platform.
template <class T>
void append_bytes(std::string& bytes, const T& value, int version) {
  if constexpr (HasFields<T>) {
    for_each_field(value, version,
                   [&](const char*, const auto& field) { append_bytes(bytes, field, version); });
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    const auto bits = static_cast<std::uint64_t>(value);
    for (unsigned byte = 0; byte < sizeof(T); ++byte)
      bytes += static_cast<char>(bits >> (8 * byte));
  } else if constexpr (std::is_same_v<T, std::string>) {
    append_bytes(bytes, static_cast<std::uint32_t>(value.size()), version);
    bytes += value;
  } else {
    append_bytes(bytes, static_cast<std::uint32_t>(value.size()), version);
    for (const auto& item : value) append_bytes(bytes, item, version);
  }
}

}  // namespace quartet
