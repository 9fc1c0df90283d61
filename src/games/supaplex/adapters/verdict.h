#pragma once

#include <optional>
#include <string>

#include "core/ticks.h"

namespace quartet::supaplex {

/// How a demo ends, in a form that other programs can reproduce. Empty for a demo that fails.
struct ExitProof {
  std::optional<Ticks> exit_frame;
  std::optional<std::string> board_hash;
};

/// What `verify` says of one replay, solution or demo.
struct Verdict {
  bool passed = false;
  std::string remark;
  std::optional<int> level;  ///< In a set.
  std::optional<ExitProof> proof;
  bool is_standard = true;  ///< See `Game::is_standard`. A level file is whatever its author made.
};

}  // namespace quartet::supaplex
