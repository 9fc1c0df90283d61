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
/// The first character that the code page lacks.
std::optional<char32_t> first_not_in_dos(std::string_view text);

/// Decodes bytes in the code page that a player of that language would have used: Windows-1251 for
/// "ru", and Windows-1254 for "tr". For any other language this is `from_dos`.
std::string from_code_page_of(std::string_view language, std::string_view bytes);

/// The text in the capitals, digits and signs of ASCII up to '_', which are all that the fonts of
/// DOS games have. Cyrillic is transliterated, and Latin letters lose their marks.
std::string to_plain_capitals(std::string_view text);

}  // namespace quartet
