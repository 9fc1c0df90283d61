#include "shell/launcher/calendar.h"

#include <chrono>

#include "model/daily.h"
#include "shell/launcher/arcade.h"
#include "text/durations.h"
#include "text/words.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"

namespace quartet {
namespace {

constexpr Action earlier_action{"earlier"};
constexpr Action later_action{"later"};
constexpr int days_in_week = 7;
constexpr int days_on_page = 5 * days_in_week;

// Day 0 was a Thursday.
int sunday_after(int day) { return day + days_in_week - 1 - (day + 3) % days_in_week; }

// The day of the month. The first of a page or of a month adds which month it is.
std::string label_of(int day, bool begins_page, const Translator& tr) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  const auto number = static_cast<unsigned>(date.day());
  if (number > 1 && !begins_page) return std::to_string(number);
  const std::string months = tr(Phrase("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"));
  return fmt::format("{} {}", number,
                     split_words(months).at(static_cast<unsigned>(date.month()) - 1));
}

class Calendar : public Screen {
 public:
  Calendar(Context& context, Diary diary, int day, std::function<void(int)> choose)
      : Screen(context),
        diary_(std::move(diary)),
        choose_(std::move(choose)),
        chooser_(context, std::vector<Rect>(days_on_page)),
        today_(today(context.host)),
        first_(sunday_after(today_) + 1 - days_on_page) {
    while (first_ > day) first_ -= days_on_page;
    chooser_.select(std::min(day - first_, days_on_page - 1));
    bindings_.push_back({earlier_action, Phrase("Earlier"), {Key::q}, {Button::left_shoulder}});
    bindings_.push_back({later_action, Phrase("Later"), {Key::e}, {Button::right_shoulder}});
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(earlier_action) && first_ > 0) turn_page(-1);
    if (event.presses(later_action) && has_later_page()) turn_page(1);
    // Left and Right go on into the week before or after.
    if (event.action == action::left || event.action == action::right) {
      const int next = chooser_.selected() + (event.action == action::left ? -1 : 1);
      if (event.phase != ActionEvent::Phase::released)
        chooser_.select(std::clamp(next, 0, days_on_page - 1));
      return {};
    }
    return chooser_.on_action(event) ? choose() : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    return chooser_.on_pointer(event) ? choose() : Go{};
  }
  std::vector<Rect> targets() const override { return chooser_.places(); }

  void lay_out() override {
    const auto [weekdays, days] =
        rows_of(centred(stage().body(), {up_to(560), up_to(360)}), {16, the_rest});
    weekdays_ = weekdays;
    chooser_.move_places(
        grid_places(days, days_on_page, days_in_week,
                    {days.width / days_in_week, days.height * days_in_week / days_on_page}, 0));
  }

  void draw(const Painter& painter) const override {
    draw_hall(painter.canvas);
    draw_header(painter, format_day(first_ + chooser_.selected()));
    draw_footer(painter);
    const std::string names = painter.tr(Phrase("Mo Tu We Th Fr Sa Su"));
    for (int column = 0; const std::string_view name : split_words(names)) {
      const Rect cell = chooser_.place(column++);
      painter.text({cell.x, weekdays_.y, cell.width, weekdays_.height}, name,
                   {.font = Font::small()});
    }
    for (int index = 0; index < days_on_page; ++index)
      draw_day(painter, chooser_.place(index).inset(2), first_ + index);
    draw_selection(painter, chooser_.place(chooser_.selected()));
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{earlier_action, Phrase("Earlier")}};
    if (has_later_page()) prompts.push_back({later_action, Phrase("Later")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

  const Bindings& bindings() const override { return bindings_; }
  Traits traits() const override { return {.is_animated = false}; }

 private:
  bool has_later_page() const { return first_ + days_on_page <= today_; }
  bool is_open(int day) const { return day >= 0 && day <= today_; }

  void turn_page(int way) {
    context().play_menu_sound("adjust");
    first_ += way * days_on_page;
  }

  Go choose() {
    const int day = first_ + chooser_.selected();
    context().play_menu_sound(is_open(day) ? "choose" : "refuse");
    if (!is_open(day)) return {};
    choose_(day);
    return Go::close(*this);
  }

  void draw_day(const Painter& painter, Rect cell, int day) const {
    const bool was_played = !diary_.tries_on(day).empty();
    if (was_played) draw_casing(painter.canvas, cell, painter.theme, 1);
    if (!was_played) draw_well(painter.canvas, cell);
    Color color = is_open(day) ? style::text : ink::steel[0];
    const auto month_of = [](int some_day) { return format_day(some_day).substr(0, 7); };
    if (is_open(day) && month_of(day) != month_of(first_ + chooser_.selected()))
      color = style::quiet_text;
    if (day == today_) color = style::accent;
    const auto [number, result] = rows_of(cell, {14, 16});
    painter.text(number, label_of(day, day == first_, painter.tr), {Font::small(), color});
    if (!was_played) return;
    const std::string stars = std::to_string(diary_.stars_on(day));
    const auto [sign, count] = columns_of(result, {15, text_width(stars, Font::normal())});
    painter.canvas.draw_centred(shell_sprite("star")[0], sign.centre());
    painter.text(count, stars, {.color = ink::white});
  }

  Diary diary_;
  std::function<void(int)> choose_;
  Chooser chooser_;
  int today_;
  int first_;  // The page's first day, a Monday.
  Rect weekdays_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_calendar(Context& context, Diary diary, int day,
                                      std::function<void(int day)> choose) {
  return std::make_unique<Calendar>(context, std::move(diary), day, std::move(choose));
}

}  // namespace quartet
