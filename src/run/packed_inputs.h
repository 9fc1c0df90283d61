#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "run/input_log.h"

// A run's inputs in as few bytes as may be. Unlike an `InputLog`, they have no checksums and do not
// say how many they are. docs/formats.md describes the bytes.

namespace quartet {

/// The input of each tick.
using InputCodes = std::vector<InputCode>;

/// No rules make a larger code.
inline constexpr InputCode largest_input_code = InputCode{1} << 48U;

/// The result is never empty.
std::string pack_inputs(const InputLog& inputs);
Result<InputCodes> unpack_inputs(std::string_view bytes, Ticks length);

/// Reads the inputs in a share code of version 1. There must be exactly `length` of them.
Result<InputCodes> unpack_inputs_v1(std::string_view bytes, Ticks length);

}  // namespace quartet
