#include "games/supaplex/screens/results.h"

#include <algorithm>

#include "games/supaplex/files/packs.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/model/level_record.h"
#include "games/supaplex/model/par_times.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/ending.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/art.h"
#include "shell/scores/goal_news.h"
#include "shell/sharing/sending.h"
#include "store/replays.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/medals.h"
#include "ui/question.h"
#include "ui/result_dialog.h"

namespace quartet::supaplex {
namespace {

Setup setup_in(const Run& run) { return level_of(run.simulation()).setup; }

std::string electron_count(const Run& run) {
  const Scene scene = scene_of(run.simulation());
  return fmt::format("{}/{}", scene.collected, scene.needed);
}

std::string duration_in(const Run& run, Ticks ticks) {
  return format_duration(ticks, run.simulation().rule_set().tick_rate);
}

// Returns nullopt after the last level, and for a level that is in no pack or campaign.
std::optional<Level> level_after(Storage& storage, const Setup& setup) {
  const std::vector<Level> levels =
      load_pack(storage, pack_id_of(setup.name)).value_or(Pack{}).levels;
  const auto found = std::ranges::find_if(
      levels, [&](const Level& level) { return level.setup.name == setup.name; });
  return levels.end() - found > 1 ? std::optional(found[1]) : std::nullopt;
}

MenuItem retry_item(PlayScreen& game) {
  const bool is_taken_over = game.run().flags().origin == Origin::taken_over;
  return {is_taken_over ? Phrase("Practise again") : Phrase("Play again"), "restart",
          [&game] { return game.restart(); }};
}

std::vector<MenuItem> win_items(Context& context, PlayScreen& game) {
  std::vector<MenuItem> items;
  const RunFlags flags = game.run().flags().for_restart();
  const Setup setup = setup_in(game.run());
  // Taking over a level's solution must not be a way through the campaign.
  const bool leads_on = flags.origin != Origin::taken_over;
  if (const auto next = level_after(context.host.storage(), setup); next && leads_on) {
    items.push_back({Phrase("Next level"), "step_on", [&context, &game, level = *next, flags] {
                       return Go::replace(game,
                                          frontend().play(context, Run(start_level(level), flags)));
                     }});
  } else if (leads_on && setup.name == campaign().back().setup.name) {
    items.push_back({Phrase("Continue"), "play",
                     [&context, &game] { return Go::replace(game, make_ending(context)); }});
  }
  items.push_back(retry_item(game));
  items.push_back(share_item(context, supaplex::game(), game.run().replay(context.host.now())));
  if (is_classic(game.run().simulation()) && game.run().inputs()) {
    items.push_back({Phrase("Export as a demo"), "export", [&context, &game] {
                       export_run_as_demo(context, game.run());
                       return Go{};
                     }});
  }
  if (auto keep = dynamic_cast<LevelScreen&>(game).keep_item()) items.push_back(std::move(*keep));
  items.push_back(leave_item(game));
  return items;
}

void draw_result(const Painter& painter, Rect area, std::string_view pose, std::string_view figure,
                 std::string_view remark) {
  const Rect well = area.strip(0, 54);
  const Tileset& tiles = Tileset::large();
  draw_well(painter.canvas, well);
  const Rect pictures = well.inset(26, 0);
  painter.canvas.draw_centred(tiles.sheet[pose][0], {pictures.x, pictures.centre().y});
  painter.canvas.draw_centred(tiles.electron[1], {pictures.right(), pictures.centre().y});
  painter.text(well.strip(6, 24), figure, {.font = Font::heading(), .color = ink::white});
  painter.text(well.strip(34, 12).inset(42, 0), remark,
               {.font = Font::small(), .color = style::accent});
}

std::optional<Ticks> best_demo_frames(PlayScreen& game) {
  const TimedDemo* best = dynamic_cast<LevelScreen&>(game).best_demo();
  return best != nullptr ? std::optional(best->result.ticks) : std::nullopt;
}

class WinDialog : public ResultDialog {
 public:
  WinDialog(Context& context, PlayScreen& game, std::shared_ptr<const LevelRecord> record)
      : ResultDialog(context, game,
                     {.title = Phrase("Level complete!"),
                      .width = 300,
                      .content_height =
                          par_times_of(setup_in(game.run())) || best_demo_frames(game) ? 122 : 102,
                      .title_color = style::good},
                     win_items(context, game)),
        run_(game.run()),
        time_(game.run().status().ticks),
        flags_(game.run().flags()),
        best_before_(record->progress_before().win_with(setup_in(game.run()), help_in(flags_))),
        par_(par_times_of(setup_in(game.run()))),
        best_demo_(best_demo_frames(game)),
        news_(GoalNews::take(context, game.game(), game.run().simulation())),
        record_(std::move(record)) {}

 private:
  std::string remark(const Translator& tr) const {
    if (flags_.began_as_practice() || flags_.slowed) return tr(Phrase("Practice is not ranked"));
    if (record_->is_unsaved()) return tr(Phrase("Not saved yet"));
    if (best_before_ && time_ >= best_before_->best_ticks) {
      return tr(flags_.assisted ? Phrase("Best with help: {0}") : Phrase("Best time: {0}"),
                duration_in(run_, best_before_->best_ticks));
    }
    if (flags_.assisted)
      return tr(par_ ? Phrase("With help, so no medal") : Phrase("Your best with help"));
    if (best_before_) return tr(Phrase("A new best time!"));
    const bool has_won = record_->progress_before().is_won(setup_in(run_));
    return tr(has_won ? Phrase("First win without help") : Phrase("Your first win here"));
  }

  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_cheer", duration_in(run_, time_), remark(painter.tr));
    if (flags_.assisted)
      draw_icon(painter.canvas, area.strip(6, 24).middle({12, 24}).moved({56, 0}), "assisted",
                ink::blue[3]);
    if (par_)
      draw_par_times(painter, area.strip(59, 18), *par_,
                     flags_.sets_record() ? std::optional(time_) : std::nullopt,
                     [this](Ticks ticks) { return duration_in(run_, ticks); });
    if (best_demo_ && !par_) {
      painter.text(
          area.strip(59, 18),
          painter.tr(Phrase("Frames: {0}. Best demo: {1} ({2})"), time_, *best_demo_,
                     fmt::format("{:+}", time_ - *best_demo_)),
          {.font = Font::small(), .color = time_ <= *best_demo_ ? style::good : style::text});
    }
    news_.draw(painter, area.strip(area.height - 42, 40));
  }

  const Run& run_;
  Ticks time_;
  RunFlags flags_;
  std::optional<Progress::Win> best_before_;
  std::optional<ParTimes> par_;
  std::optional<Ticks> best_demo_;
  GoalNews news_;
  std::shared_ptr<const LevelRecord> record_;
};

std::vector<MenuItem> loss_items(Context& context, PlayScreen& game) {
  return {retry_item(game),
          {Phrase("Rewind"), "rewind", [&game] { return game.offer_rewind(); }},
          {Phrase("Hint"), "solve",
           [&game] { return dynamic_cast<LevelScreen&>(game).ask_for_hint(); }},
          {Phrase("Load game"), "folder",
           [&context, &game] { return Go::open(make_load_menu(context, &game)); }},
          leave_item(game)};
}

class LossDialog : public ResultDialog {
 public:
  LossDialog(Context& context, PlayScreen& game)
      : ResultDialog(context, game,
                     {.title = Phrase("Kaboom!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::bad},
                     loss_items(context, game)),
        game_(game),
        count_(electron_count(game.run())),
        time_(duration_in(game.run(), game.run().status().ticks)) {
    for (const Action action : {quick_load_action, hint_action})
      bindings_.push_back(Controls::binding_of(action));
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(hint_action)) return dynamic_cast<LevelScreen&>(game_).ask_for_hint();
    return event.presses(quick_load_action) ? quick_load(context(), game_)
                                            : ResultDialog::on_action(event);
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_afraid", count_, time_);
  }

  PlayScreen& game_;
  Bindings bindings_ = menu_bindings();
  std::string count_;
  std::string time_;
};

}  // namespace

Go show_level_results(Context& context, PlayScreen& play) {
  if (play.run().status().outcome != Outcome::won)
    return Go::open(std::make_unique<LossDialog>(context, play));
  return Go::open(std::make_unique<WinDialog>(context, play, play.record<LevelRecord>()));
}

}  // namespace quartet::supaplex
