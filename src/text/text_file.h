#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/assets.h"
#include "core/lazy_file.h"
#include "core/result.h"

namespace quartet {

/// The size limit for a level, a script or any other file that people write.
inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;

/// A file's raw bytes, with the name to use in error messages.
struct TextFile {
  std::string name;
  std::string bytes;
  bool is_from_code = false;  ///< The bytes were unpacked from a share code.

  /// The name without any folders.
  std::string base_name() const { return name.substr(name.find_last_of("/\\") + 1); }

  static TextFile of(const Asset& asset) {
    return {std::string(asset.name), std::string(asset.bytes)};
  }
};

/// An error starts with the file's name.
Result<TextFile> read_whole(const LazyFile& file);
/// A file that the player has chosen, and that is in memory already.
LazyFile lazy_file_of(TextFile file);

/// Refuses an empty file, or a ZIP archive, which holds no one thing to open.
Result<> check_openable(const TextFile& file);

struct Line {
  int number = 0;    ///< From 1.
  std::string text;  ///< UTF-8, without its line ending.
  int indent = 0;    ///< How many blanks `unindent` has taken off.

  /// The column in the file at which `part`, a view into `text`, starts. Columns count characters,
  /// from 1.
  int column_of(std::string_view part) const;
  /// Takes off as much of `blanks` as the line starts with.
  void unindent(std::string_view blanks);
};

/// The text of a file however an editor saved it: UTF-8 or UTF-16, with or without a byte order
/// mark, with any line endings. Lines end in '\n' in the result, which `check_utf8` must still
/// pass.
Result<std::string> decode_text(std::string_view bytes);

/// An error is in the form of `fail_at`.
Result<> check_utf8(std::string_view text);

/// Takes a line and its '\n' off the front of `text`, and returns the line.
std::string_view next_line(std::string_view& text);

/// The line and the column, from 1, of the byte at `offset`.
std::pair<int, int> place_in(std::string_view text, std::size_t offset);

/// Reads a file as people save and paste it. A no-break space counts as a space. The lines of a
/// code fence are left out, and those between them lose the fence's indent.
Result<std::vector<Line>> read_lines(const TextFile& file);

/// An error in the form `LINE:COLUMN: CAUSE`, for `parse_file` to complete.
template <class... Args>
Failure fail_at(int line, int column, ErrorFormat<Args...> format, Args&&... args) {
  return fail("{}:{}: {}", line, column, fail(format, std::forward<Args>(args)...).value());
}

/// Like the above, for the position where `part`, a view into the line's text, starts.
template <class... Args>
Failure fail_at(const Line& line, std::string_view part, ErrorFormat<Args...> format,
                Args&&... args) {
  return fail_at(line.number, line.column_of(part), format, std::forward<Args>(args)...);
}

/// Reads the file's lines with `parse`, and puts the file's name before any error.
template <class Parse>
auto parse_file(const TextFile& file, Parse parse) -> decltype(parse(std::vector<Line>{})) {
  const auto lines = read_lines(file);
  if (!lines) return pass_on(lines);
  auto parsed = parse(*lines);
  if (!parsed) return fail("{}:{}", file.name, parsed.error());
  return parsed;
}

}  // namespace quartet
