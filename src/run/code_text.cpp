#include "run/code_text.h"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <iterator>
#include <limits>
#include <memory>
#include <span>

#include "core/hash.h"
#include "text/base64.h"
#include "text/compression.h"
#include "text/json.h"
#include "text/words.h"

namespace quartet {
namespace {

constexpr std::string_view code_mark = "QTET";
constexpr std::size_t code_checksum_length = 6;

// Chats take underscores for markup, and turn two hyphens into a dash. So each of these characters
// is written as a hyphen and its index.
constexpr std::string_view escaped_characters = "-_.";
constexpr char between_parts = escaped_characters.back();

std::string escaped(std::string_view digits) {
  std::string text;
  for (const char digit : digits) {
    const std::size_t index = escaped_characters.find(digit);
    text += index == std::string_view::npos ? std::string{digit} : fmt::format("-{}", index);
  }
  return text;
}

std::vector<std::string> unescaped_parts(std::string_view text) {
  std::vector<std::string> parts(1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    char digit = text[at];
    if (digit == '-' && ++at < text.size())
      digit = escaped_characters[static_cast<std::size_t>(std::clamp(text[at] - '0', 0, 2))];
    if (digit == between_parts) {
      parts.emplace_back();
    } else {
      parts.back() += digit;
    }
  }
  return parts;
}

std::string checksum_of_digits(std::string_view digits) {
  return hash_of_bytes(digits).substr(0, code_checksum_length);
}

// A mail filter may escape a link that is escaped already, so "%252D" is a hyphen too.
std::string without_percent_escapes(std::string_view text) {
  constexpr std::size_t escape_length = 3;
  std::string plain;
  for (const char next : text) {
    plain += next;
    if (plain.size() < escape_length) continue;
    const std::span escape = std::span(plain).last(escape_length);
    unsigned char byte = 0;
    const char* const end = std::to_address(escape.end());
    if (escape[0] == '%' && std::from_chars(&escape[1], end, byte, 16).ptr == end)
      plain.replace(plain.size() - escape_length, escape_length, 1, static_cast<char>(byte));
  }
  return plain;
}

// Line breaks, indents and quotation marks go, along with all else that cannot be in a code.
std::string digits_in(std::string_view text) {
  std::string digits = without_percent_escapes(text);
  std::erase_if(digits,
                [](char each) { return base64_digits.find(each) == std::string_view::npos; });
  return digits;
}

// Takes a number and the dash after it off the front of `text`.
std::optional<std::int64_t> take_header_number(std::string_view& text) {
  const std::size_t dash = text.substr(0, 10).find('-');
  if (dash == std::string_view::npos) return std::nullopt;
  const auto number = parse_integer(text.substr(0, dash), 1, std::numeric_limits<int>::max());
  text.remove_prefix(dash + 1);
  return number;
}

struct Candidate {
  std::int64_t version = 0;
  std::string_view rest;  // All that follows the version, to the end of the text.
};

// The last one first.
std::vector<Candidate> candidates_in(std::string_view digits) {
  std::vector<Candidate> candidates;
  for (auto start = digits.rfind(code_mark); start != std::string_view::npos;
       start = digits.substr(0, start).rfind(code_mark)) {
    std::string_view rest = digits.substr(start + code_mark.size());
    if (const auto version = take_header_number(rest)) candidates.push_back({*version, rest});
  }
  return candidates;
}

// Every start of a code in a text. They point into its digits, so this is not to be copied.
struct Candidates {
  explicit Candidates(std::string_view text) : digits(digits_in(text)), later_digits(digits) {
    std::erase(later_digits, '_');
    all = candidates_in(later_digits);
    std::erase_if(all, [](Candidate each) { return each.version == 1; });
    std::ranges::copy_if(candidates_in(digits), std::back_inserter(all),
                         [](Candidate each) { return each.version == 1; });
  }

  std::string digits;
  std::string later_digits;  // After version 1, an underscore is only a chat's markup.
  std::vector<Candidate> all;
};

// Returns the code's data, if it has come whole.
Result<std::string_view> checked_data(Candidate candidate) {
  if (candidate.version > newest_code_version)
    return fail(ErrorKind::newer, "a newer Quartet made the code");
  std::string_view rest = candidate.rest;
  const auto stated = take_header_number(rest);
  if (!stated) return fail("the code was cut off at its start");
  const auto length = static_cast<std::size_t>(*stated);
  if (length > longest_code) return fail("the code is longer than {} characters", longest_code);
  if (rest.size() < length)
    return fail("the code was cut: it has {} characters of {}", rest.size(), length);
  // Words that follow a cut code make up its length, so that cannot be told from a change.
  const std::string_view data = rest.substr(0, length - std::min(length, code_checksum_length));
  if (!rest.substr(data.size()).starts_with(checksum_of_digits(data)))
    return fail("the code was cut or changed on its way");
  return data;
}

// The code without what follows it. One that is broken runs on to the next.
std::string code_at(Candidate candidate) {
  const auto data = checked_data(candidate);
  const std::string_view rest = candidate.rest;
  const std::size_t end =
      data ? rest.find('-') + 1 + data->size() + code_checksum_length : rest.find(code_mark);
  return fmt::format("{}{}-{}", code_mark, candidate.version, rest.substr(0, end));
}

Result<CodeContents> contents_of(std::string_view data, int version) {
  const std::vector parts = version == 1 ? std::vector{std::string(data)} : unescaped_parts(data);
  const auto text = decompress(from_base64(parts.front()), max_unpacked_bytes);
  if (!text)
    return fail("the code is damaged, or unpacks to over {} KiB", max_unpacked_bytes / 1024);
  // In version 1 the inputs follow the header's line.
  const std::size_t line_end = text->find('\n');
  CodeContents contents{.header = text->substr(0, line_end), .version = version};
  if (line_end != std::string::npos) contents.inputs.push_back(text->substr(line_end + 1));
  for (const std::string& part : std::span(parts).subspan(1))
    contents.inputs.push_back(from_base64(part));
  return contents;
}

}  // namespace

Result<std::string> wrap_in_code(const CodeContents& contents) {
  if (contents.header.size() <= max_unpacked_bytes) {
    std::string data = to_base64(compress(contents.header));
    for (const std::string& inputs : contents.inputs) data += between_parts + to_base64(inputs);
    data = escaped(data);
    data += checksum_of_digits(data);
    std::string code = fmt::format("{}{}-{}-{}", code_mark, newest_code_version, data.size(), data);
    if (code.size() <= longest_code) return code;
  }
  return fail("it is too large for a code, which holds {} characters", longest_code);
}

bool holds_code(std::string_view text) { return !candidates_in(digits_in(text)).empty(); }

std::optional<std::string> text_with_code(const TextFile& file) {
  if (file.bytes.size() > max_text_file_bytes || starts_like_json(file.bytes)) return std::nullopt;
  auto text = decode_text(file.bytes);
  return text && holds_code(*text) ? std::optional(std::move(*text)) : std::nullopt;
}

Result<CodeContents> unwrap_code(std::string_view text) {
  const Candidates found(text);
  const std::vector<Candidate>& candidates = found.all;
  if (candidates.empty()) return fail("the text holds no Quartet code");

  for (const Candidate candidate : candidates) {
    if (const auto data = checked_data(candidate))
      return contents_of(*data, static_cast<int>(candidate.version));
  }
  return pass_on(checked_data(candidates.front()));
}

std::vector<std::string> codes_in(std::string_view text, std::size_t most) {
  const Candidates found(text);
  const auto last = std::span(found.all).first(std::min(most, found.all.size()));
  const auto length_of = [](Candidate each) { return take_header_number(each.rest); };
  const auto is_echo = [&](Candidate each) {
    const auto is_original = [&](Candidate other) {
      return length_of(other) == length_of(each) && checked_data(other);
    };
    return !checked_data(each) && (!length_of(each) || std::ranges::any_of(last, is_original));
  };
  std::vector<std::string> codes;
  for (const Candidate each : last) {
    if (!is_echo(each)) codes.insert(codes.begin(), code_at(each));
  }
  return codes;
}

}  // namespace quartet
