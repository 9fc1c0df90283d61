#include "games/supaplex/editor/import_export.h"

#include <algorithm>

#include "games/supaplex/files/my_levels.h"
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
  for (const OwnLevel& own : load_my_levels(context.host.storage())) {
    if (own.is_autosave() || own.level != *level) continue;
    context.notices.post({context.tr(Phrase("Already in My levels"))});
    return own.file;
  }
  std::string home = free_level_file(context.host.storage());
  if (!context.check(store_level(context.host.storage(), home, *level))) return std::nullopt;
  context.notices.post({context.tr(Phrase("Added to My levels"))});
  return home;
}

}  // namespace quartet::supaplex
