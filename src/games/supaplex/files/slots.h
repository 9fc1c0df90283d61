#pragma once

#include <cstdint>

#include "games/supaplex/rules/rules.h"
#include "run/run.h"
#include "store/document.h"

namespace quartet::supaplex {

/// A run in one of the save slots.
struct SavedRun {
  Run<Rules> run;
  std::int64_t saved_at = 0;  ///< Unix time, in seconds.
};

/// From a save of any version.
Result<SavedRun> read_saved_run(const Json& json);

/// The file of a slot, counted from 1.
Document<SavedRun> slot_document(int slot);

}  // namespace quartet::supaplex
