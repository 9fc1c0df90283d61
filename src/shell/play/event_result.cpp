#include "shell/play/event_result.h"

#include "model/daily.h"
#include "model/run_names.h"
#include "shell/replays/viewer.h"
#include "shell/scores/event_board.h"
#include "shell/sharing/sending.h"
#include "ui/layout.h"
#include "ui/medals.h"
#include "ui/question.h"
#include "ui/result_dialog.h"

namespace quartet {
namespace {

constexpr int own_result_height = 64;

const DailyEvent& event_in(const PlayScreen& play) { return *event_of(play.run().simulation()); }

Phrase title_for(const Status& result) {
  if (result.outcome == Outcome::won) return Phrase("Well done!");
  return result.ticks >= event_time_limit ? Phrase("Time is up") : Phrase("Game over");
}

std::vector<MenuItem> event_items(Context& context, PlayScreen& play, const League& league) {
  const MenuItem again{is_first_try(play.run()) ? Phrase("Practise") : Phrase("Play again"),
                       "restart", [&play] { return play.restart(); }};
  const MenuItem watch =
      watch_item(context, play.frontend(), play.run().replay(context.host.now()));
  if (!is_first_try(play.run())) return {again, watch, leave_item(play)};

  const MenuItem done{Phrase("Done"), "check", [&play] { return Go::close(play); }};
  const int day = event_in(play).day;
  if (league.own.tries_on(day).size() < context.games.size()) return {done, again, watch};
  return {{Phrase("Share the day"), "share", [&context, day] { return share_day(context, day); }},
          done,
          again};
}

class EventResult : public ResultDialog {
 public:
  EventResult(Context& context, PlayScreen& play, const League& league)
      : ResultDialog(
            context, play,
            {.title = title_for(play.run().status()),
             .width = 300,
             .title_color = play.run().status().outcome == Outcome::won ? style::good : ink::white},
            event_items(context, play, league)),
        play_(play),
        board_(play.game(), event_in(play), league, context.tr) {
    set_content_height(own_result_height + board_.height());
    const Status result = play.run().status();
    if (result.outcome == Outcome::lost && result.ticks < event_time_limit)
      cause_ = play.frontend().cause_of_loss(play.run());
  }

 private:
  Phrase standing() const {
    const auto record = play_.record<TryRecord>();
    if (!record || !record->counts()) return Phrase("Practice is not ranked");
    return record->is_unsaved() ? Phrase("Not saved yet") : Phrase("This was the try that counts");
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const Status result = play_.run().status();
    const Game& game = play_.game();
    constexpr int stars_width = 48;
    const std::string figure = event_headline(result, game, painter.tr);
    const Font& font = font_to_fit(figure, area.width - stars_width, Font::heading());
    const auto [sign, words] =
        columns_of(area.strip(0, 30), {stars_width, text_width(figure, font)}, 6);
    draw_star_row(painter, sign.centre(), stars_for(result, event_in(play_), game.event_ranking),
                  most_stars);
    painter.text(words, figure, {font, ink::white});
    if (cause_) painter.text(area.strip(32, 12), painter.tr(*cause_), {Font::small(), style::bad});
    painter.text(area.strip(46, 12), painter.tr(standing()), {Font::small(), ink::blue[3]});
    board_.draw(painter, area.strip(own_result_height, board_.height()));
  }

  const PlayScreen& play_;
  EventBoard board_;
  std::optional<Phrase> cause_;
};

}  // namespace

std::unique_ptr<Screen> make_event_result(Context& context, PlayScreen& play) {
  return std::make_unique<EventResult>(context, play, League::load(context));
}

}  // namespace quartet
