#include "games/supaplex/screens/level_menu.h"

#include <algorithm>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/progress.h"
#include "games/supaplex/screens/card_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/view/field_view.h"
#include "games/supaplex/view/lessons.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/thumbnail.h"
#include "text/durations.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int level_columns = 7;
constexpr Size level_card{84, 74};
constexpr Size level_picture{74, 50};
constexpr Rect level_cards = theme::body.strip(12, level_card.height);
constexpr Rect details = theme::body.strip(98, 188).middle({534, 188});
constexpr Rect preview{details.x + 10, details.y + 10, 252, 168};
constexpr Rect description{preview.right() + 14, preview.y, 246, preview.height};

class LevelMenu : public CardMenu {
 public:
  explicit LevelMenu(Context& context)
      : CardMenu(context, Phrase("Choose a level"),
                 grid_places(level_cards, static_cast<int>(campaign().size()), level_columns,
                             level_card, 6)) {
    for (const Level& level : campaign()) {
      thumbnails_.push_back(make_thumbnail(Grid::of(level.setup.rows), level_picture));
    }
    read_progress();
  }

  void on_return() override { read_progress(); }

  Go tick() override {
    field_.tick();
    return CardMenu::tick();
  }

  void draw(const Painter& painter) const override {
    CardMenu::draw(painter);
    const Setup& level = campaign()[selected()].setup;
    draw_panel(painter.canvas, details);
    draw_well(painter.canvas, preview.inset(-1));
    painter.text(description.strip(0, 24), level_label(level, painter.tr),
                 {Font::heading(), theme::accent, Align::left, ink::copper[1]});
    if (progress_.is_open(level)) {
      field_.draw(painter.canvas, preview, Rules::start(level));
      describe(painter, level);
    } else {
      painter.text(preview, "?", {.font = Font::heading(), .color = ink::steel[1]});
      painter.paragraph(description.strip(32, 48),
                        painter.tr(Phrase("Win level {0} to open it."), level.level - 1),
                        {.color = theme::quiet_text, .align = Align::left});
    }
  }

  std::vector<Prompt> prompts() const override {
    return {{action::confirm, Phrase("Play")}, {action::back, Phrase("Back")}};
  }

 private:
  // When there is news, the selection goes to the first level that is still to be won.
  void read_progress() {
    const int won_before = progress_.levels_won();
    progress_ = context().or_report(load_progress(context().host.storage()));
    const auto unwon = std::ranges::find_if(
        campaign(), [&](const Level& level) { return !progress_.best_time(level.setup); });
    if (progress_.levels_won() != won_before && unwon != campaign().end())
      select(unwon->setup.level - 1);
  }

  void describe(const Painter& painter, const Setup& level) const {
    painter.text(description.strip(30, 16), title_in(level, painter.tr.language()),
                 {.color = ink::white, .align = Align::left});
    if (const auto lesson = lesson_of(level)) {
      painter.paragraph(description.strip(56, 48), painter.tr(*lesson),
                        {Font::small(), theme::quiet_text, Align::left});
    }
    const auto fact = [&](int top, const Sprite& icon, const std::string& words, Color color) {
      const Rect line = description.strip(top, 16);
      painter.canvas.draw_centred(icon, {line.x + 7, line.centre().y});
      painter.text({line.x + 22, line.y, line.width - 22, line.height}, words,
                   {.color = color, .align = Align::left});
    };
    fact(124, Tileset::small().electron[time() / 12],
         painter.tr(Phrase("Electrons: {0}"), level.needed), theme::text);
    if (const auto best = progress_.best_time(level)) {
      fact(146, sign("won"), painter.tr(Phrase("Best time: {0}"), format_duration(*best)),
           theme::good);
    }
  }

  void draw_card(const Painter& painter, Rect place, int index) const override {
    const Setup& level = campaign()[index].setup;
    const bool open = progress_.is_open(level);
    const Rect picture = place.strip(5, level_picture.height).middle(level_picture);
    painter.canvas.fill(picture, ink::black);
    if (open) {
      painter.canvas.draw_centred(thumbnails_[index], picture.centre());
    } else {
      painter.text(picture, "?", {.font = Font::heading(), .color = ink::steel[1]});
    }
    const Rect caption = place.strip(57, 12).inset(7, 0);
    painter.text(caption, std::to_string(level.level),
                 {Font::small(), open ? theme::accent : ink::steel[1], Align::left});
    if (const auto best = progress_.best_time(level)) {
      painter.canvas.draw(sign("won"), caption.corner() + Point{14, 1});
      painter.text(caption, format_duration(*best), {Font::small(), theme::good, Align::right});
    }
  }

  Go choose(int index) override {
    const Setup& level = campaign()[index].setup;
    if (!progress_.is_open(level)) return refuse();
    context().play_menu_sound("choose");
    return Go::open(make_level_screen(context(), Run<Rules>(level)));
  }

  Progress progress_;
  std::vector<Canvas> thumbnails_;
  FieldView field_{Tileset::small()};
};

}  // namespace

std::unique_ptr<Screen> make_level_menu(Context& context) {
  return std::make_unique<LevelMenu>(context);
}

}  // namespace quartet::supaplex
