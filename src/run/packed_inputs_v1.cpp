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

  InputCode at(std::uint64_t rank) const { return codes_[static_cast<std::size_t>(rank)]; }
  void use(InputCode code, std::uint64_t rank) {
    const auto place = static_cast<std::ptrdiff_t>(std::min(rank, absent - 1));
    std::shift_right(codes_.begin(), codes_.begin() + place + 1, 1);
    codes_.front() = code;
  }

 private:
  std::array<InputCode, absent> codes_{0, 1, 2, 3, 4, 5, 6};
};

// LEB128: seven bits to a byte, lowest first. The top bit means that more follow.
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
InputCode changed_by(InputCode from, std::uint64_t change) {
  return change % 2 == 1 ? from - change / 2 : from + change / 2;
}

}  // namespace

Result<InputCodes> unpack_inputs_v1(std::string_view bytes, Ticks length) {
  InputCodes codes;
  RecentCodes recent;
  while (const auto stretch = take_varint(bytes)) {
    const std::uint64_t rank = *stretch % RecentCodes::rank_count;
    const auto ticks = static_cast<Ticks>(*stretch / RecentCodes::rank_count) + 1;
    if (ticks > length - std::ssize(codes)) return fail("the inputs outlast the run");
    const InputCode code = rank == RecentCodes::absent
                               ? changed_by(recent.at(0), take_varint(bytes).value_or(0))
                               : recent.at(rank);
    if (code > largest_input_code) return fail("a number is out of range");
    codes.insert(codes.end(), static_cast<std::size_t>(ticks), code);
    recent.use(code, rank);
  }
  if (std::ssize(codes) < length)
    return fail("the inputs are cut short: {} ticks of {}", codes.size(), length);
  return codes;
}

}  // namespace quartet
