#include "games/supaplex/editor/save_target.h"

#include <algorithm>
#include <utility>

#include "text/unicode.h"
#include "ui/file_picker.h"

namespace quartet::supaplex {
namespace {

// A file name made from the title, with characters that are special to file systems replaced.
std::string export_name(const Level& level, Language language) {
  constexpr std::size_t longest = 40;
  std::u32string name = decode_utf8(printable(title_in(level.setup, language))).substr(0, longest);
  std::ranges::replace_if(
      name,
      [](char32_t letter) {
        return std::u32string_view(U" /\\:*?\"<>|.").find(letter) != std::u32string_view::npos;
      },
      U'-');
  return fmt::format("supaplex-{}.txt", name.empty() ? "level" : encode_utf8(name));
}

}  // namespace

SaveTarget SaveTarget::of(const OwnLevel& own) {
  SaveTarget home;
  (own.is_autosave() ? home.autosave_file_ : home.file_) = own.file;
  return home;
}

SaveTarget SaveTarget::on_disk(std::string path) {
  SaveTarget home;
  home.file_ = std::move(path);
  home.is_on_disk_ = true;
  return home;
}

Result<> SaveTarget::save(Host& host, const Level& level) {
  const auto lock = host.storage().lock();
  const std::string file = file_.empty() ? free_level_file(host.storage()) : file_;
  if (is_on_disk_) {
    const auto written = level_file_text(level).and_then(
        [&](const std::string& text) { return host.disk()->write(file, text); });
    if (!written) return pass_on(written, printable(file));
  } else if (auto stored = store_level(host.storage(), file, level); !stored) {
    return stored;
  }
  file_ = file;
  discard_autosave(host.storage());
  return {};
}

Result<> SaveTarget::autosave(Storage& storage, const Level& level) {
  const auto lock = storage.lock();
  if (autosave_file_.empty()) autosave_file_ = free_level_file(storage, LevelFileKind::autosaved);
  return store_level(storage, autosave_file_, level);
}

void SaveTarget::discard_autosave(Storage& storage) {
  if (!autosave_file_.empty()) storage.remove(std::exchange(autosave_file_, {}));
}

void export_level(Context& context, const Level& level) {
  if (const auto text = level_file_text(level); context.check(text))
    context.export_file(export_name(level, context.tr.language()), *text);
}

std::optional<std::string> import_level(Context& context, const TextFile& file) {
  const auto level = parse_level(file);
  if (!level) {
    refuse_file(context, level.error());
    return std::nullopt;
  }
  const auto lock = context.host.storage().lock();
  std::string home = free_level_file(context.host.storage());
  if (!context.check(store_level(context.host.storage(), home, *level))) return std::nullopt;
  context.notices.post({context.tr(Phrase("Added to My levels"))});
  return home;
}

}  // namespace quartet::supaplex
