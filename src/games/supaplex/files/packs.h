#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/levels/level.h"
#include "platform/storage.h"
#include "store/merger.h"
#include "text/translator.h"

// Level packs: the files that the player has imported, their own sets, and the pack that comes with
// the game.

namespace quartet::supaplex {

inline constexpr const char* packs_folder = "supaplex/packs/";
inline constexpr std::string_view own_pack_id = "school";

struct Pack {
  /// A hash of an imported file's bytes, so a pack is the same under any name. Empty for the
  /// campaign.
  std::string id;
  std::string name;             ///< The one that the player gave it, or else `file_name`.
  std::vector<Level> levels;    ///< Each is named ID/KEY.
  std::size_t spare_bytes = 0;  ///< After its last whole level.
  std::string file_name;        ///< The file that it was last imported from.
};

/// The pack that a level of this name is in. Empty for the campaign's and for a level by itself.
std::string pack_id_of(std::string_view level_name);

/// True for a file that was imported, and for a set of the player's own.
inline bool is_imported_pack(std::string_view id) { return !id.empty() && id != own_pack_id; }

/// A level of the campaign or of the game's own pack, or null.
const Level* bundled_level(std::string_view name);

/// Whether the file is a demo that has no level of its own.
bool is_old_demo(const TextFile& file);

/// Reads a file as a pack, without storing it. See `read_levels` for `companion`.
Result<Pack> pack_in(const TextFile& file, const std::optional<TextFile>& companion = {});
/// Stores a classic file under that name, or its own. If it is there already, only its `file_name`
/// changes.
Result<Pack> import_pack(Storage& storage, const TextFile& file, std::string name = "");
/// Makes an SP file of an old-style demo, with its level from the pack that has this id. With no
/// id, the level is looked for in the imported packs.
Result<TextFile> complete_old_demo(Storage& storage, const TextFile& demo,
                                   const std::string& id = "");

/// The ids that the files with this ending in the packs' folder are named after.
std::vector<std::string> pack_ids_in(Storage& storage, std::string_view ending);
/// The player's own sets, and then the imported packs, each in the natural order of their names.
/// None has its levels.
std::vector<Pack> list_packs(Storage& storage);
bool has_pack(Storage& storage, const std::string& id);
/// Empty for a pack that is not imported. With an empty `id`, the campaign's name.
std::string name_of_pack(Storage& storage, const std::string& id, const Translator& tr);
/// Any pack, or with an empty `id` the campaign.
Result<Pack> load_pack(Storage& storage, const std::string& id);
Result<> rename_pack(Storage& storage, const std::string& id, const std::string& name);
/// The progress in a pack stays, for when it is imported again.
void remove_pack(Storage& storage, const std::string& id);

/// A pack that both have keeps our name for it, unless only theirs was renamed.
void merge_packs(Merger& merger);

/// The file for a replay of a pack's level.
std::string pack_replay_file(const std::string& record);

}  // namespace quartet::supaplex
