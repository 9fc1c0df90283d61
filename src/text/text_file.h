#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/assets.h"
#include "core/result.h"

namespace quartet {

/// The size limit for a level, a script or any other file that people write.
inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20U;

/// A file's raw bytes, with the name to use in error messages.
struct TextFile {
  std::string name;
  std::string bytes;

  static TextFile of(const Asset& asset) {
    return {std::string(asset.name), std::string(asset.bytes)};
  }
};

struct Line {
  int number = 0;    ///< From 1.
  std::string text;  ///< UTF-8, without its line ending.

  /// The column at which `part`, a view into `text`, starts. Columns count characters, from 1.
  int column_of(std::string_view part) const;
};

/// Reads a file however an editor saved it: UTF-8 or UTF-16, with or without a byte order mark,
/// with any line endings. A no-break space counts as a space.
Result<std::vector<Line>> read_lines(const TextFile& file);

/// An error in the form `LINE:COLUMN: CAUSE`, for `parse_file` to complete.
Failure fail_at(int line, int column, std::string_view cause);

/// Like the above, for the position where `part`, a view into the line's text, starts.
Failure fail_at(const Line& line, std::string_view part, std::string_view cause);

/// Reads the file's lines with `parse`, and puts the file's name before any error.
template <class Parse>
auto parse_file(const TextFile& file, Parse parse) -> decltype(parse(std::vector<Line>{})) {
  const auto lines = read_lines(file);
  if (!lines) return pass_on(lines);
  auto parsed = parse(*lines);
  if (!parsed) return fail("{}:{}", file.name, parsed.error().message);
  return parsed;
}

}  // namespace quartet
