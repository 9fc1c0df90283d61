#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "text/text_file.h"

// The outside of a share code: bytes, compressed into text that survives a link, a chat or a mail.
// docs/formats.md describes it.

namespace quartet {

/// In characters. With the site's address before it, it is still a link that any browser takes.
inline constexpr std::size_t longest_code = 7800;
/// The most that a code may unpack to.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 10U;

/// Fails if the code would be past either limit.
Result<std::string> wrap_in_code(const std::string& bytes);

/// Whether the text has the start of a code anywhere in it.
bool holds_code(std::string_view text);
/// The file's text, if it has a code in it and is not one of our JSON documents.
std::optional<std::string> text_with_code(const TextFile& file);
/// The bytes of the last code in the text, which may be a link, or be wrapped and quoted.
Result<std::string> unwrap_code(std::string_view text);

}  // namespace quartet
