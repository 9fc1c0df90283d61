#pragma once

#include <cstdint>

#include "core/fields.h"

// Packs an input into one number, for the input log. The input's flags and enums are the low
// digits, in the order of its fields; above them is room for one `int`, such as an angle. Only the
// fields of the run's version take part, so a field that is added later changes no older code.

namespace quartet {

using InputCode = std::uint64_t;
/// The code of a default input: nothing is pressed.
inline constexpr InputCode no_input = 0;

template <HasFields Input>
void for_each_scalar(Input& input, int version, const auto& visit) {
  for_each_field(input, version, [&]<class Field>(const char* /*name*/, Field& field) {
    if constexpr (HasFields<Field>) {
      for_each_scalar(field, version, visit);
    } else {
      visit(field);
    }
  });
}

template <class Flag>
constexpr std::uint64_t count_of_values() {
  if constexpr (StoredEnum<Flag>) {
    return static_cast<std::uint64_t>(last_value(Flag{})) + 1;
  } else {
    static_assert(std::is_same_v<Flag, bool>, "an input has flags, enums and at most one int");
    return 2;
  }
}

template <HasFields Input>
InputCode code_of(Input input, int version) {
  std::uint64_t flags = 0;
  std::uint64_t weight = 1;
  std::uint32_t number = 0;
  for_each_scalar(input, version, [&]<class Field>(Field& field) {
    if constexpr (std::is_same_v<Field, int>) {
      number = static_cast<std::uint32_t>(field);
    } else {
      flags += weight * static_cast<std::uint64_t>(field);
      weight *= count_of_values<Field>();
    }
  });
  return flags + weight * number;
}

/// Any code gives some input.
template <HasFields Input>
Input input_of(InputCode code, int version) {
  Input input;
  int* number = nullptr;
  for_each_scalar(input, version, [&]<class Field>(Field& field) {
    if constexpr (std::is_same_v<Field, int>) {
      number = &field;
    } else {
      field = static_cast<Field>(code % count_of_values<Field>());
      code /= count_of_values<Field>();
    }
  });
  if (number != nullptr) *number = static_cast<int>(code);
  return input;
}

}  // namespace quartet
