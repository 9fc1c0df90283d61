#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "text/text_file.h"

// The outside of a share code: bytes, compressed into text that survives a link, a chat or a mail.
// docs/formats.md describes it.

namespace quartet {

/// In characters. With the site's address before it, it is still a link that any browser takes.
inline constexpr std::size_t longest_code = 7800;
/// In characters. Every common chat takes a message of this length.
inline constexpr std::size_t longest_message = 2000;
/// The most that a code may unpack to.
inline constexpr std::size_t max_unpacked_bytes = std::size_t{256} << 10U;

inline constexpr int newest_code_version = 2;

struct CodeContents {
  std::string header;                 ///< One line of JSON.
  std::vector<std::string> inputs;    ///< The packed inputs of each run.
  int version = newest_code_version;  ///< Only the newest is written.

  bool operator==(const CodeContents&) const = default;
};

/// Fails if the code would be past either limit.
Result<std::string> wrap_in_code(const CodeContents& contents);

/// Whether the text has the start of a code anywhere in it.
bool holds_code(std::string_view text);
/// The file's text, if it has a code in it and is not one of our JSON documents.
std::optional<std::string> text_with_code(const TextFile& file);

/// Opens the last whole code in the text, which may be a link, or be wrapped, quoted and escaped.
Result<CodeContents> unwrap_code(std::string_view text);

/// The last `most` codes of a text, whole or not, in its order. A chat's shortened echo of a link
/// is left out.
std::vector<std::string> codes_in(std::string_view text, std::size_t most);

}  // namespace quartet
