#include "games/supaplex/editor/import_export.h"

#include <algorithm>

#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/files/exports.h"
#include "games/supaplex/files/my_levels.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/game.h"
#include "shell/sharing/sending.h"
#include "store/replays.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

// A level on its way out.
struct Parcel {
  Level level;
  std::string file;
  std::function<void()> on_sent = [] {};
};

// The player's classic levels, in the order of their list, with this one last if it is not saved.
std::vector<Level> set_with(Storage& storage, const Parcel& parcel) {
  std::vector<Level> levels;
  bool has_it = false;
  for (const OwnLevel& own : load_my_levels(storage)) {
    if (!own.level || !own.level->classic || own.is_autosave()) continue;
    levels.push_back(own.file == parcel.file ? parcel.level : *own.level);
    has_it = has_it || own.file == parcel.file;
  }
  if (!has_it) levels.push_back(parcel.level);
  return levels;
}

Go export_parcel(Context& context, const Parcel& parcel) {
  const auto hand_over = [&context, parcel](const Result<TextFile>& file) {
    if (context.export_file(file)) parcel.on_sent();
    return Go{};
  };
  const auto as = [=, &context](ExportFormat format) {
    return
        [=, &context] { return hand_over(export_of(parcel.level, format, context.tr.language())); };
  };
  const auto in_set = [=, &context](auto* make) {
    return [=, &context] { return hand_over(make(set_with(context.host.storage(), parcel))); };
  };
  if (!parcel.level.classic) return as(ExportFormat::text)();
  return Go::open(std::make_unique<Question>(
      context, Phrase("Export a file"), context.tr(Phrase("A set holds all your classic levels.")),
      std::vector<MenuItem>{{Phrase("SP, up to 60 × 24"), "file", as(ExportFormat::sp)},
                            {Phrase("MPX, of any size"), "file", as(ExportFormat::mpx)},
                            {Phrase("Text"), "file", as(ExportFormat::text)},
                            {Phrase("A set, as LEVELS.D99"), "folder", in_set(original_set_of)},
                            {Phrase("A set, as MPX"), "folder", in_set(mpx_set_of)},
                            cancel_item()}));
}

// Comments are the author's own notes, and stay out of a link. So does a solution that is too long.
Go share_parcel(Context& context, const Parcel& parcel) {
  const auto send = [&](const Level& sent) {
    return level_file_text(sent).and_then([&](const std::string& text) {
      return quartet::share_level(context, game(), text, sent.author);
    });
  };
  Level level = as_own_level(parcel.level);
  level.comments.clear();
  Level unsolved = level;
  unsolved.set_solution("");
  if (send(level) || send(unsolved)) {
    parcel.on_sent();
    return {};
  }
  context.notices.post({context.tr(Phrase("Too long for a link"))});
  return export_parcel(context, parcel);
}

Go with_labels(Context& context, Phrase purpose, const Parcel& parcel,
               const LabelKeeper& keep_labels, Go (*send)(Context&, const Parcel&)) {
  const Level& level = parcel.level;
  if (!title_in(level.setup, context.tr.language()).empty() && !level.author.empty())
    return send(context, parcel);
  return Go::open(make_label_dialog(context, purpose, level, [=, &context](const Level& labelled) {
    return send(context, {labelled, parcel.file, [=] { keep_labels(labelled); }});
  }));
}

}  // namespace

Go export_level(Context& context, const Level& level, const std::string& file,
                const LabelKeeper& keep_labels) {
  return with_labels(context, Phrase("Export a file"), {level, file}, keep_labels, export_parcel);
}

Go share_own_level(Context& context, const Level& level, const std::string& file,
                   const LabelKeeper& keep_labels) {
  return with_labels(context, Phrase("Share"), {level, file}, keep_labels, share_parcel);
}

bool is_one_level(const TextFile& file) {
  if (!is_level_data(file)) return !looks_like_json(file);
  if (is_old_demo(file)) return false;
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
