#pragma once

// Takes in a collection: files, folders and ZIP archives of sets, levels, demos and progress.

#include <map>
#include <memory>

#include "core/lazy_file.h"
#include "games/supaplex/files/packs.h"
#include "store/job.h"

namespace quartet::supaplex {

/// The numbers of the levels that one player of the original has won, by pack id.
using OriginalWins = std::map<std::string, std::vector<int>>;
int count_of(const OriginalWins& wins);

struct ImportReport {
  int packs = 0;   ///< This and the next three count only what was new.
  int levels = 0;  ///< In those packs, and in My levels.
  int demos = 0;
  int wins = 0;
  int passed_over = 0;  ///< Files that hold no level.
  bool has_found_any = false;
  std::string first_pack;              ///< The id of one that the files held, new or not.
  std::vector<Error> problems;         ///< Files that are damaged or refused.
  std::vector<Pack> with_spare_bytes;  ///< Without their levels.
  /// The players in the PLAYER.LST files, by name, if it is not clear whose wins to take.
  std::map<std::string, OriginalWins> players;
};

/// The report fills as the job runs. Only a failure to write stops the job. The wins of `player`
/// are taken, or with an empty name those of the only player.
std::shared_ptr<const ImportReport> plan_import(Job& job, Storage& storage, const LazyFiles& files,
                                                const std::string& player = "");

/// Takes the wins of a player who was chosen afterwards, and adds their number to `report`.
void plan_taking_wins(Job& job, Storage& storage, const OriginalWins& wins,
                      const std::shared_ptr<ImportReport>& report);

}  // namespace quartet::supaplex
