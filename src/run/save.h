#pragma once

#include "run/replay.h"

namespace quartet {

/// A run of any game, put aside to go on from that very tick.
struct Save {
  Replay replay;
  Json state;
};

Json save_to_json(const Save& save);
Result<Save> save_from_json(const Json& json);

/// Whether the member `run` is what the member `checksum` was made from.
Result<> check_checksum(const Json& json);

}  // namespace quartet
