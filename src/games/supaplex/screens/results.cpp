#include "games/supaplex/screens/results.h"

#include <algorithm>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/game.h"
#include "games/supaplex/screens/ending.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/art.h"
#include "shell/launcher/continue_dialog.h"
#include "store/replays.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/result_dialog.h"

namespace quartet::supaplex {
namespace {

const Setup& setup_of(const Run& run) { return as<Rules>(run.simulation()).setup(); }

std::string electron_count(const Run& run) {
  const State& state = as<Rules>(run.simulation()).state();
  return fmt::format("{}/{}", state.collected, state.needed);
}

MenuItem retry_item(PlayScreen& game) {
  const bool is_taken_over = game.run().flags().origin == Origin::taken_over;
  return {is_taken_over ? Phrase("Practise again") : Phrase("Try again"), "restart", [&game] {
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
                       return Go::replace(game,
                                          start_or_continue(context, supaplex::game(),
                                                            Run(start<Rules>(next->setup), flags)));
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
  WinDialog(Context& context, PlayScreen& game, const Progress& before, const bool& is_unsaved)
      : ResultDialog(context, game,
                     {.title = Phrase("Level complete!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::good},
                     win_items(context, game)),
        time_(game.run().status().ticks),
        flags_(game.run().flags()),
        best_before_(before.win_with(setup_of(game.run()), help_in(flags_),
                                     game.run().simulation().version())),
        is_unsaved_(is_unsaved) {}

 private:
  std::string remark(const Translator& tr) const {
    if (flags_.began_as_practice() || flags_.slowed) return tr(Phrase("Practice is not ranked"));
    if (is_unsaved_) return tr(Phrase("Not saved yet"));
    if (best_before_ && time_ >= best_before_->best_ticks) {
      return tr(flags_.rewound ? Phrase("Best with rewind: {0}") : Phrase("Best time: {0}"),
                format_duration(best_before_->best_ticks));
    }
    if (flags_.rewound) return tr(Phrase("Your best with rewind"));
    return tr(best_before_ ? Phrase("A new best time!") : Phrase("Your first win here"));
  }

  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_cheer", format_duration(time_), remark(painter.tr));
    if (flags_.rewound)
      draw_icon(painter.canvas, area.strip(6, 24).middle({12, 24}).moved({56, 0}), "assisted",
                ink::blue[3]);
  }

  Ticks time_;
  RunFlags flags_;
  std::optional<Progress::Win> best_before_;
  const bool& is_unsaved_;  // It changes once a pending write succeeds.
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

CampaignResults::CampaignResults(const EndedRun& ended)
    : replay_(ended.replay),
      win_{setup_of(ended.run).name, replay_.result.ticks, help_in(replay_.flags), replay_.rules} {}

Result<> CampaignResults::store(Context& context) {
  if (replay_.result.outcome != Outcome::won || replay_.flags.began_as_practice()) return {};
  Storage& storage = context.host.storage();
  const auto lock = storage.lock();
  const Result<Progress> stored = load_progress(storage);
  // A damaged file is kept aside and replaced. One that just cannot be read may well be intact.
  is_unsaved_ = !stored && stored.error().kind != ErrorKind::invalid;
  if (is_unsaved_) return pass_on(stored);
  context.check(stored);
  Progress progress = stored.value_or(Progress{});
  if (!progress_before_) progress_before_ = progress;
  if (progress.add(win_)) {
    const Result<> saved = save_progress(storage, progress, win_.rules);
    is_unsaved_ = !saved;
    if (is_unsaved_) return saved;
  }
  if (win_.help == Help::slowing || std::ranges::count(progress.wins, win_) == 0) return {};
  // A win that only equals an older one leaves that one's replay alone.
  const auto old = load_replay(storage, win_.replay_file()).value_or(std::nullopt);
  return old && old->result.ticks == win_.best_ticks
             ? Result<>()
             : store_replay(storage, win_.replay_file(), replay_);
}

Go CampaignResults::show(Context& context, PlayScreen& screen) {
  if (screen.run().status().outcome != Outcome::won)
    return Go::open(std::make_unique<LossDialog>(context, screen));
  return Go::open(std::make_unique<WinDialog>(context, screen,
                                              progress_before_.value_or(Progress{}), is_unsaved_));
}

}  // namespace quartet::supaplex
