#include "shell/launcher/daily_screen.h"

#include <algorithm>
#include <map>

#include "model/daily.h"
#include "model/run_names.h"
#include "shell/launcher/arcade.h"
#include "shell/launcher/calendar.h"
#include "shell/launcher/event_card.h"
#include "shell/launcher/friends_screen.h"
#include "shell/scores/event_board.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/layout.h"
#include "ui/medals.h"

namespace quartet {
namespace {

constexpr Action calendar_action{"calendar"};
constexpr Action friends_action{"friends"};

class DailyScreen : public Screen {
 public:
  DailyScreen(Context& context, Frontends frontends, int day)
      : Screen(context),
        chooser_(context, std::vector<Rect>(frontends.size())),
        today_(today(context.host)),
        day_(std::min(day, today_)) {
    for (const Frontend* frontend : frontends)
      tiles_.push_back({{frontend, frontend->attract_mode()}});
    bindings_.push_back(share_binding());
    bindings_.push_back({calendar_action, Phrase("Calendar"), {Key::tab}, {Button::x}});
    bindings_.push_back({friends_action, Phrase("Friends"), {Key::f}, {Button::y}});
    bindings_.push_back({action::paste, Phrase("Paste"), {Key::v}, {Button::left_shoulder}});
    DailyScreen::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back) && day_ == today_) return go_back();
    if (event.presses(action::back)) {
      context().play_menu_sound("back");
      day_ = today_;
      on_return();
    }
    if (event.presses(action::share) && has_played()) return share_day(context(), day_);
    if (event.presses(action::paste)) return paste_code(context());
    if (event.presses(calendar_action))
      return open(make_calendar(context(), league_.own, day_, [this](int day) { day_ = day; }));
    if (event.presses(friends_action)) return open(make_friends_screen(context()));
    return chooser_.on_action(event) ? open_card() : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? open_card() : Go{};
  }
  std::vector<Rect> targets() const override { return chooser_.places(); }

  void on_return() override {
    const std::size_t tries_before = league_.own.tries.size();
    league_ = League::load(context());
    for (Tile& tile : tiles_) {
      const Game& game = tile.cabinet.frontend->game;
      tile.twist = event_of(*start_event(game, day_))->twist;
      tile.played = league_.own.find(day_, game.id());
      tile.cabinet.has_autosave =
          unfinished_event(context().host.storage(), game, day_).has_value();
    }
    const auto next = std::ranges::find(tiles_, nullptr, &Tile::played);
    if (league_.own.tries.size() != tries_before && next != tiles_.end())
      chooser_.select(static_cast<int>(next - tiles_.begin()));

    standings_ = league_.standings(day_, context().games);
    days_won_.clear();
    for (const Diary& each : league_.friends)
      days_won_[&each] = days_against(context(), league_, each);
  }

  void lay_out() override {
    const auto [summary, rest] = rows_of(stage().body().inset(4, 1), {20, up_to(720)});
    const auto [events, table] =
        flow(rest, {{{312, 420}, {200, 440}}, {{280, 380}, {110, 280}}}, 4);
    summary_ = summary;
    table_ = table.inset(3);
    chooser_.move_places(grid_places(events, static_cast<int>(tiles_.size()), 2,
                                     {events.width / 2, events.height / 2}, 0));
  }

  Go tick() override {
    for (const Tile& tile : tiles_) tile.cabinet.attract_mode->tick();
    if (const int now = today(context().host); now != today_) {
      day_ = today_ = now;
      on_return();
    }
    return {};
  }

  void draw(const Painter& painter) const override {
    if (!painter.has_last_frame) {
      draw_hall(painter.canvas);
      draw_header(painter, painter.tr(Phrase("Daily quartet")));
      draw_footer(painter);
      painter.fitted(summary_, summary(painter.tr));
      draw_standings(painter);
    }
    for (int index = 0; index < chooser_.count(); ++index)
      draw_tile(painter, chooser_.place(index), tiles_[index], index == chooser_.selected());
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (!is_for_touch()) prompts.push_back({action::confirm, Phrase("Choose")});
    if (has_played()) prompts.push_back({action::share, Phrase("Share")});
    prompts.push_back({action::paste, Phrase("Paste")});
    prompts.push_back({calendar_action, Phrase("Calendar")});
    prompts.push_back({friends_action, Phrase("Friends")});
    prompts.push_back({action::back, day_ == today_ ? Phrase("Back") : Phrase("Today")});
    return prompts;
  }

  const Bindings& bindings() const override { return bindings_; }
  Traits traits() const override { return {.is_preview = true, .place = daily_place}; }

 private:
  struct Tile {
    Cabinet cabinet;
    Phrase twist = Phrase("Daily");
    const DailyTry* played = nullptr;
  };

  bool has_played() const { return !league_.own.tries_on(day_).empty(); }

  Go open(std::unique_ptr<Screen> screen) {
    context().play_menu_sound("choose");
    return Go::open(std::move(screen));
  }

  Go open_card() {
    return open(make_event_card(context(), *tiles_[chooser_.selected()].cabinet.frontend, day_));
  }

  std::string summary(const Translator& tr) const {
    return fmt::format("{} · {}", format_day(day_),
                       day_ == today_ ? tr(Phrase("Streak: {0}"), streak_of(league_.own, day_))
                                      : tr(Phrase("A past day, for practice")));
  }

  // A low tile does without its screen.
  void draw_tile(const Painter& painter, Rect place, const Tile& tile, bool selected) const {
    const Frontend& frontend = *tile.cabinet.frontend;
    const Rect front = place.inset(4);
    const auto [marquee, monitor, base] = rows_of(front, {marquee_height, the_rest, 38});
    draw_casing(painter.canvas, front.inset(3, 0), frontend.theme, 1);
    draw_marquee(painter, marquee, frontend, selected, age());
    const bool has_monitor = monitor.height >= 44;
    if (has_monitor) draw_monitor(painter, monitor.inset(11, 6), tile.cabinet);

    const Rect plate = base.strip(0, 34).inset(7, 0);
    draw_well(painter.canvas, plate);
    painter.text(plate.strip(2, 14), painter.tr(tile.twist), {Font::small(), ink::white});
    const Rect line = plate.strip(17, 14).inset(2, 0);
    if (tile.played != nullptr) {
      const std::string result = event_headline(tile.played->result, frontend.game, painter.tr);
      const int width = text_width(result, Font::small());
      const auto [stars, figure] = columns_of(line, {44, width <= line.width - 48 ? width : 0}, 4);
      draw_star_row(painter, stars.centre(), tile.played->stars, most_stars);
      if (!figure.empty()) painter.text(figure, result, {Font::small(), style::accent});
    } else {
      const Phrase offer = day_ == today_ ? Phrase("Play") : Phrase("Practise");
      painter.text(line, painter.tr(tile.cabinet.has_autosave ? Phrase("Continue") : offer),
                   {Font::small(), style::good});
    }
    if (selected) draw_selection(painter, place);
  }

  void draw_standings(const Painter& painter) const {
    constexpr int row_height = 20;
    const Translator& tr = painter.tr;
    const Rect inside = table_.inset(8, 5);
    const auto cells_of = [](Rect row) { return columns_of(row, {the_rest, 56, 84}); };
    draw_panel(painter, table_);
    const auto [who, stars, days] = cells_of(inside.strip(0, 14));
    painter.text(stars, tr(Phrase("Stars")), {Font::small(), style::quiet_text});
    int top = 16;
    if (!league_.friends.empty())
      painter.text(days, tr(Phrase("Days won")), {Font::small(), style::quiet_text});

    bool has_stripe = false;
    for (const auto& [each, rank] :
         places_shown(league_, standings_, (inside.height - top) / row_height)) {
      const Diary& member = *each;
      const Rect row = inside.strip(std::exchange(top, top + row_height), row_height);
      const auto [name, total, won] = cells_of(row);
      const Color color = &member == &league_.own ? style::accent : style::text;
      has_stripe = !has_stripe;
      if (has_stripe) draw_stripe(painter, row.inset(-4, 0));
      painter.text(name,
                   elided(fmt::format("{}. {}", rank, name_in(league_, member, tr)), Font::normal(),
                          name.width),
                   {.color = color, .align = Align::left});
      painter.text(total, total_of(member), {.color = color});
      if (each != &league_.own) painter.text(won, days_won_.at(each), {Font::small(), color});
    }
    constexpr int explanation_height = 64;
    if (league_.friends.empty() || inside.height - top >= explanation_height)
      painter.fitted(inside.strip(top, inside.height - top), tr(explanation()),
                     {.color = style::quiet_text});
  }

  Phrase explanation() const {
    if (league_.friends.empty() || league_.own.tries.empty())
      return Phrase(
          "Four short events, the same for everyone. Share your day, and open a friend's link to "
          "see theirs here.");
    return Phrase("Most stars wins the day. A tie goes to whoever did better in more events.");
  }

  // A question mark says that some of the stars are only claimed.
  std::string total_of(const Diary& member) const {
    const std::vector<DailyTry> tries = member.tries_on(day_);
    if (tries.empty()) return "—";
    return fmt::format("{}/{}{}", member.stars_on(day_), most_stars * tiles_.size(),
                       std::ranges::all_of(tries, &DailyTry::is_checked) ? "" : "?");
  }

  Chooser chooser_;
  int today_;
  int day_;  // The one on show.
  std::vector<Tile> tiles_;
  League league_;
  std::vector<League::Place> standings_;
  std::map<const Diary*, std::string> days_won_;  // Against each friend.
  Rect summary_;
  Rect table_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_daily_screen(Context& context, Frontends frontends) {
  return make_screen_of_day(context, frontends, today(context.host));
}

std::unique_ptr<Screen> make_screen_of_day(Context& context, Frontends frontends, int day) {
  return std::make_unique<DailyScreen>(context, frontends, day);
}

}  // namespace quartet
