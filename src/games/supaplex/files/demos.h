#pragma once

// The classic demos that the player has imported. A demo belongs to no pack: it is found by its
// level's content, in whichever pack that level is.

#include <map>
#include <string>
#include <vector>

#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/level.h"
#include "store/job.h"
#include "store/merger.h"

namespace quartet::supaplex {

struct Demo {
  std::string file_name;  ///< Empty for the demo that the level itself holds.
  Level level;            ///< The demo's own copy of the level, which has its inputs and its seed.
};

/// The level's own demo, if it has one, and all that were imported for it.
Result<std::vector<Demo>> load_demos(Storage& storage, const Level& level);
Result<> remove_demo(Storage& storage, const Demo& demo);

/// A demo as it is stored.
struct PackedDemo {
  std::string level;  ///< `level_key`
  std::string id;     ///< Equal for demos that have the same inputs, seed and signature.
  std::string file_name;
  int size = 0;      ///< Of its file, in bytes.
  std::string data;  ///< Its file, compressed, in base64.

  bool operator==(const PackedDemo&) const = default;
  static void fields(auto& self, auto&& field) {
    field("level", self.level);
    field("id", self.id);
    field("file_name", self.file_name);
    field("size", self.size);
    field("data", self.data);
  }
};

/// Gathers demos, so that each of the files that store them is written only once.
class NewDemos {
 public:
  /// `file` holds this level alone, with its demo.
  void add(const Level& level, const TextFile& file);
  /// Adds the demos that a set's levels hold.
  void add_from_set(const std::vector<Level>& levels, const std::string& set_name);
  Result<> store(Storage& storage);
  /// Stores them in steps, which this object must outlive.
  void plan_storing(Job& job, Storage& storage);
  /// How many of them were not there before.
  int stored() const { return stored_; }

 private:
  Result<> store_in(Storage& storage, const std::string& file);

  std::map<std::string, std::vector<PackedDemo>> by_file_;
  int stored_ = 0;
};

/// Adds a step for each of the player's packs, which hands it to `visit`. The demos that packs hold
/// then join their levels in all other packs.
void plan_visiting_packs(Job& job, Storage& storage, const std::function<void(const Pack&)>& visit);

void merge_demos(Merger& merger);

}  // namespace quartet::supaplex
