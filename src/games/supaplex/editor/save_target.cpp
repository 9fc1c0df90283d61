#include "games/supaplex/editor/save_target.h"

#include <utility>

#include "core/hash.h"
#include "games/supaplex/files/own_sets.h"
#include "text/unicode.h"

namespace quartet::supaplex {
namespace {

// Whether writing bytes with `new_hash` would destroy something that the editor has not seen.
bool holds_unseen_work(Host& host, const LevelOrigin& origin, const std::string& new_hash) {
  std::string hash;
  if (!origin.is_on_disk) {
    hash = stored_level_hash(host.storage(), origin.file);
  } else if (host.disk()->exists(origin.file)) {
    hash = host.disk()->read(origin.file).map(hash_of_bytes).value_or(unreadable_level_hash);
  }
  return !hash.empty() && hash != origin.hash && hash != new_hash;
}

}  // namespace

SaveTarget SaveTarget::of(Host& host, const OwnLevel& own) {
  SaveTarget home;
  if (!own.is_autosave()) {
    home.origin_ = {own.file, own.hash};
    return home;
  }
  home.autosave_file_ = own.file;
  home.autosave_hash_ = own.hash;
  const LevelOrigin origin = load_origin(host.storage(), own.file);
  if (origin.is_on_disk ? host.disk() != nullptr : is_level_file_name(origin.file))
    home.origin_ = origin;
  return home;
}

SaveTarget SaveTarget::on_disk(std::string path, const std::optional<TextFile>& read) {
  SaveTarget home;
  home.origin_ = {std::move(path), read ? hash_of_bytes(read->bytes) : "", /*is_on_disk=*/true};
  return home;
}

Result<bool> SaveTarget::save(Host& host, const Level& level, Mode mode) {
  {
    const auto lock = host.storage().lock();
    const bool is_new = origin_.file.empty() || mode == Mode::as_new_level;
    LevelOrigin target = is_new ? LevelOrigin{free_level_file(host.storage())} : origin_;
    const auto text = level_file_text(level);
    if (!text) return pass_on(text, printable(target.file));
    const std::string hash = hash_of_bytes(*text);
    if (mode == Mode::if_unchanged && holds_unseen_work(host, target, hash)) return false;

    // The sets go first: once the file is written, its former level is no longer known.
    if (const auto former =
            target.is_on_disk ? std::nullopt : stored_level(host.storage(), target.file)) {
      if (auto updated = update_own_sets(host.storage(), *former, level); !updated)
        return pass_on(updated);
    }
    const Result<> written = target.is_on_disk ? host.disk()->write(target.file, *text)
                                               : host.storage().write(target.file, *text);
    if (!written) return pass_on(written, printable(target.file));
    target.hash = hash;
    origin_ = std::move(target);
  }
  discard_autosave(host.storage());
  return true;
}

Result<> SaveTarget::autosave(Storage& storage, const Level& level) {
  const auto lock = storage.lock();
  const bool is_ours =
      has_autosave() && stored_level_hash(storage, autosave_file_) == autosave_hash_;
  const std::string file =
      is_ours ? autosave_file_ : free_level_file(storage, LevelFileKind::autosaved);
  const auto text = level_file_text(level);
  if (!text) return pass_on(text, file);
  const std::string hash = hash_of_bytes(*text);
  if (is_ours && hash == autosave_hash_) return {};

  // The note goes first, so that work is never found beside the note of an earlier autosave.
  if (auto noted = is_ours ? Result<>() : store_origin(storage, file, origin_); !noted)
    return noted;
  if (auto written = storage.write(file, *text); !written) return pass_on(written, file);
  autosave_file_ = file;
  autosave_hash_ = hash;
  return {};
}

void SaveTarget::discard_autosave(Storage& storage) {
  if (has_autosave()) remove_level(storage, std::exchange(autosave_file_, {}), autosave_hash_);
}

}  // namespace quartet::supaplex
