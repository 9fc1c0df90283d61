#include "games/supaplex/levels/level_key.h"

#include "core/hash.h"
#include "games/supaplex/levels/classic_tiles.h"

namespace quartet::supaplex {

std::string level_key(const Level& level) {
  constexpr int version = 1;
  std::string bytes;
  append_bytes(bytes, level.setup.rows, version);
  append_bytes(bytes, level.setup.needed, version);
  if (const std::optional<ClassicDetails>& details = level.classic) {
    append_bytes(bytes, details->footer.switches(), version);
    append_bytes(bytes, classic::ports_in_use(details->footer, level.setup.rows), version);
  }
  return hash_of_bytes(bytes);
}

}  // namespace quartet::supaplex
