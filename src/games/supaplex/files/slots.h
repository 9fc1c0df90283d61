#pragma once

#include <cstdint>
#include <optional>

#include "platform/storage.h"
#include "run/run.h"
#include "store/merger.h"

namespace quartet::supaplex {

inline constexpr int slot_count = 6;
/// One more slot, which only the quick save and quick load keys use.
inline constexpr int quick_slot = 0;

/// A run in one of the save slots.
struct SavedRun {
  Run run;
  std::int64_t saved_at = 0;  ///< Unix time, in seconds.
};

/// Reads a save of any format version.
Result<SavedRun> read_saved_run(const Json& json);

/// Slots are counted from 1. Returns nullopt for an empty one.
Result<std::optional<SavedRun>> load_slot(Storage& storage, int slot);
Result<> save_slot(Storage& storage, int slot, const SavedRun& saved);
/// A save whose slot is taken gets a free one, or else becomes an unfinished run.
void merge_slots(Merger& merger);

}  // namespace quartet::supaplex
