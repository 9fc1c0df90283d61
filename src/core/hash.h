#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/fields.h"

namespace quartet {

/// XXH3.
std::uint64_t fingerprint_of(std::span<const std::byte> bytes);
/// The same, as 16 hexadecimal digits.
std::string hash_of_bytes(std::string_view bytes);

/// Appends `value` in a form that has no padding and is the same on every platform.
template <class T>
void append_bytes(std::string& bytes, const T& value) {
  if constexpr (HasFields<T>) {
    T::fields(value, [&](std::string_view, const auto& field) { append_bytes(bytes, field); });
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    const auto bits = static_cast<std::uint64_t>(value);
    for (unsigned byte = 0; byte < sizeof(T); ++byte)
      bytes += static_cast<char>(bits >> (8 * byte));
  } else if constexpr (std::is_same_v<T, std::string>) {
    append_bytes(bytes, static_cast<std::uint32_t>(value.size()));
    bytes += value;
  } else {
    append_bytes(bytes, static_cast<std::uint32_t>(value.size()));
    for (const auto& item : value) append_bytes(bytes, item);
  }
}

/// A fingerprint of all the listed fields.
template <HasFields T>
std::string hash_of(const T& value) {
  std::string bytes;
  append_bytes(bytes, value);
  return hash_of_bytes(bytes);
}

}  // namespace quartet
