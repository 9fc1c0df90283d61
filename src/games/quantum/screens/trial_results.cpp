#include "games/quantum/screens/trial_results.h"

#include <algorithm>
#include <utility>

#include "games/quantum/model/medals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/frontend.h"
#include "games/quantum/screens/trials_screen.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/causes.h"
#include "games/quantum/view/sounds.h"
#include "model/table_record.h"
#include "shell/play/play_screen.h"
#include "shell/replays/viewer.h"
#include "shell/scores/goal_news.h"
#include "shell/sharing/sending.h"
#include "ui/decor.h"
#include "ui/medals.h"
#include "ui/question.h"
#include "ui/result_dialog.h"

namespace quartet::quantum {
namespace {

constexpr int finished_width = 400;
constexpr int news_top = 118;

// What the dialog says of a run.
struct TrialReport {
  State state;
  ParTimes par_times;
  std::vector<Ticks> best_splits;  // The best other run's.
  std::optional<Phrase> verdict;   // On a finished run, or the cause of a wreck.
  bool is_ranked = false;
  GoalNews news;
};

class TrialDialog : public ResultDialog {
 public:
  TrialDialog(Context& context, PlayScreen& screen, TrialReport report, std::vector<MenuItem> items)
      : ResultDialog(context, screen, layout_for(report.state), std::move(items)),
        screen_(screen),
        report_(std::move(report)) {
    const Bindings& race = screen.bindings();
    bindings_.push_back(*std::ranges::find(race, restart_action, &Binding::action));
  }

  Go on_action(ActionEvent event) override {
    return event.presses(restart_action) ? screen_.restart() : ResultDialog::on_action(event);
  }
  const Bindings& bindings() const override { return bindings_; }

  void lay_out() override {
    // In a dialog that the stage makes narrower, the next goal takes a second line.
    const int news_height = stage().width < finished_width ? 40 : 28;
    if (report_.state.outcome == Outcome::won) set_content_height(news_top + news_height);
    ResultDialog::lay_out();
  }

 private:
  static Layout layout_for(const State& state) {
    if (state.outcome == Outcome::won) return {Phrase("Finished"), finished_width, 0, style::good};
    return {.title = Phrase("Wrecked"), .content_height = 20, .title_color = style::bad};
  }

  void draw_content(const Painter& painter, Rect area) const override {
    if (report_.state.outcome != Outcome::won) {
      if (report_.verdict)
        painter.text(area.strip(0, 14), painter.tr(*report_.verdict), {Font::small(), style::bad});
      return;
    }
    const Rect well = area.strip(0, 44);
    draw_well(painter.canvas, well);
    painter.text(well.strip(3, 24), format_trial_time(report_.state.tick),
                 {.font = Font::heading(), .color = ink::white});
    if (report_.verdict)
      painter.text(well.strip(28, 12), painter.tr(*report_.verdict),
                   {.font = Font::small(), .color = style::accent});
    draw_par_times(painter, area.strip(47, 18), report_.par_times,
                   report_.is_ranked ? std::optional(report_.state.tick) : std::nullopt,
                   format_trial_time);
    draw_splits(painter, area.strip(68, 36));
    painter.text(area.strip(105, 12), describe_daring(report_.state.daring, painter.tr),
                 {.font = Font::small(), .color = ink::yellow[1]});
    report_.news.draw(painter, area.strip(news_top, area.height - news_top - 1));
  }

  void draw_splits(const Painter& painter, Rect row) const {
    const std::vector<Ticks>& splits = report_.state.splits;
    const std::vector<Rect> cells =
        grid_places(row, split_count, split_count, {row.width / split_count, row.height}, 0);
    for (std::size_t index = 0; index < splits.size(); ++index) {
      painter.text(cells[index].strip(0, 12), fmt::format("{}/{}", index + 1, split_count),
                   {.font = Font::small(), .color = ink::steel[0]});
      painter.text(cells[index].strip(12, 12), format_trial_time(splits[index]),
                   {.font = Font::small(), .color = style::quiet_text});
      if (index >= report_.best_splits.size()) continue;
      const Ticks gap = splits[index] - report_.best_splits[index];
      painter.text(cells[index].strip(24, 12), format_gap(gap),
                   {.font = Font::small(), .color = color_of_gap(gap)});
    }
  }

  PlayScreen& screen_;
  TrialReport report_;
  Bindings bindings_ = menu_bindings();
};

std::optional<Phrase> verdict_on(const TableRecord& record) {
  if (record.practice()) return Phrase("Practice is not ranked");
  if (record.is_unsaved()) return Phrase("Not saved yet");
  return record.is_best() ? std::optional(Phrase("A new record!")) : std::nullopt;
}

std::vector<Ticks> other_best_splits(Storage& storage, const TableRecord& record, int trial) {
  for (const HighScore& entry : record.scores()) {
    if (entry.run != record.entry().run) return splits_of(trial_replay(storage, trial, entry));
  }
  return {};
}

std::vector<MenuItem> trial_items(Context& context, PlayScreen& play, const TableRecord& record,
                                  int trial) {
  const bool is_won = record.entry().won;
  std::vector<MenuItem> items{
      {Phrase("Play again"), "restart", [&play] { return play.restart(); }}};
  if (is_won && trial < last_level_of(Mode::trial)) {
    items.push_back({Phrase("Next trial"), "play", [&context, &play, trial] {
                       return Go::replace(play, frontend().play(context, trial_run(trial + 1)));
                     }});
  }
  if (is_won) items.push_back(share_item(context, play.game(), record.replay()));
  items.push_back(watch_item(context, frontend(), record.replay()));
  items.push_back(leave_item(play));
  return items;
}

}  // namespace

Go show_trial_results(Context& context, PlayScreen& play) {
  const State& state = as<Rules>(play.run().simulation()).state();
  const auto record = play.record<TableRecord>();
  const bool is_won = record->entry().won;
  const bool is_ranked = is_won && !record->practice();
  const ParTimes par_times = par_times_of(state.trial, play.run().simulation().version());
  if (is_ranked && record->is_best() && par_times.medal_for(state.tick))
    context.mixer.play(sounds()["medal"]);
  TrialReport report{
      state, par_times, other_best_splits(context.host.storage(), *record, state.trial),
      is_won ? verdict_on(*record) : cause_of_crash(as<Rules>(play.run().simulation()).events()),
      is_ranked};
  if (is_won) report.news = GoalNews::take(context, play.game(), play.run().simulation());
  return Go::open(std::make_unique<TrialDialog>(context, play, std::move(report),
                                                trial_items(context, play, *record, state.trial)));
}

}  // namespace quartet::quantum
