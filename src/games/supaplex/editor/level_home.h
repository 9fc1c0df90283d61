#pragma once

#include <optional>
#include <string>

#include "games/supaplex/files/my_levels.h"
#include "ui/context.h"

namespace quartet::supaplex {

/// Where a draft is saved to; and, until it is, a copy of it among the player's levels, so that
/// no way of leaving loses it.
class LevelHome {
 public:
  /// A new file among the player's levels.
  LevelHome() = default;
  static LevelHome of(const OwnLevel& own);
  /// A file of the machine's own.
  static LevelHome on_disk(std::string path);

  bool holds_rescued_work() const { return !rescue_file_.empty(); }

  Result<> save(Host& host, const Level& level);
  Result<> rescue(Storage& storage, const Level& level);
  void drop_rescue(Storage& storage);

 private:
  std::string file_;
  bool is_on_disk_ = false;
  std::string rescue_file_;
};

/// Hands the player the level as a file.
void export_level(Context& context, const Level& level);

/// Adds the file to the player's levels, or says why not. Returns where it went.
std::optional<std::string> import_level(Context& context, const TextFile& file);

}  // namespace quartet::supaplex
