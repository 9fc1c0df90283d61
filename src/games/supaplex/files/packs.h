#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/levels/level.h"
#include "platform/storage.h"
#include "store/merger.h"
#include "text/translator.h"

// Level packs: the files that the player has imported, and the one that comes with the game.

namespace quartet::supaplex {

inline constexpr const char* packs_folder = "supaplex/packs/";
inline constexpr std::string_view own_pack_id = "school";

struct Pack {
  /// A hash of an imported file's bytes, so a pack is the same under any name. Empty for the
  /// campaign.
  std::string id;
  std::string name;             ///< The file that the pack was last imported from.
  std::vector<Level> levels;    ///< Each is named ID/KEY.
  std::size_t spare_bytes = 0;  ///< After its last whole level.
};

/// The pack that a level of this name is in. Empty for the campaign's and for a level by itself.
std::string pack_id_of(std::string_view level_name);

inline bool is_imported_pack(std::string_view id) { return !id.empty() && id != own_pack_id; }

/// A level of the campaign or of the game's own pack, or null.
const Level* bundled_level(std::string_view name);

/// Whether the file is a demo that has no level of its own.
bool is_old_demo(const TextFile& file);

/// Reads a file as a pack, without storing it. See `read_levels` for `companion`.
Result<Pack> pack_in(const TextFile& file, const std::optional<TextFile>& companion = {});
/// Stores the file. If it is there already, only its name changes. An old-style demo is stored
/// together with its level, which is looked for in the imported packs.
Result<Pack> import_pack(Storage& storage, const TextFile& file);

/// The imported packs, by name, without their levels.
std::vector<Pack> list_packs(Storage& storage);
bool has_pack(Storage& storage, const std::string& id);
/// Empty for a pack that is not imported. With an empty `id`, the campaign's name.
std::string name_of_pack(Storage& storage, const std::string& id, const Translator& tr);
/// Any pack, or with an empty `id` the campaign.
Result<Pack> load_pack(Storage& storage, const std::string& id);
/// The progress in a pack stays, for when it is imported again.
void remove_pack(Storage& storage, const std::string& id);

/// A pack that both have keeps our name for it.
void merge_packs(Merger& merger);

/// The file for a replay of a pack's level.
std::string pack_replay_file(const std::string& record);

}  // namespace quartet::supaplex
