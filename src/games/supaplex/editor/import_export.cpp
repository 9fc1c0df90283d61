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
  std::function<void()> on_sent = [] {};
};

Go export_parcel(Context& context, const Parcel& parcel) {
  const auto hand_over = [&context, parcel](const Result<TextFile>& file) {
    if (context.export_file(file)) parcel.on_sent();
    return Go{};
  };
  const auto as = [=, &context](ExportFormat format) {
    return
        [=, &context] { return hand_over(export_of(parcel.level, format, context.tr.language())); };
  };
  if (!parcel.level.classic) return as(ExportFormat::text)();
  return Go::open(std::make_unique<Question>(
      context, Phrase("Export a file"),
      context.tr(Phrase("To export several levels, make a set in Level packs.")),
      std::vector<MenuItem>{{Phrase("SP, up to 60 × 24"), "file", as(ExportFormat::sp)},
                            {Phrase("MPX, of any size"), "file", as(ExportFormat::mpx)},
                            {Phrase("Text"), "file", as(ExportFormat::text)},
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
    return send(context, {labelled, [=] { keep_labels(labelled); }});
  }));
}

}  // namespace

Go export_level(Context& context, const Level& level, const LabelKeeper& keep_labels) {
  return with_labels(context, Phrase("Export a file"), {level}, keep_labels, export_parcel);
}

Go share_own_level(Context& context, const Level& level, const LabelKeeper& keep_labels) {
  return with_labels(context, Phrase("Share"), {level}, keep_labels, share_parcel);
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
  const auto added = add_my_level(context.host.storage(), *level);
  if (!context.check(added)) return std::nullopt;
  context.notices.post(
      {context.tr(added->is_new ? Phrase("Added to My levels") : Phrase("Already in My levels"))});
  return added->file;
}

}  // namespace quartet::supaplex
