#include "games/supaplex/files/level_origin.h"

namespace quartet::supaplex {
namespace {

std::string origin_note_of(const std::string& autosave_file) { return autosave_file + ".origin"; }

}  // namespace

// The note is not JSON, because a path need not be UTF-8. For the same reason the path comes last:
// it may even hold a line break.
Result<> store_origin(Storage& storage, const std::string& autosave_file,
                      const LevelOrigin& origin) {
  const std::string note = origin_note_of(autosave_file);
  if (origin.file.empty()) {
    storage.remove(note);
    return {};
  }
  const auto written = storage.write(
      note,
      fmt::format("{}\n{}\n{}", origin.is_on_disk ? "disk" : "data", origin.hash, origin.file));
  return written ? written : pass_on(written, note);
}

LevelOrigin load_origin(Storage& storage, const std::string& autosave_file) {
  const std::string text =
      storage.read(origin_note_of(autosave_file)).value_or(std::nullopt).value_or("");
  const bool is_on_disk = text.starts_with("disk\n");
  const auto hash_start = text.find('\n') + 1;
  const auto hash_end = text.find('\n', hash_start);
  if (!(is_on_disk || text.starts_with("data\n")) || hash_end == std::string::npos) return {};
  return {text.substr(hash_end + 1), text.substr(hash_start, hash_end - hash_start), is_on_disk};
}

void remove_origin(Storage& storage, const std::string& autosave_file) {
  storage.remove(origin_note_of(autosave_file));
}

}  // namespace quartet::supaplex
