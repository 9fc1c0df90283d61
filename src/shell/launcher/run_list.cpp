#include "shell/launcher/run_list.h"

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "model/daily_event.h"
#include "model/fairness.h"
#include "model/run_names.h"
#include "shell/launcher/arcade.h"
#include "shell/play/play_screen.h"
#include "ui/decor.h"
#include "ui/icons.h"
#include "ui/question.h"
#include "ui/scroll_list.h"

namespace quartet {
namespace {

constexpr Action give_up_action{"give_up"};
constexpr Size picture_size{80, 45};

// The game's main menu, or a new run if it has none.
std::unique_ptr<Screen> start_afresh(Context& context, const Frontend& frontend) {
  return frontend.has_menu ? frontend.main_menu(context)
                           : frontend.play(context, frontend.run_for(context, {}));
}

bool is_normal(const Autosave& saved, const Game& game) {
  const Replay& replay = saved.save.replay;
  return replay.flags.origin == Origin::regular && is_ranked(replay, game);
}

// A game without a menu opens straight into play, and a special run that was never begun must not
// get in the way of that.
std::vector<Autosave> runs_to_offer(Context& context, const Frontend& frontend) {
  std::vector<Autosave> runs = unfinished_runs(context.host.storage(), frontend.game);
  std::erase_if(runs, [&](const Autosave& saved) {
    return !frontend.has_menu && !was_played(saved.save.replay) && !is_normal(saved, frontend.game);
  });
  return runs;
}

class RunList : public Screen {
 public:
  /// With `is_way_in`, a first row leads on to the main menu or a new game.
  RunList(Context& context, const Frontend& frontend, bool is_way_in)
      : Screen(context), frontend_(frontend), first_run_row_(is_way_in ? 1 : 0), list_(context) {
    bindings_.push_back({give_up_action, Phrase("Delete"), {Key::backspace}, {Button::x}});
    RunList::on_return();
    list_.select(first_run_row_);
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(give_up_action) && is_on_a_run()) return ask_to_give_up();
    return list_.on_action(event) ? choose() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    if (!list_.on_pointer(event)) return {};
    return is_on_a_run() && event.at.x >= bin_in(list_.rows()).x ? ask_to_give_up() : choose();
  }
  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(wheel->notches);
    return std::nullopt;
  }

  void on_return() override {
    context().retry_writes();  // A run whose last save failed must not be offered as it was before.
    runs_ = unfinished_runs(context().host.storage(), frontend_.game);
    cards_.clear();
    list_.set_count(first_run_row_ + static_cast<int>(runs_.size()));
    RunList::lay_out();
  }
  void lay_out() override {
    constexpr int row_height = 60;
    const int whole_list = (first_run_row_ + static_cast<int>(runs_.size())) * row_height + 12;
    list_.move_to(centred(stage().body().inset(0, 2), {up_to(480), up_to(whole_list)}), row_height);
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter,
                painter.tr(frontend_.game.full_name) + " · " + painter.tr(Phrase("Continue")));
    draw_footer(painter);
    list_.draw(painter, [&](Rect row, int index) {
      if (index < first_run_row_) {
        draw_way_on(painter, row);
      } else {
        draw_run(painter, row, index - first_run_row_);
      }
    });
  }

  Traits traits() const override { return {.theme = frontend_.theme}; }
  const Bindings& bindings() const override { return bindings_; }
  std::vector<Rect> targets() const override {
    std::vector<Rect> places = list_.targets();
    for (const Rect row : list_.targets()) {
      if (list_.index_at(row.centre()) >= first_run_row_) places.push_back(bin_in(row));
    }
    return places;
  }
  std::vector<Prompt> prompts() const override {
    if (!is_on_a_run()) return Screen::prompts();
    std::vector<Prompt> prompts{{action::confirm, Phrase("Continue")},
                                {action::back, Phrase("Back")}};
    if (!is_for_touch()) prompts.insert(prompts.begin() + 1, {give_up_action, Phrase("Delete")});
    return prompts;
  }

 private:
  // What is shown of a run. Only the runs in sight get one, as there may be hundreds.
  struct Card {
    RunName name;
    Sprite picture;
  };

  int selected_run() const { return list_.selected() - first_run_row_; }
  bool is_on_a_run() const { return selected_run() >= 0 && !runs_.empty(); }
  Rect bin_in(Rect row) const {
    const int width = stage().target(32);
    return {list_.rows().right() - width, row.y, width, row.height};
  }

  const Card& card_of(int index) const {
    if (const auto found = cards_.find(index); found != cards_.end()) return found->second;
    const Save& save = runs_[index].save;
    Card& card = cards_[index];
    card.name = name_of_run(frontend_.game, save.replay, save.purpose, context().host.storage(),
                            context().tr);
    if (const auto run = Run::load(save, frontend_.game.rule_sets))
      card.picture = picture_of(frontend_, run->simulation(), picture_size, context().tr);
    return card;
  }

  Go choose() {
    context().play_menu_sound("choose");
    auto screen = is_on_a_run() ? continue_run(context(), frontend_, runs_[selected_run()])
                                : start_afresh(context(), frontend_);
    if (screen == nullptr) return {};
    Go go = Go::replace(*this, std::move(screen));
    // Leaving a run leads to the game's menu, however the player came to the run.
    if (is_on_a_run() && first_run_row_ > 0) go.opens_under = frontend_.main_menu(context());
    return go;
  }

  Go ask_to_give_up() {
    const auto give_up_run = [this, saved = runs_[selected_run()]] {
      give_up(context(), frontend_.game, saved);
      if (runs_.size() > 1) return Go{};
      return first_run_row_ > 0 ? Go::replace(*this, start_afresh(context(), frontend_))
                                : Go::close(*this);
    };
    const RunName& name = card_of(selected_run()).name;
    const std::string heading = elided(name.heading() + " · " + name.group, Font::small(), 200) +
                                " · " +
                                duration_of(runs_[selected_run()].save.replay, frontend_.game);
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Delete the run?"),
        heading + ". " +
            context().tr(cost_of_giving_up(is_first_try(runs_[selected_run()].save.replay))),
        std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", give_up_run}}));
  }

  void draw_way_on(const Painter& painter, Rect row) const {
    const Rect icon{row.x, row.y, picture_size.width, row.height};
    draw_icon(painter.canvas, icon, frontend_.has_menu ? "list" : "play", style::accent);
    painter.text({icon.right() + 10, row.y, row.width - icon.width - 10, row.height},
                 painter.tr(frontend_.has_menu ? Phrase("Main menu") : Phrase("New game")),
                 {.color = style::accent, .align = Align::left});
  }

  void draw_run(const Painter& painter, Rect row, int index) const {
    const Replay& replay = runs_[index].save.replay;
    const Card& card = card_of(index);
    const Rect bin = bin_in(row);
    const auto [picture, words] =
        line_up({row.x - 4, row.y, bin.x - row.x + 8, row.height}, Orientation::across,
                {{picture_size.width, picture_size.height}, {}}, 6);
    const auto [heading, group, progress, date] = rows_of(words, {16, 12, 12, 12});
    draw_well(painter.canvas, picture);
    painter.canvas.draw(card.picture, picture.corner());
    draw_icon_button(painter, bin.middle({26, 26}), "bin", Phrase("Delete"));

    const auto write = [&](Rect line, const std::string& text, Color color, const Font& font) {
      painter.text(line, elided(text, font, line.width), {font, color, Align::left});
    };
    const Font& small = Font::small();
    write(heading, card.name.heading(), ink::white, font_to_fit(card.name.heading(), words.width));
    write(group, card.name.group, ink::blue[3], small);
    write(progress,
          fmt::format("{} · {} {}", duration_of(replay, frontend_.game),
                      painter.tr(Phrase("Score")), replay.result.score),
          style::accent, small);
    write(date, context().host.local_time(replay.date_to_show()), style::quiet_text, small);
  }

  const Frontend& frontend_;
  int first_run_row_;
  ScrollList list_;
  std::vector<Autosave> runs_;
  mutable std::map<int, Card> cards_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_run_list(Context& context, const Frontend& frontend) {
  return std::make_unique<RunList>(context, frontend, /*is_way_in=*/false);
}

std::unique_ptr<Screen> enter_game(Context& context, const Frontend& frontend) {
  context.retry_writes();
  const std::vector<Autosave> runs = runs_to_offer(context, frontend);
  if (!frontend.has_menu && runs.size() == 1 && is_normal(runs.front(), frontend.game)) {
    if (auto screen = continue_run(context, frontend, runs.front())) return screen;
  }
  if (runs.empty()) return start_afresh(context, frontend);
  return std::make_unique<RunList>(context, frontend, /*is_way_in=*/true);
}

bool offers_to_continue(Context& context, const Frontend& frontend) {
  // The first check is the quick one, as it stops at the first run.
  return has_unfinished_run(context.host.storage(), frontend.game) &&
         (frontend.has_menu || !runs_to_offer(context, frontend).empty());
}

}  // namespace quartet
