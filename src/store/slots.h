#pragma once

#include "run/saved_run.h"
#include "store/document.h"

namespace quartet {

/// The file of one of a game's save slots, counted from 1.
template <GameRules R>
Document<SavedRun<R>> slot_document(int slot) {
  return {{fmt::format("{}/slot-{}.json", R::id, slot), "quartet-save", 1},
          read_saved_run<R>,
          write_saved_run<R>};
}

}  // namespace quartet
