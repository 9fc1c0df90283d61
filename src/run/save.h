#pragma once

#include "run/purpose.h"

namespace quartet {

/// A saved run of any game: its replay so far, and the state to go on from.
struct Save {
  Replay replay;
  SharedJson state;
  Purpose purpose;
};

Json save_to_json(const Save& save);
Result<Save> save_from_json(const Json& json);

/// Whether the member `run` is what the member `checksum` was made from.
Result<> check_checksum(const Json& json);

}  // namespace quartet
