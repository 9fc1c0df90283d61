#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/supaplex/adapters/verdict.h"
#include "model/setup_options.h"
#include "platform/storage.h"
#include "run/replay.h"

// What the command line does with level files. In each `source` the level file is set, and the
// level and the pack may be.

namespace quartet::supaplex {

/// Whether a file that was found in a folder is meant to be a level file.
bool is_meant_as_level(const TextFile& file);
/// The name of a file that this one needs as its pack, and that may lie beside it. Empty if it
/// needs none.
std::string_view companion_of(const TextFile& file);

/// Plays each solution that the file holds. Safe to call from several threads.
Result<std::vector<Verdict>> verify_levels(const SetupOptions& source);
/// Returns nullopt unless the run, which may be of any game, is a classic one.
std::optional<ExitProof> proof_in(const Simulation& ended);
/// Returns the moves, or nullopt if none were found in time. `report` gets lines of progress.
Result<std::optional<std::string>> solve_level(const SetupOptions& source,
                                               std::chrono::seconds limit,
                                               const std::function<void(std::string_view)>& report);
/// The demo that the level holds, as a replay with that date.
Result<Replay> demo_in(const SetupOptions& source, std::int64_t date);
/// The signature of that demo.
std::vector<std::string> signature_in(const SetupOptions& source);

}  // namespace quartet::supaplex
