#include "games/supaplex/screens/results.h"

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/screens/ending.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/art.h"
#include "store/replays.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::supaplex {
namespace {

const Setup& setup_of(const Run& run) { return as<Rules>(run.simulation()).setup(); }

std::string electron_count(const Run& run) {
  const State& state = as<Rules>(run.simulation()).state();
  return fmt::format("{}/{}", state.collected, state.needed);
}

MenuItem retry_item(PlayScreen& game) {
  return {Phrase("Try again"), "restart", [&game] {
            game.restart();
            return Go::back_to(game);
          }};
}

MenuItem leave_item(const Screen& game) {
  return {Phrase("Leave"), "leave", [&game] { return Go::close(game); }};
}

std::vector<MenuItem> win_items(Context& context, PlayScreen& game) {
  std::vector<MenuItem> items;
  const RunFlags flags = game.run().flags().for_restart();
  // Taking over a level's solution must not be a way through the campaign.
  if (flags.origin == Origin::taken_over) return {retry_item(game), leave_item(game)};
  if (const Level* next = level_after(setup_of(game.run()))) {
    items.push_back({Phrase("Next level"), "step_on", [&context, &game, next, flags] {
                       return Go::replace(
                           game, make_level_screen(context, Run(start<Rules>(next->setup), flags)));
                     }});
  } else if (setup_of(game.run()).name == campaign().back().setup.name) {
    items.push_back({Phrase("Continue"), "play",
                     [&context, &game] { return Go::replace(game, make_ending(context)); }});
  }
  items.push_back(retry_item(game));
  items.push_back(leave_item(game));
  return items;
}

void draw_result(const Painter& painter, Rect area, std::string_view pose, std::string_view figure,
                 std::string_view remark) {
  const Rect well = area.strip(0, 54);
  const Tileset& tiles = Tileset::large();
  draw_well(painter.canvas, well);
  painter.canvas.draw_centred(tiles.sheet[pose][0], {well.x + 26, well.centre().y});
  painter.canvas.draw_centred(tiles.electron[1], {well.right() - 26, well.centre().y});
  painter.text(well.strip(6, 24), figure, {.font = Font::heading(), .color = ink::white});
  painter.text(well.strip(34, 12).inset(42, 0), remark,
               {.font = Font::small(), .color = style::accent});
}

class WinDialog : public ResultDialog {
 public:
  WinDialog(Context& context, PlayScreen& game, const Progress& before)
      : ResultDialog(context, game,
                     {.title = Phrase("Level complete!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::good},
                     win_items(context, game)),
        time_(game.run().status().ticks),
        flags_(game.run().flags()),
        best_before_(before.win_with(setup_of(game.run()), help_in(flags_),
                                     game.run().simulation().version())) {}

 private:
  std::string remark(const Translator& tr) const {
    if (flags_.began_as_practice() || flags_.slowed) return tr(Phrase("Practice is not ranked"));
    if (best_before_ && time_ >= best_before_->best_ticks)
      return tr(Phrase("Best time: {0}"), format_duration(best_before_->best_ticks));
    if (flags_.rewound) return tr(Phrase("Your best with rewind"));
    return tr(best_before_ ? Phrase("A new best time!") : Phrase("Your first win here"));
  }

  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_cheer", format_duration(time_), remark(painter.tr));
  }

  Ticks time_;
  RunFlags flags_;
  std::optional<Progress::Win> best_before_;
};

class LossDialog : public ResultDialog {
 public:
  LossDialog(Context& context, PlayScreen& game)
      : ResultDialog(context, game,
                     {.title = Phrase("Kaboom!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::bad},
                     {retry_item(game),
                      {Phrase("Rewind"), "rewind", [&game] { return game.offer_rewind(); }},
                      {Phrase("Load game"), "folder",
                       [&context, &game] { return Go::open(make_load_menu(context, &game)); }},
                      leave_item(game)}),
        count_(electron_count(game.run())),
        time_(game.run().status().ticks) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_afraid", count_, format_duration(time_));
  }

  std::string count_;
  Ticks time_;
};

}  // namespace

void CampaignResults::record(Context& context, const Run& run, const Replay& replay) {
  if (replay.result.outcome != Outcome::won || replay.flags.began_as_practice()) return;
  Storage& storage = context.host.storage();
  const auto lock = storage.lock();
  const Result<Progress> stored = load_progress(storage);
  // Progress that could not be read just now may well be intact, and must not be overwritten.
  if (!context.check(stored) && stored.error().kind != ErrorKind::invalid) return;
  Progress progress = progress_before_ = stored.value_or(Progress{});
  const Progress::Win win{setup_of(run).name, replay.result.ticks, help_in(replay.flags),
                          replay.rules};
  if (!progress.add(win) || !context.check(save_progress(storage, progress, win.rules))) return;
  if (win.help != Help::slowing) context.check(store_replay(storage, win.replay_file(), replay));
}

Go CampaignResults::show(Context& context, PlayScreen& screen) {
  if (screen.run().status().outcome != Outcome::won)
    return Go::open(std::make_unique<LossDialog>(context, screen));
  return Go::open(std::make_unique<WinDialog>(context, screen, progress_before_));
}

}  // namespace quartet::supaplex
