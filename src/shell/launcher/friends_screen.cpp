#include "shell/launcher/friends_screen.h"

#include "model/daily.h"
#include "shell/launcher/arcade.h"
#include "shell/scores/event_board.h"
#include "shell/sharing/sending.h"
#include "store/diaries.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/layout.h"
#include "ui/question.h"
#include "ui/scroll_list.h"

namespace quartet {
namespace {

constexpr Action name_action{"name"};

class FriendsScreen : public Screen {
 public:
  explicit FriendsScreen(Context& context) : Screen(context), list_(context) {
    bindings_.push_back({name_action, Phrase("Your name"), {Key::n}, {Button::x}});
    FriendsScreen::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(name_action)) return ask_for_name(context());
    return list_.on_action(event) ? ask_to_remove() : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    return list_.on_pointer(event) ? ask_to_remove() : Go{};
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(wheel->notches);
    return std::nullopt;
  }

  std::vector<Rect> targets() const override { return list_.targets(); }

  void on_return() override {
    league_ = League::load(context());
    std::ranges::sort(league_.friends, {}, &Diary::name);
    list_.set_count(static_cast<int>(league_.friends.size()));
  }

  void lay_out() override { list_.move_to(centred(stage().body().inset(6), {up_to(420)}), 36); }

  void draw(const Painter& painter) const override {
    const Translator& tr = painter.tr;
    draw_hall(painter.canvas);
    draw_header(painter, tr(Phrase("Friends")));
    draw_footer(painter);
    if (league_.friends.empty()) {
      painter.fitted(stage().body().inset(20), tr(Phrase("Open a friend's link to add them.")));
      return;
    }
    list_.draw(painter, [&](Rect row, int index) {
      const Diary& member = league_.friends[index];
      const auto [words, bin] = columns_of(row, {the_rest, 20});
      const auto [heading, details] = rows_of(words, {17, 13});
      const auto [name, seen] = columns_of(heading, {the_rest, 72});
      painter.text(name, elided(name_in(league_, member, tr), Font::normal(), name.width),
                   {.align = Align::left});
      painter.text(details,
                   tr(Phrase("Days won")) + ": " + days_against(context(), league_, member),
                   {Font::small(), style::quiet_text, Align::left});
      if (!member.tries.empty())
        painter.text(seen, format_day(member.tries.back().day), {Font::small(), style::quiet_text});
      draw_icon(painter.canvas, bin, "bin", style::quiet_text);
    });
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{name_action, Phrase("Your name")}, {action::back, Phrase("Back")}};
    if (!is_for_touch() && !league_.friends.empty())
      prompts.insert(prompts.begin(), {action::confirm, Phrase("Delete")});
    return prompts;
  }

  const Bindings& bindings() const override { return bindings_; }
  Traits traits() const override { return {.is_animated = false}; }

 private:
  Go ask_to_remove() {
    const Diary& member = league_.friends[list_.selected()];
    const auto remove = [this, id = member.id] {
      remove_friend(context().host.storage(), id);
      return Go{};
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Delete?"),
        context().tr(Phrase("{0} and their results will leave your standings."),
                     name_in(league_, member, context().tr)),
        std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", remove}}));
  }

  League league_;
  ScrollList list_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::string days_against(Context& context, const League& league, const Diary& other) {
  const int day = today(context.host);
  return context.tr(Phrase("{0} · you {1}"), days_won(other, league.own, day, context.games),
                    days_won(league.own, other, day, context.games));
}

std::unique_ptr<Screen> make_friends_screen(Context& context) {
  return std::make_unique<FriendsScreen>(context);
}

}  // namespace quartet
