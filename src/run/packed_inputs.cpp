#include "run/packed_inputs.h"

#include <algorithm>
#include <array>
#include <bit>

#include "run/bit_coder.h"

// Share codes depend on every number in this file.

namespace quartet {
namespace {

constexpr std::uint64_t hash_of(auto... numbers) {
  std::uint64_t hash = 1;
  ((hash = ((hash ^ hash >> 29U) + static_cast<std::uint64_t>(numbers)) * 0x9e3779b97f4a7c15), ...);
  return hash;
}

// Long times count as alike if they are within an eighth of each other.
int rough(Ticks ticks) {
  const int shift =
      std::max(0, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(ticks))) - 4);
  return static_cast<int>(ticks >> shift) + 16 * shift;
}

// Codes one input after another. For each tick it says whether the input changes, and if so, how:
// back to the input before, by a step that it has taken earlier, or by a new step.
class InputCoder {
 public:
  explicit InputCoder(ArithmeticCoder& coder) : coder_(coder) {}

  InputCode code(InputCode input) {
    if (code_whether(input != past_[0].input)) {
      const Stretch next = code_change(input);
      past_ = {next, past_[0], past_[1], past_[2]};
    }
    ++past_[0].ticks;
    return past_[0].input;
  }

 private:
  enum Kind : std::uint8_t { whether, change, step };
  static constexpr std::uint64_t new_step = 0;
  static constexpr std::uint64_t step_back = 1;
  static constexpr std::uint64_t first_known_step = 2;
  static constexpr std::size_t most_known_steps = 250;

  // Ticks with one input.
  struct Stretch {
    InputCode input = no_input;
    std::uint64_t change = 0;  // The one that led to it.
    Ticks ticks = 0;
  };

  bool code_whether(bool changes) {
    const auto [now, last, earlier, first] = past_;
    const int age = rough(now.ticks);
    return code_bit(changes, whether, 0,
                    {hash_of(age), hash_of(age, now.input), hash_of(age, now.change, last.change),
                     hash_of(age, now.input, last.input, rough(last.ticks)),
                     hash_of(age, rough(earlier.ticks), now.change == earlier.change),
                     hash_of(rough(now.ticks + last.ticks), now.input)});
  }

  Stretch code_change(InputCode input) {
    const auto [now, last, earlier, first] = past_;
    std::uint64_t step_taken = input - now.input;  // A step down wraps round.
    const auto known = std::ranges::find(steps_, step_taken);
    std::uint64_t how =
        known == steps_.end() ? new_step : first_known_step + (known - steps_.begin());
    if (input == last.input) how = step_back;

    how = code_number(
        how, change,
        {0, hash_of(now.input), hash_of(now.input, last.input), hash_of(now.change, last.change),
         hash_of(now.input, last.input, earlier.input, first.input),
         hash_of(now.input, rough(now.ticks) / 2, now.change)});
    if (how == step_back) return {last.input, how};
    if (const auto index = how - first_known_step; index < steps_.size())
      return {now.input + steps_[static_cast<std::size_t>(index)], how};

    const bool is_down = code_bit(input < now.input, step, 0, {});
    const std::uint64_t size = code_number(is_down ? 0 - step_taken : step_taken, step, {});
    step_taken = is_down ? 0 - size : size;
    if (steps_.size() < most_known_steps) steps_.insert(steps_.end(), {step_taken, 0 - step_taken});
    return {now.input + step_taken, new_step};
  }

  // Elias's gamma code of `number` + 1: how many binary digits it has, and then those.
  std::uint64_t code_number(std::uint64_t number, Kind kind,
                            const BitPredictor::Contexts& contexts) {
    constexpr unsigned most_digits = 50;
    unsigned digits = 1;
    while (digits < most_digits &&
           code_bit((number + 1) >> digits != 0, kind, hash_of(digits), contexts))
      ++digits;
    std::uint64_t known = 1;
    for (unsigned left = digits - 1; left > 0; --left) {
      const bool digit = ((number + 1) >> (left - 1) & 1U) != 0;
      known = 2 * known + (code_bit(digit, kind, hash_of(digits, known), contexts) ? 1 : 0);
    }
    return known - 1;
  }

  // `place` tells apart the bits of one number.
  bool code_bit(bool bit, Kind kind, std::uint64_t place, BitPredictor::Contexts contexts) {
    for (int index = 0; std::uint64_t& context : contexts)
      context = hash_of(kind, index++, place, context);
    return predictor_.code(coder_, bit, kind, contexts);
  }

  ArithmeticCoder& coder_;
  BitPredictor predictor_;
  std::array<Stretch, 4> past_;  // The latest first.
  std::vector<std::uint64_t> steps_;
};

}  // namespace

std::string pack_inputs(const InputLog& inputs) {
  ArithmeticCoder writer;
  InputCoder coder(writer);
  for (Ticks tick = 0; tick < inputs.length(); ++tick) coder.code(inputs.at(tick));
  return writer.finish();
}

Result<InputCodes> unpack_inputs(std::string_view bytes, Ticks length) {
  ArithmeticCoder reader(bytes);
  InputCoder coder(reader);
  InputCodes codes(static_cast<std::size_t>(length));
  for (InputCode& code : codes) {
    code = coder.code(no_input);
    if (code > largest_input_code) return fail("a number is out of range");
  }
  return codes;
}

}  // namespace quartet
