#pragma once

#include <optional>
#include <string>
#include <string_view>

// Code page 437. Every byte has a character of its own, so a text survives the way there and back:
// control bytes are the pictures that DOS shows for them.

namespace quartet {

std::string from_dos(std::string_view bytes);
/// A character that the code page lacks becomes '?'.
std::string to_dos(std::string_view text);
/// The first such character.
std::optional<char32_t> first_not_in_dos(std::string_view text);

}  // namespace quartet
