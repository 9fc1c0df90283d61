#include "games/bricks/screens/game_over_dialog.h"

#include <string>
#include <utility>

#include "games/bricks/view/art.h"
#include "shell/game.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"
#include "ui/result_dialog.h"

namespace quartet::bricks {
namespace {

class GameOverDialog : public ResultDialog {
 public:
  GameOverDialog(Context& context, const Screen& game, const NewRecord& record, ScreenMaker again)
      : ResultDialog(context, game,
                     {.title = record.entry().won ? Phrase("Cleared!") : Phrase("Game over"),
                      .width = 200,
                      .content_height = 84,
                      .title_color = record.entry().won ? theme::good : ink::white},
                     {{Phrase("Again"), "restart",
                       [&context, &game, again = std::move(again)] {
                         return Go::replace(game, again(context));
                       }},
                      {Phrase("Watch the replay"), "film",
                       [this, &context] { return watch(context, record_.replay()); }},
                      {Phrase("Leave"), "leave", [&game] { return Go::close(game); }}}),
        record_(record) {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const Rect well = area.strip(0, 76);

    draw_well(painter.canvas, well);
    for (int index = 0; index < 2; ++index)
      draw_block(painter.canvas, {index == 0 ? well.x + 6 : well.right() - 20, well.y + 11},
                 1 + 7 * index);
    painter.text(well.strip(6, 24), std::to_string(record_.entry().score),
                 {.font = Font::heading(), .color = ink::white});
    painter.text(well.strip(36, 16), painter.tr(Phrase("Best: {0}"), record_.best_score()),
                 {.color = theme::accent});
    const bool is_record = record_.place() == 0 && record_.entry().score > 0;
    std::string remark = level_name(record_.entry().level, painter.tr);
    if (record_.practice()) remark = painter.tr(Phrase("Practice sets no record"));
    if (is_record) remark = painter.tr(Phrase("A new record!"));
    painter.text(well.strip(57, 12), remark,
                 {.font = Font::small(), .color = is_record ? theme::good : theme::quiet_text});
  }

  NewRecord record_;
};

}  // namespace

std::unique_ptr<Screen> make_game_over_dialog(Context& context, const Screen& game,
                                              const NewRecord& record, ScreenMaker again) {
  return std::make_unique<GameOverDialog>(context, game, record, std::move(again));
}

}  // namespace quartet::bricks
