#include "text/text_file.h"

#include <utf8.h>

#include <iterator>

#include "text/unicode.h"

namespace quartet {
namespace {

Result<std::string> utf16_to_utf8(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    units += static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
  }
  if (bytes.size() % 2 != 0) return fail("the UTF-16 text is cut short");
  std::string text;
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const utf8::exception&) {
    return fail("the UTF-16 text is damaged");
  }
  return text;
}

// Also detects UTF-16 that has no byte order mark: our formats start with ASCII, so one of the
// first two bytes is zero.
Result<std::string> to_utf8(std::string_view bytes) {
  if (bytes.size() < 2) return std::string(bytes);
  const bool little = bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0);
  const bool big = bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0);
  if (little || big) return utf16_to_utf8(bytes, big);
  return std::string(bytes);
}

std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (; !text.empty(); text.remove_prefix(1)) {
    const bool no_break_space = text.starts_with("\xC2\xA0");
    plain += no_break_space ? ' ' : text.front();
    if (no_break_space) text.remove_prefix(1);
  }
  return plain;
}

std::vector<Line> split_lines(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  constexpr char dos_end_of_file = '\x1A';
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.ends_with(dos_end_of_file)) text.remove_suffix(1);

  std::vector<Line> lines;
  while (!text.empty()) {
    const std::string_view content = text.substr(0, text.find_first_of("\r\n"));
    lines.push_back({static_cast<int>(lines.size()) + 1, with_plain_spaces(content)});
    text.remove_prefix(content.size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

}  // namespace

int Line::column_of(std::string_view part) const {
  const std::string_view before = std::string_view(text).substr(0, part.data() - text.data());
  return static_cast<int>(decode_utf8(before).size()) + 1;
}

Result<std::vector<Line>> read_lines(const TextFile& file) {
  if (file.bytes.size() > max_text_file_bytes) {
    return fail("{}: the file is larger than the limit of 1 MiB", file.name);
  }
  const auto text = to_utf8(file.bytes);
  if (!text) return pass_on(text, file.name);

  std::vector<Line> lines = split_lines(*text);
  for (const Line& line : lines) {
    // Windows-1251 and Windows-1254 cannot be told apart, so both are rejected.
    const auto invalid = utf8::find_invalid(line.text.begin(), line.text.end());
    if (invalid == line.text.end()) continue;
    const auto rest = std::string_view(line.text).substr(invalid - line.text.begin());
    return fail("{}:{}:{}: this is not UTF-8 text (Windows-1251, perhaps); save the file as UTF-8",
                file.name, line.number, line.column_of(rest));
  }
  return lines;
}

Failure fail_at(int line, int column, std::string_view cause) {
  return fail("{}:{}: {}", line, column, cause);
}

Failure fail_at(const Line& line, std::string_view part, std::string_view cause) {
  return fail_at(line.number, line.column_of(part), cause);
}

}  // namespace quartet
