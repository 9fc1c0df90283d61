#include "run/packed_inputs.h"

#include <algorithm>
#include <array>
#include <optional>

namespace quartet {
namespace {

// The codes last used, latest first. Keys make few different ones, so most stretches name a rank.
class RecentCodes {
 public:
  static constexpr std::uint64_t absent = 7;
  static constexpr std::uint64_t rank_count = absent + 1;

  std::uint64_t rank_of(InputCode code) const {
    return std::ranges::find(codes_, code) - codes_.begin();
  }
  InputCode at(std::uint64_t rank) const { return codes_[static_cast<std::size_t>(rank)]; }
  void use(InputCode code) {
    const auto place = static_cast<std::ptrdiff_t>(std::min(rank_of(code), absent - 1));
    std::shift_right(codes_.begin(), codes_.begin() + place + 1, 1);
    codes_.front() = code;
  }

 private:
  std::array<InputCode, absent> codes_{0, 1, 2, 3, 4, 5, 6};
};

// LEB128: seven bits to a byte, lowest first. The top bit means that more follow.
void put_varint(std::string& bytes, std::uint64_t number) {
  for (; number >= 128; number /= 128) bytes += static_cast<char>(128 + number % 128);
  bytes += static_cast<char>(number);
}

std::optional<std::uint64_t> take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (unsigned shift = 0; shift < 56 && !bytes.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    number |= byte % 128 << shift;
    if (byte < 128) return number;
  }
  return std::nullopt;
}

// The lowest bit is the sign.
std::uint64_t change_between(InputCode from, InputCode to) {
  return to < from ? 2 * (from - to) + 1 : 2 * (to - from);
}
InputCode changed_by(InputCode from, std::uint64_t change) {
  return change % 2 == 1 ? from - change / 2 : from + change / 2;
}

}  // namespace

std::string pack_inputs(const InputLog& inputs) {
  std::string bytes;
  RecentCodes recent;
  for (Ticks start = 0, end = 0; start < inputs.length(); start = end) {
    const InputCode code = inputs.at(start);
    while (end < inputs.length() && inputs.at(end) == code) ++end;
    const std::uint64_t rank = recent.rank_of(code);
    put_varint(bytes, (end - start - 1) * RecentCodes::rank_count + rank);
    if (rank == RecentCodes::absent) put_varint(bytes, change_between(recent.at(0), code));
    recent.use(code);
  }
  return bytes;
}

Result<std::vector<InputCode>> unpack_inputs(std::string_view bytes, Ticks length) {
  constexpr InputCode largest_code = InputCode{1} << 48U;  // No rules make a larger one.
  std::vector<InputCode> codes;
  RecentCodes recent;
  while (const auto stretch = take_varint(bytes)) {
    const std::uint64_t rank = *stretch % RecentCodes::rank_count;
    const auto ticks = static_cast<Ticks>(*stretch / RecentCodes::rank_count) + 1;
    if (ticks > length - std::ssize(codes)) return fail("the inputs outlast the run");
    const InputCode code = rank == RecentCodes::absent
                               ? changed_by(recent.at(0), take_varint(bytes).value_or(0))
                               : recent.at(rank);
    if (code > largest_code) return fail("a number is out of range");
    codes.insert(codes.end(), static_cast<std::size_t>(ticks), code);
    recent.use(code);
  }
  if (std::ssize(codes) < length)
    return fail("the inputs are cut short: {} ticks of {}", codes.size(), length);
  return codes;
}

}  // namespace quartet
