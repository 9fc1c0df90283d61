#include "games/quantum/screens/trial_results.h"

#include <algorithm>
#include <utility>

#include "games/quantum/model/medals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/trials_screen.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/sounds.h"
#include "shell/goals/standing.h"
#include "shell/play/play_screen.h"
#include "shell/replays/viewer.h"
#include "shell/scores/new_record.h"
#include "shell/sharing/sending.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::quantum {
namespace {

// What the dialog says of a run.
struct TrialReport {
  State state;
  std::vector<Ticks> best_splits;  // Of the best run but this one.
  std::optional<Phrase> verdict;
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
    if (!event.presses(restart_action)) return ResultDialog::on_action(event);
    screen_.restart();
    return Go::back_to(screen_);
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  static Layout layout_for(const State& state) {
    if (state.outcome == Outcome::won) return {Phrase("Finished"), 400, 146, style::good};
    return {.title = Phrase("Wrecked"), .title_color = style::bad};
  }

  void draw_content(const Painter& painter, Rect area) const override {
    if (area.empty()) return;
    const Rect well = area.strip(0, 44);
    draw_well(painter.canvas, well);
    painter.text(well.strip(3, 24), format_trial_time(report_.state.tick),
                 {.font = Font::heading(), .color = ink::white});
    if (report_.verdict)
      painter.text(well.strip(28, 12), painter.tr(*report_.verdict),
                   {.font = Font::small(), .color = style::accent});
    draw_par_times(painter, area.strip(47, 18), par_times_of(report_.state.trial),
                   report_.is_ranked ? std::optional(report_.state.tick) : std::nullopt,
                   format_trial_time);
    draw_splits(painter, area.strip(68, 36));
    // On the narrow stage the news needs this line too.
    if (!painter.is_narrow())
      painter.text(area.strip(105, 12), describe_daring(report_.state.daring, painter.tr),
                   {.font = Font::small(), .color = ink::yellow[1]});
    report_.news.draw(painter, painter.is_narrow() ? area.strip(105, 40) : area.strip(118, 27));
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

class TrialResults : public RunResults {
 public:
  explicit TrialResults(const EndedRun& ended)
      : state_(as<Rules>(ended.run.simulation()).state()),
        record_(trial_board(state_.trial), ended.replay, ended.id) {}

  Result<> store(Context& context) override {
    return is_won() ? record_.store(context) : Result<>();
  }

  Go show(Context& context, PlayScreen& screen) override {
    const bool is_ranked = is_won() && !record_.practice();
    if (is_ranked && record_.is_best() && medal_for(state_.tick, state_.trial))
      context.mixer.play(sounds()["medal"]);
    TrialReport report{state_, other_best_splits(context.host.storage()), verdict(), is_ranked};
    if (is_won()) report.news = GoalNews::take(context, screen.game(), screen.run().simulation());
    return Go::open(
        std::make_unique<TrialDialog>(context, screen, std::move(report), items(context, screen)));
  }

 private:
  bool is_won() const { return state_.outcome == Outcome::won; }

  std::optional<Phrase> verdict() const {
    if (record_.practice()) return Phrase("Practice is not ranked");
    if (record_.is_unsaved()) return Phrase("Not saved yet");
    return record_.is_best() ? std::optional(Phrase("A new record!")) : std::nullopt;
  }

  std::vector<Ticks> other_best_splits(Storage& storage) const {
    for (const HighScore& entry : record_.scores()) {
      if (entry.run != record_.entry().run)
        return splits_of(trial_replay(storage, state_.trial, entry));
    }
    return {};
  }

  std::vector<MenuItem> items(Context& context, PlayScreen& screen) const {
    std::vector<MenuItem> made{{Phrase("Try again"), "restart", [&screen] {
                                  screen.restart();
                                  return Go::back_to(screen);
                                }}};
    if (is_won() && state_.trial < last_level_of(Mode::trial)) {
      made.push_back({Phrase("Next trial"), "play", [&context, &screen, next = state_.trial + 1] {
                        return Go::replace(screen, screen.game().play(context, trial_run(next)));
                      }});
    }
    if (is_won()) made.push_back(share_item(context, record_.replay()));
    made.push_back({Phrase("Watch the replay"), "film",
                    [&context, replay = record_.replay()] { return watch(context, replay); }});
    made.push_back({Phrase("Leave"), "leave", [&screen] { return Go::close(screen); }});
    return made;
  }

  State state_;
  NewRecord record_;
};

}  // namespace

std::shared_ptr<RunResults> make_trial_results(const EndedRun& ended) {
  return std::make_shared<TrialResults>(ended);
}

}  // namespace quartet::quantum
