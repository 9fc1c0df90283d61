#include "shell/settings/backup_dialog.h"

#include <utility>
#include <vector>

#include "model/daily.h"
#include "shell/settings/restoring.h"
#include "store/backup.h"
#include "store/diaries.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/progress_dialog.h"
#include "ui/question.h"

namespace quartet {
namespace {

// Returns where the file went.
Result<std::string> hand_over_backup(Host& host, const std::string& bytes) {
  auto place =
      host.export_file(fmt::format("quartet-backup-{}.json", host.local_date(host.now())), bytes);
  if (place && host.disk() != nullptr && host.disk()->read(*place) != bytes)
    return fail("{}: the file does not read back as it was written", *place);
  return place;
}

Go back_up(Context& context) {
  context.retry_writes();
  std::vector<std::string_view> folders{diaries_folder};
  for (const Game* game : context.games) folders.push_back(game->id());
  auto job = std::make_unique<Job>(context.host.storage());
  const auto file = plan_packing(*job, context.host.storage(), folders, context.host.now());
  return run_job(
      context, Phrase("Backing up"), std::move(job), [&context, file](const Result<>& packed) {
        const Translator& tr = context.tr;
        const auto place =
            packed.and_then([&] { return hand_over_backup(context.host, file->bytes); });
        if (!place) {
          context.notices.post({tr(Phrase("No backup was made.")), printable(tr(place.error()))});
          return Go{};
        }
        context.notices.post({tr(Phrase("Backed up")), printable(*place), /*is_good=*/true});
        if (context.has_pending_writes())
          context.notices.post({tr(Phrase("Your latest results are not in this backup.")),
                                tr(Phrase("Not saved yet"))});
        return Go{};
      });
}

class BackupDialog : public Dialog {
 public:
  BackupDialog(Context& context)
      : Dialog(context, {.title = Phrase("Your progress"), .width = 320, .content_height = 124},
               {{Phrase("Back up"), "export", [&context] { return back_up(context); }},
                {Phrase("Restore"), "import", [&context] { return pick_file(context); }}}) {}

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* file = std::get_if<TextFile>(&input)) return on_file(*file);
    return Dialog::on_input(input);
  }
  std::optional<Go> on_file(const TextFile& file) {
    // A valid backup never comes here, so this only says what is wrong with the file.
    return offer_to_restore(context(), file);
  }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const std::string purpose = painter.tr(Phrase(
        "A backup is one file with your records, saves, replays, levels, friends and settings. "
        "Restore it here, or on another device."));
    const std::string warning =
        context().host.may_delete_files()
            ? painter.tr(Phrase("A browser may delete all this. Safari does after seven days "
                                "without a visit."))
            : "";
    const Font& font = warning.empty() ? Font::normal() : Font::small();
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

std::unique_ptr<Screen> make_backup_dialog(Context& context) {
  return std::make_unique<BackupDialog>(context);
}

Go offer_to_restore(Context& context, const TextFile& file) {
  auto job = std::make_unique<Job>(context.host.storage());
  const auto backup = plan_unpacking(*job, file);
  const auto ask = [&context, backup](const Result<>& unpacked) {
    if (!unpacked) return refuse_file(context, unpacked.error());
    const auto accept = [&context, backup] { return restore(context, std::move(*backup)); };
    return Go::open(std::make_unique<Question>(
        context, Phrase("Restore?"),
        context.tr(Phrase("The backup of {0} will be added to what you have here."),
                   context.host.local_time(backup->date)),
        std::vector<MenuItem>{{Phrase("Restore"), "import", accept}, cancel_item()}));
  };
  return run_job(context, Phrase("Reading the backup"), std::move(job), ask);
}

void warn_of_fragile_storage(Context& context) {
  if (!context.host.may_delete_files() || context.settings().knows_of_backups) return;
  context.change_settings([](Settings& settings) { settings.knows_of_backups = true; });
  context.notices.post({context.tr(Phrase("A browser may delete your progress.")),
                        context.tr(Phrase("To keep it safe, back it up in Settings.")),
                        /*is_good=*/true});
}

}  // namespace quartet
