#include "run/input_log.h"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "core/hash.h"
#include "text/base64.h"

namespace quartet {
namespace {

// A number is written five bits to a digit, lowest first. The upper half of the digits mean that
// more follow.
constexpr std::string_view log_digits = base64_digits;
constexpr unsigned digit_bits = 5;
constexpr unsigned more_follow = 1U << digit_bits;
constexpr std::size_t mark_length = 4;
constexpr char end_of_block = '.';

constexpr auto digit_values = [] {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; const char digit : log_digits)
    values[static_cast<unsigned char>(digit)] = value++;
  return values;
}();

void put_number(std::string& text, std::uint64_t number) {
  for (; number >= more_follow; number >>= digit_bits)
    text += log_digits[more_follow + number % more_follow];
  text += log_digits[number % more_follow];
}

std::optional<std::uint64_t> take_number(std::string_view& text) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 60 && !text.empty(); shift += digit_bits) {
    const int value = digit_values[static_cast<unsigned char>(text.front())];
    if (value < 0) break;
    text.remove_prefix(1);
    const auto digit = static_cast<std::uint64_t>(value);
    number |= digit % more_follow << shift;
    if (digit < more_follow) return number;
  }
  return std::nullopt;
}

// Run-length and delta coding, so that a slowly turned stick takes little room. Each stretch of one
// input stores the difference from the code before. Its two lowest bits are the sign, and whether a
// count of ticks follows.
std::string write_codes(std::span<const std::uint64_t> codes) {
  std::string text;
  for (std::uint64_t before = 0; !codes.empty();) {
    const std::uint64_t code = codes.front();
    std::size_t ticks = 1;
    while (ticks < codes.size() && codes[ticks] == code) ++ticks;
    const std::uint64_t distance = code < before ? before - code : code - before;
    put_number(text, 4 * distance + (code < before ? 2 : 0) + (ticks > 1 ? 1 : 0));
    if (ticks > 1) put_number(text, ticks);
    before = code;
    codes = codes.subspan(ticks);
  }
  return text;
}

struct Codes {
  std::array<std::uint64_t, ticks_per_block> of_tick{};
  int count = 0;
};

// Returns nullopt if the text is garbled, or holds more than a block.
std::optional<Codes> read_codes(std::string_view text) {
  Codes codes;
  for (std::uint64_t code = 0; !text.empty();) {
    const auto change = take_number(text);
    if (!change) return std::nullopt;
    const std::uint64_t ticks = *change % 2 == 1 ? take_number(text).value_or(0) : 1;
    if (ticks == 0 || ticks > codes.of_tick.size() - codes.count) return std::nullopt;
    code = *change % 4 >= 2 ? code - *change / 4 : code + *change / 4;
    for (std::uint64_t tick = 0; tick < ticks; ++tick) codes.of_tick[codes.count++] = code;
  }
  return codes;
}

std::string mark_of(std::string_view inputs, std::string_view state_hash) {
  return hash_of_bytes(fmt::format("{}{}", state_hash, inputs)).substr(0, mark_length);
}

std::string_view without_mark(std::string_view block) {
  return block.substr(0, block.size() - std::min(mark_length, block.size()));
}

}  // namespace

Result<InputLog> InputLog::parse(std::string_view text) {
  InputLog inputs;
  const auto garbled = [&] { return fail("second {} is garbled", inputs.starts_.size()); };
  for (auto end = text.find(end_of_block); end != std::string_view::npos;
       end = text.find(end_of_block, end + 1)) {
    if (inputs.length() >= max_replay_ticks) return fail("longer than the limit of 100 hours");
    const auto codes =
        read_codes(without_mark(text.substr(inputs.starts_.back(), end - inputs.starts_.back())));
    if (!codes || codes->count != ticks_per_block) return garbled();
    inputs.starts_.push_back(static_cast<std::uint32_t>(end + 1));
  }
  const auto rest = read_codes(text.substr(inputs.starts_.back()));
  if (!rest || rest->count == ticks_per_block) return garbled();
  inputs.text_ = text.substr(0, inputs.starts_.back());
  inputs.rest_.assign(rest->of_tick.begin(), rest->of_tick.begin() + rest->count);
  return inputs;
}

std::string InputLog::text() const { return text_ + write_codes(rest_); }

Ticks InputLog::length() const {
  return (Ticks{std::ssize(starts_)} - 1) * ticks_per_block + std::ssize(rest_);
}

std::string_view InputLog::block(Ticks index) const {
  const auto at = static_cast<std::size_t>(index);
  return std::string_view(text_).substr(starts_[at], starts_[at + 1] - starts_[at] - 1);
}

std::uint64_t InputLog::at(Ticks tick) const {
  const Ticks index = tick / ticks_per_block;
  const auto within = static_cast<std::size_t>(tick % ticks_per_block);
  if (index + 1 == std::ssize(starts_)) return rest_[within];
  return read_codes(without_mark(block(index))).value_or(Codes{}).of_tick[within];
}

bool InputLog::mark_matches(Ticks tick, std::string_view state_hash) const {
  const std::string_view text = block(tick / ticks_per_block - 1);
  return text.ends_with(mark_of(without_mark(text), state_hash));
}

void InputLog::add(std::uint64_t code, const std::function<std::string()>& state_hash) {
  rest_.push_back(code);
  if (std::ssize(rest_) < ticks_per_block) return;
  const std::string inputs = write_codes(rest_);
  text_ += inputs + mark_of(inputs, state_hash()) + end_of_block;
  starts_.push_back(static_cast<std::uint32_t>(text_.size()));
  rest_.clear();
}

void InputLog::cut(Ticks ticks) {
  std::vector<std::uint64_t> rest;
  for (Ticks tick = ticks - ticks % ticks_per_block; tick < ticks; ++tick) rest.push_back(at(tick));
  rest_ = std::move(rest);
  starts_.resize(static_cast<std::size_t>(ticks / ticks_per_block) + 1);
  text_.resize(starts_.back());
}

}  // namespace quartet
