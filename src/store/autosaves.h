#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "platform/storage.h"
#include "run/save.h"
#include "store/document.h"

// Runs that were left unfinished. Each has a file of its own, so that two copies of the program
// never write over each other's.

namespace quartet {

/// The format of a run that is put aside, to be resumed or in a game's own save slot.
inline DocumentName save_name(std::string file) { return {std::move(file), "quartet-save", 2}; }

struct Autosave {
  std::string file;
  Save save;
};

struct Autosaves {
  std::vector<Autosave> runs;  ///< Newest first.
  std::vector<Error> troubles;
};

/// A damaged file is moved aside, so that it is reported only once.
Autosaves load_autosaves(Storage& storage, std::string_view game);

/// Looks after the file of the run that is being played.
class Autosaver {
 public:
  enum class WriteMode : std::uint8_t { wait_for_disk, in_background };

  explicit Autosaver(Storage& storage) : storage_(storage) {}

  /// The run has been resumed from that file.
  void adopt(std::string file) { file_ = std::move(file); }
  /// A run that is new here takes the place of older ones of its kind, and of any practice. Those
  /// go to the recent replays.
  Result<> keep(Save save, WriteMode mode);
  /// The run is over: its replay joins the recent ones, and its file goes.
  Result<> retire(const Replay& replay);

 private:
  void make_room_for(const Replay& newcomer);

  Storage& storage_;
  std::string file_;  // Empty until the run is first kept.
};

}  // namespace quartet
