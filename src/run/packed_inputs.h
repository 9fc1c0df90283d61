#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "run/input_log.h"

// A run's inputs in as few bytes as is simple: about one for each press or release of a key. Unlike
// an `InputLog`, they have no checksums. docs/formats.md describes the bytes.

namespace quartet {

std::string pack_inputs(const InputLog& inputs);
/// Returns the input of each tick. There must be exactly `length` of them.
Result<std::vector<InputCode>> unpack_inputs(std::string_view bytes, Ticks length);

}  // namespace quartet
