#include "games/supaplex/editor/import_export.h"

#include <algorithm>

#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/level_set.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/game.h"
#include "shell/sharing/sending.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

Go hand_over(Context& context, const Result<TextFile>& file) {
  if (file) context.export_file(file->name, file->bytes);
  if (!file)
    context.notices.post({context.tr(Phrase("Not exported")), printable(context.tr(file.error()))});
  return {};
}

// The player's classic levels, in the order of their list, with this one last if it is not saved.
std::vector<Level> set_with(Storage& storage, const Level& level) {
  std::vector<Level> levels;
  bool has_it = false;
  for (const OwnLevel& own : load_my_levels(storage)) {
    if (!own.level || !own.level->classic || own.is_autosave()) continue;
    const bool is_it = own.level->setup.rows == level.setup.rows;
    levels.push_back(is_it ? level : *own.level);
    has_it = has_it || is_it;
  }
  if (!has_it) levels.push_back(level);
  return levels;
}

Go export_labelled(Context& context, const Level& level) {
  const auto as = [&context, level](ExportFormat format) {
    return [&context, level, format] {
      return hand_over(context, export_of(level, format, context.tr.language()));
    };
  };
  const auto in_set = [&context, level](auto* make) {
    return [&context, level, make] {
      return hand_over(context, make(set_with(context.host.storage(), level)));
    };
  };
  if (!level.classic) return as(ExportFormat::text)();
  return Go::open(std::make_unique<Question>(
      context, Phrase("Export a file"), context.tr(Phrase("A set holds all your classic levels.")),
      std::vector<MenuItem>{{Phrase("SP, up to 60 × 24"), "file", as(ExportFormat::sp)},
                            {Phrase("MPX, of any size"), "file", as(ExportFormat::mpx)},
                            {Phrase("Text"), "file", as(ExportFormat::text)},
                            {Phrase("A set, as LEVELS.D99"), "folder", in_set(original_set_of)},
                            {Phrase("A set, as MPX"), "folder", in_set(mpx_set_of)},
                            cancel_item()}));
}

// A solution that makes the code too long is left out.
Go share_labelled(Context& context, const Level& level) {
  const auto send = [&](const Level& sent) {
    return level_file_text(as_own_level(sent)).and_then([&](const std::string& text) {
      return quartet::share_level(context, game(), text, level.author);
    });
  };
  Level unsolved = level;
  unsolved.set_solution("");
  if (send(level) || send(unsolved)) return {};
  context.notices.post({context.tr(Phrase("Too long for a link"))});
  return export_labelled(context, level);
}

Go with_labels(Context& context, Phrase purpose, const Level& level,
               const std::function<void(const Level&)>& on_labelled,
               Go (*then)(Context&, const Level&)) {
  if (!title_in(level.setup, context.tr.language()).empty() && !level.author.empty())
    return then(context, level);
  return Go::open(make_label_dialog(context, purpose, level,
                                    [&context, on_labelled, then](const Level& labelled) {
                                      on_labelled(labelled);
                                      return then(context, labelled);
                                    }));
}

}  // namespace

Go export_level(Context& context, const Level& level,
                const std::function<void(const Level&)>& on_labelled) {
  return with_labels(context, Phrase("Export a file"), level, on_labelled, export_labelled);
}

Go share_own_level(Context& context, const Level& level,
                   const std::function<void(const Level&)>& on_labelled) {
  return with_labels(context, Phrase("Share"), level, on_labelled, share_labelled);
}

bool is_one_level(const TextFile& file) {
  if (!is_level_data(file)) return !looks_like_json(file);
  return !read_levels(file).map(&LevelSet::is_set).value_or(false);
}

std::optional<std::string> import_level(Context& context, const TextFile& file) {
  const auto level =
      read_levels(file).map([](const LevelSet& set) { return as_own_level(set.levels.front()); });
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
