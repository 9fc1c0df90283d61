#include "shell/settings/backup_dialog.h"

#include <utility>
#include <vector>

#include "shell/scores/daily.h"
#include "shell/settings/restoring.h"
#include "store/backup.h"
#include "text/durations.h"
#include "ui/file_picker.h"
#include "ui/question.h"

namespace quartet {
namespace {

void back_up(Context& context, Games games) {
  context.retry_writes();
  std::vector<std::string_view> ids;
  for (const Game* game : games) ids.push_back(game->id());
  const auto text = print_backup(context.host.storage(), ids, context.host.now());
  if (text) {
    context.export_file(fmt::format("quartet-backup-{}.json", format_day(today(context.host))),
                        *text);
    if (context.has_pending_writes())
      context.notices.post({context.tr(Phrase("Your latest results are not in this backup.")),
                            context.tr(Phrase("Not saved yet"))});
  } else {
    context.notices.post({context.tr(Phrase("No backup was made.")), context.tr(text.error())});
  }
}

class BackupDialog : public Dialog {
 public:
  BackupDialog(Context& context, Games games)
      : Dialog(context, {.title = Phrase("Your progress"), .width = 320, .content_height = 124},
               {{Phrase("Back up"), "export",
                 [&context, games] {
                   back_up(context, games);
                   return Go{};
                 }},
                {Phrase("Restore"), "import",
                 [this, &context] { return pick_file(context, *this); }}}) {}

  std::optional<Go> on_file(const TextFile& file) override {
    // A valid backup never comes here, so this only finds out what is wrong with the file.
    const auto backup = parse_backup(file);
    return backup ? std::nullopt : std::optional(refuse_file(context(), backup.error()));
  }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const std::string purpose = painter.tr(
        Phrase("A backup is one file with your records, saves, replays, levels and settings. "
               "Restore it here, or on another device."));
    const std::string warning =
        context().host.may_delete_files()
            ? painter.tr(Phrase("A browser may delete all this. Safari does after seven days "
                                "without a visit."))
            : "";
    const Font& font = warning.empty() && !painter.is_narrow() ? Font::normal() : Font::small();
    const int purpose_height = paragraph_height(purpose, font, area.width);
    const int warning_height = paragraph_height(warning, font, area.width);
    const int gap = warning.empty() ? 0 : 6;
    const Rect words = area.middle({area.width, purpose_height + gap + warning_height});
    painter.paragraph(words.strip(0, purpose_height), purpose, {.font = font});
    painter.paragraph(words.strip(purpose_height + gap, warning_height), warning,
                      {.font = font, .color = style::accent});
  }
};

}  // namespace

std::unique_ptr<Screen> make_backup_dialog(Context& context, Games games) {
  return std::make_unique<BackupDialog>(context, games);
}

Result<std::unique_ptr<Screen>> offer_to_restore(Context& context, Games games,
                                                 const TextFile& file) {
  auto parsed = parse_backup(file);
  if (!parsed) return pass_on(parsed);
  const auto backup = std::make_shared<const Backup>(std::move(*parsed));
  const auto accept = [&context, games, backup] {
    restore(context, games, *backup);
    return Go{};
  };
  return std::make_unique<Question>(
      context, Phrase("Restore?"),
      context.tr(Phrase("The backup of {0} will be added to what you have here."),
                 context.host.local_time(backup->date)),
      std::vector<MenuItem>{{Phrase("Restore"), "import", accept}, cancel_item()});
}

void warn_of_fragile_storage(Context& context) {
  if (!context.host.may_delete_files() || context.settings().knows_of_backups) return;
  context.change_settings([](Settings& settings) { settings.knows_of_backups = true; });
  context.notices.post({context.tr(Phrase("A browser may delete your progress.")),
                        context.tr(Phrase("To keep it safe, back it up in Settings.")),
                        /*is_good=*/true});
}

}  // namespace quartet
