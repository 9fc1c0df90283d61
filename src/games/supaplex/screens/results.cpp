#include "games/supaplex/screens/results.h"

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/screens/ending.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/art.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::supaplex {
namespace {

MenuItem retry_item(const Attempt& attempt) {
  return {Phrase("Try again"), "restart", [attempt] {
            attempt.restart();
            return Go::back_to(attempt.screen);
          }};
}

MenuItem leave_item(const Screen& game) {
  return {Phrase("Leave"), "leave", [&game] { return Go::close(game); }};
}

std::vector<MenuItem> win_items(Context& context, const Attempt& attempt) {
  std::vector<MenuItem> items;
  const Screen& game = attempt.screen;
  const RunFlags flags = attempt.run.flags().afresh();
  // Taking over a level's solution must not be a way through the campaign.
  if (flags.origin == Origin::taken_over) return {retry_item(attempt), leave_item(game)};
  if (const Level* next = level_after(attempt.run.setup())) {
    items.push_back({Phrase("Next level"), "step_on", [&context, &game, next, flags] {
                       return Go::replace(
                           game, make_level_screen(context, Run<Rules>(next->setup, flags)));
                     }});
  } else if (attempt.run.setup().name == campaign().back().setup.name) {
    items.push_back({Phrase("Continue"), "play",
                     [&context, &game] { return Go::replace(game, make_ending(context)); }});
  }
  items.push_back(retry_item(attempt));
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
  WinDialog(Context& context, const Attempt& attempt, const Progress& before)
      : ResultDialog(context, attempt.screen,
                     {.title = Phrase("Level complete!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::good},
                     win_items(context, attempt)),
        time_(attempt.run.state().tick),
        flags_(attempt.run.flags()),
        best_before_(before.win_with(attempt.run.setup(), help_in(flags_))) {}

 private:
  std::string remark(const Translator& tr) const {
    if (flags_.began_as_practice() || flags_.slowed) return tr(Phrase("Practice sets no record"));
    if (best_before_ && time_ >= best_before_->best_ticks)
      return tr(Phrase("Best time: {0}"), format_duration(best_before_->best_ticks));
    if (flags_.rewound) return tr(Phrase("Your best assisted time"));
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
  LossDialog(Context& context, const Attempt& attempt)
      : ResultDialog(context, attempt.screen,
                     {.title = Phrase("Kaboom!"),
                      .width = 260,
                      .content_height = 62,
                      .title_color = style::bad},
                     {retry_item(attempt),
                      {Phrase("Rewind"), "rewind", attempt.rewind},
                      {Phrase("Load game"), "folder",
                       [&context, &game = attempt.screen] {
                         return Go::open(make_load_menu(context, &game));
                       }},
                      leave_item(attempt.screen)}),
        count_(fmt::format("{}/{}", attempt.run.state().collected, attempt.run.state().needed)),
        time_(attempt.run.state().tick) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    draw_result(painter, area, "hero_afraid", count_, format_duration(time_));
  }

  std::string count_;
  Ticks time_;
};

}  // namespace

std::unique_ptr<Screen> make_win_dialog(Context& context, const Attempt& attempt,
                                        const Progress& before) {
  return std::make_unique<WinDialog>(context, attempt, before);
}

std::unique_ptr<Screen> make_loss_dialog(Context& context, const Attempt& attempt) {
  return std::make_unique<LossDialog>(context, attempt);
}

}  // namespace quartet::supaplex
