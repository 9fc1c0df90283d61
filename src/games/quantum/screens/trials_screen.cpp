#include "games/quantum/screens/trials_screen.h"

#include <algorithm>

#include "games/quantum/model/game.h"
#include "games/quantum/model/medals.h"
#include "games/quantum/model/records.h"
#include "games/quantum/model/trial_titles.h"
#include "games/quantum/screens/frontend.h"
#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/figures.h"
#include "games/quantum/view/obstacles.h"
#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "shell/sharing/sending.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/medals.h"
#include "ui/second_tap.h"

namespace quartet::quantum {
namespace {

constexpr int trial_count = trials.size();
constexpr Action watch_action{"watch"};
constexpr int least_card_width = 116;
constexpr Size largest_card{168, 108};
constexpr int card_gap = 6;
constexpr Size preview_size{160, 72};

struct CardLayout {
  Rect preview;
  Rect name;
  Rect result;
};

// A card that is too low for its picture to lie over its result has them side by side.
CardLayout lay_out_card(Rect card) {
  constexpr int least_stacked_height = 56;
  const auto [name, rest] = rows_of(card.inset(4, 3), {13, the_rest});
  const Orientation orientation =
      rest.height >= least_stacked_height ? Orientation::down : Orientation::across;
  const Length result_width = orientation == Orientation::down ? the_rest : 86;
  const auto [preview, result] = line_up(rest, orientation, {Block{}, Block{result_width, 16}}, 1);
  return {preview, name, result};
}

// The cards fill either two rows or two columns, so that no row is left short.
Size cells_for(int width) {
  constexpr int half = trial_count / 2;
  return width + card_gap >= half * (least_card_width + card_gap) ? Size{half, 2} : Size{2, half};
}

// A stretch of the course, at a fifth of its size.
Canvas paint_preview(int trial) {
  constexpr int scale = 5;
  const int look = trial_of(trial).style;
  const World world = world_of(as<Rules>(trial_run(trial).simulation()).state());
  Canvas full({preview_size.width * scale, field_height});
  draw_backdrop(full, full.bounds(), look, 0, 0, 0);
  for (int index = 1; index <= 3; ++index) {
    const Point origin{(index - 2) * chunk_width + 200, 0};
    const Chunk& chunk = world(index);
    draw_obstacles(full, origin, chunk.obstacles, 0, sector_style(look));
    if (chunk.barrier) full.tint(chunk.barrier->moved(origin), ink::blue[2], 70);
    for (const Point mote : chunk.motes)
      full.fill(Rect::around(origin + to_px(mote), {scale, scale}), ink::yellow[1]);
  }
  Canvas preview(preview_size);
  for (int y = 0; y < preview_size.height; ++y) {
    for (int x = 0; x < preview_size.width; ++x) preview.plot({x, y}, full.at(Point{x, y} * scale));
  }
  return preview;
}

class TrialsScreen : public Screen {
 public:
  explicit TrialsScreen(Context& context)
      : Screen(context), cards_(context, std::vector<Rect>(trial_count)) {
    bindings_.push_back({watch_action, Phrase("Watch the replay"), {Key::tab}, {Button::x}});
    bindings_.push_back(share_binding());
    for (int trial = 1; trial <= trial_count; ++trial) previews_.push_back(paint_preview(trial));
    TrialsScreen::on_return();
    const auto untried = std::ranges::find_if(scores_, &HighScores::empty);
    cards_.select(static_cast<int>(untried - scores_.begin()) % trial_count);
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(watch_action) && best_time(selected()))
      return watch_stored(context(), quantum::frontend(), best_replay_file());
    if (event.presses(action::share) && best_time(selected()))
      return share_stored(context(), quantum::game(), best_replay_file());
    return cards_.on_action(event) ? race() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    return cards_.on_pointer(event) && second_tap_.chooses(selected(), context().device) ? race()
                                                                                         : Go{};
  }
  std::vector<Rect> targets() const override { return cards_.places(); }
  void on_return() override {
    scores_.clear();
    Storage& storage = context().host.storage();
    for (int trial = 1; trial <= trial_count; ++trial) {
      scores_.push_back(context().or_report(trial_board(trial).table.load(storage)));
      medals_[trial - 1] = best_medal(storage, trial);
    }
  }

  void lay_out() override {
    const Rect body = stage().body().inset(6, 4);
    const Size cells = cells_for(body.width);
    const int detail_width = std::min(body.width, 400);
    const auto [card_area, detail] =
        rows_of(body,
                {up_to(cells.height * (largest_card.height + card_gap)),
                 idea_height(detail_width - 16) + 38},
                4);
    detail_ = centred(detail, {detail_width});
    const Size card{
        std::min(largest_card.width, (card_area.width + card_gap) / cells.width - card_gap),
        std::min(largest_card.height, (card_area.height + card_gap) / cells.height - card_gap)};
    cards_.move_places(grid_places(card_area, trial_count, cells.width, card, card_gap));
    const int height = lay_out_card(cards_.place(0)).preview.height;
    fitted_previews_.clear();
    for (const Canvas& preview : previews_)
      fitted_previews_.push_back(
          resized(preview, {preview_size.width * height / preview_size.height, height}));
  }

  void draw(const Painter& painter) const override {
    draw_menu_scenery(painter.canvas, trial_of(selected()).style, age());
    draw_header(painter, painter.tr(Phrase("Trials")));
    for (int trial = 1; trial <= trial_count; ++trial) draw_card(painter, trial);
    draw_selection(painter, cards_.place(cards_.selected()).inset(-3));
    second_tap_.draw(painter, selected(), cards_.place(cards_.selected()).centre());
    draw_panel(painter, detail_);
    const auto [idea, par_times] = rows_of(detail_.inset(8, 6), {the_rest, 20}, 4);
    painter.fitted(idea, painter.tr(title_of_trial(selected()).idea));
    draw_par_times(painter, par_times, par_times_of(selected()), best_time(selected()),
                   format_trial_time);
    draw_footer(painter);
  }

  const Bindings& bindings() const override { return bindings_; }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Play")}, {action::back, Phrase("Back")}};
    if (best_time(selected()))
      prompts.insert(prompts.begin() + 1, {{watch_action, Phrase("Watch the replay")},
                                           {action::share, Phrase("Share")}});
    return prompts;
  }

 private:
  int selected() const { return cards_.selected() + 1; }
  std::optional<Ticks> best_time(int trial) const {
    const HighScores& scores = scores_[trial - 1];
    return scores.empty() ? std::nullopt : std::optional(scores.front().ticks);
  }

  int idea_height(int width) const {
    int height = 0;
    for (int trial = 1; trial <= trial_count; ++trial)
      height = std::max(height, paragraph_height(context().tr(title_of_trial(trial).idea),
                                                 Font::normal(), width));
    return height;
  }

  std::string best_replay_file() const {
    return trial_board(selected()).table.replay_file(scores_[selected() - 1].front());
  }

  Go race() {
    context().play_menu_sound("choose");
    return Go::open(frontend().play(context(), trial_run(selected())));
  }

  void draw_card(const Painter& painter, int trial) const {
    Canvas& canvas = painter.canvas;
    const Rect card = cards_.place(trial - 1);
    fill_rounded(canvas, card, ink::night[1]);
    draw_outline(canvas, card, ink::violet[2]);
    const CardLayout layout = lay_out_card(card);
    {
      const Canvas::Clip clip(canvas, layout.preview);
      canvas.draw_centred(fitted_previews_[trial - 1], layout.preview.centre());
    }
    painter.text(layout.name, fmt::format("{}. {}", trial, painter.tr(title_of_trial(trial).name)),
                 {Font::small(), style::text, Align::left});
    const std::optional<Ticks> time = best_time(trial);
    const Rect row = layout.result.inset(1, 0);
    for (int x = row.x + 5; const Medal medal : medals) {
      draw_medal(canvas, {x, row.centre().y}, medal, medals_[trial - 1] >= medal);
      x += 14;
    }
    if (time)
      painter.text(row, format_trial_time(*time), {.color = ink::white, .align = Align::right});
  }

  Chooser cards_;
  SecondTap second_tap_;
  Rect detail_;
  std::vector<Canvas> previews_;
  std::vector<Canvas> fitted_previews_;  // As high as the cards have room for.
  std::vector<HighScores> scores_;       // For each trial.
  std::array<std::optional<Medal>, trial_count> medals_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_trials_screen(Context& context) {
  return std::make_unique<TrialsScreen>(context);
}

Run trial_run(int number) { return Run(start<Rules>({default_seed, Mode::trial, number})); }

}  // namespace quartet::quantum
