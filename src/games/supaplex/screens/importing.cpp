#include "games/supaplex/screens/importing.h"

#include <algorithm>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/demos.h"
#include "games/supaplex/files/importer.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/levels/classic_writing.h"
#include "games/supaplex/levels/level_key.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/model/demo_list.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/demos_menu.h"
#include "games/supaplex/screens/frontend.h"
#include "text/unicode.h"
#include "ui/file_picker.h"
#include "ui/progress_dialog.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

class ImportSummary : public Dialog {
 public:
  ImportSummary(Context& context, const ImportReport& report, const Result<>& ending)
      : Dialog(context,
               {.title = ending ? Phrase("Imported") : Phrase("Partly imported"), .width = 300},
               {{Phrase("Done"), "check", [this] { return Go::close(*this); }}}) {
    const std::initializer_list<std::pair<Phrase, std::size_t>> all{
        {Phrase("New packs"), report.packs},
        {Phrase("New levels"), report.levels},
        {Phrase("New demos"), report.demos},
        {Phrase("Levels you had won"), report.wins},
        {Phrase("Other files, passed over"), report.passed_over},
        {Phrase("Files with errors"), report.problems.size()}};
    std::ranges::copy_if(all, std::back_inserter(counts_),
                         [](const auto& each) { return each.second > 0; });

    const Translator& tr = context.tr;
    if (!ending) {
      remark_ = printable(tr(ending.error()));
    } else if (!report.problems.empty()) {
      remark_ = printable(tr(report.problems.front()));
    } else if (report.packs + report.levels + report.demos + report.wins == 0) {
      remark_ = tr(Phrase("You had all of this already."));
    }
    set_content_height(line_height * static_cast<int>(counts_.size()) + (remark_.empty() ? 6 : 44));
  }

  std::vector<Prompt> prompts() const override {
    return is_for_touch() ? std::vector<Prompt>() : Dialog::prompts();
  }

 private:
  static constexpr int line_height = 18;  // px

  void draw_content(const Painter& painter, Rect area) const override {
    int top = 0;
    for (const auto& [label, count] : counts_) {
      const auto [name, figure] =
          columns_of(area.strip(top, line_height).inset(4, 0), {the_rest, 48});
      const std::string words = painter.tr(label);
      painter.text(name, words, {font_to_fit(words, name.width), style::text, Align::left});
      painter.text(figure, std::to_string(count), {Font::normal(), style::accent, Align::right});
      top += line_height;
    }
    if (remark_.empty()) return;
    painter.fitted(area.strip(top + 2, 36), elided(remark_, Font::small(), area.width * 5 / 2),
                   {.font = Font::small(), .color = ink::blue[3]});
  }

  std::vector<std::pair<Phrase, std::size_t>> counts_;
  std::string remark_;
};

Go sum_up(Context& context, const ImportReport& report, const Result<>& ending) {
  if (report.has_found_any || !ending)
    return Go::open(std::make_unique<ImportSummary>(context, report, ending));
  return refuse_file(context, report.problems.empty()
                                  ? fail("no level or demo was found there").value()
                                  : report.problems.front());
}

// The original was often shared by a family, and nobody should get another's wins.
Go ask_whose_wins(Context& context, const ImportReport& report) {
  constexpr std::size_t most_players_offered = 6;
  std::multimap<int, MenuItem, std::greater<>> by_wins;
  for (const auto& [name, wins] : report.players) {
    const auto take = [&context, taken = wins, sum = std::make_shared<ImportReport>(report)] {
      auto job = std::make_unique<Job>(context.host.storage());
      plan_taking_wins(*job, context.host.storage(), taken, sum);
      return run_job(
          context, Phrase("Importing"), std::move(job),
          [&context, sum](const Result<>& ending) { return sum_up(context, *sum, ending); });
    };
    by_wins.emplace(count_of(wins), MenuItem{.label = Phrase("Import"),
                                             .choose = take,
                                             .text = context.tr(Phrase("{0}: {1} won"),
                                                                printable(name), count_of(wins))});
  }

  std::vector<MenuItem> answers;
  for (const auto& each : by_wins) {
    if (answers.size() < most_players_offered) answers.push_back(each.second);
  }
  answers.push_back(
      {Phrase("None of them"), "", [&context, report] { return sum_up(context, report, {}); }});
  return Go::open(std::make_unique<Question>(
      context, Phrase("Which player are you?"),
      context.tr(Phrase("The levels that you won in the original will be marked as won.")),
      std::move(answers)));
}

Go watch_new_demo(Context& context, const TextFile& file, const Level& demo, const Level& level) {
  Storage& storage = context.host.storage();
  NewDemos demos;
  demos.add(demo, file);
  if (!context.check(demos.store(storage))) return {};
  context.notices.post({context.tr(Phrase("The demo has joined its level"))});
  Go go = show_solution(context, in_place_of(level, demo));
  go.opens_under = make_demos_menu(context, level);
  return go;
}

}  // namespace

Go import_files(Context& context, const LazyFiles& files,
                const std::function<void(const std::string&)>& show_pack) {
  auto job = std::make_unique<Job>(context.host.storage());
  const auto report = plan_import(*job, context.host.storage(), files);
  return run_job(context, Phrase("Importing"), std::move(job),
                 [&context, report, show_pack](const Result<>& ending) {
                   show_pack(report->first_pack);
                   return ending && !report->players.empty() ? ask_whose_wins(context, *report)
                                                             : sum_up(context, *report, ending);
                 });
}

std::optional<Go> open_demo_file(Context& context, const TextFile& dropped) {
  Storage& storage = context.host.storage();
  const auto file = is_old_demo(dropped) ? complete_old_demo(storage, dropped) : dropped;
  if (!file) return refuse_file(context, file.error());
  const auto set = is_level_data(*file) ? read_levels(*file).value_or(LevelSet{}) : LevelSet{};
  if (set.levels.size() != 1 || set.levels.front().solution.empty()) return std::nullopt;

  const Level& demo = set.levels.front();
  const auto home = std::make_shared<std::optional<Level>>();
  auto job = std::make_unique<Job>(storage);
  plan_visiting_packs(
      *job, storage,
      [home, key = level_key(demo), own_id = hash_of_bytes(file->bytes)](const Pack& pack) {
        const auto found = std::ranges::find(pack.levels, key, level_key);
        if (!*home && found != pack.levels.end() && pack.id != own_id) *home = *found;
      });
  return run_job(context, Phrase("Importing"), std::move(job),
                 [&context, home, demo, file = *file](const Result<>& searched) {
                   // The player may have stopped the search. A full disk must not keep a level from
                   // opening.
                   if (!searched && searched.error().kind == ErrorKind::invalid) return Go{};
                   if (const std::optional<Level>& level = *home)
                     return watch_new_demo(context, file, demo, *level);
                   return Go::open(
                       frontend().play(context, frontend().run_for(context, {.level_file = file})));
                 });
}

std::optional<Pack> keep_pack(Context& context, const TextFile& file) {
  auto pack = import_pack(context.host.storage(), file);
  if (pack) {
    const std::string remark =
        pack->spare_bytes == 0
            ? ""
            : context.tr(Phrase("Levels: {0}. Spare bytes after them, which are passed over: {1}."),
                         pack->levels.size(), pack->spare_bytes);
    context.notices.post({context.tr(Phrase("Kept in Level packs")), remark, /*is_good=*/true});
    return std::move(*pack);
  }
  if (pack.error().kind == ErrorKind::invalid) {
    refuse_file(context, pack.error());
  } else {
    context.report(pack.error());
  }
  return std::nullopt;
}

// The file is played as a pack, so that its wins count under any name and in any copy.
Run run_from_classic_file(Context& context, const TextFile& file,
                          const std::optional<TextFile>& companion, std::optional<int> number) {
  const Pack pack = must(pack_in(file, companion));
  const Progress progress = load_progress(context.host.storage(), pack.id).value_or(Progress{});
  const Level& level = number ? pack.levels[*number - 1] : first_not_won(pack.levels, progress);
  TextFile carried = file;
  if (is_old_demo(file)) carried.bytes = classic::write_sp(level).value_or("");
  if ((pack.levels.size() > 1 || file.bytes.size() > most_carried_bytes) &&
      keep_pack(context, carried))
    carried.bytes.clear();
  return Run(start_level(level), {}, {.level_file = std::move(carried)});
}

}  // namespace quartet::supaplex
