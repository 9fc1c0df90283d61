#pragma once

#include <string>
#include <string_view>

// Base64 with the digits that a link can hold, and no padding.

namespace quartet {

inline constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64(std::string_view bytes);
/// `digits` must hold nothing but `base64_digits`.
std::string from_base64(std::string_view digits);

}  // namespace quartet
