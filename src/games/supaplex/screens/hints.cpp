#include "games/supaplex/screens/hints.h"

#include <algorithm>

#include "games/supaplex/screens/controls.h"
#include "gfx/shapes.h"
#include "ui/icons.h"
#include "ui/progress_dialog.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr int moves_in_a_hint = 6;
constexpr int stuck_ticks = 6 * ticks_per_second;
// A player who has had one hint probably wants the next.
constexpr int stuck_again_ticks = ticks_per_second / 2;

class HintDialog : public Dialog {
 public:
  HintDialog(Context& context, std::unique_ptr<HintSearch> search,
             std::function<Go(const HintSearch&)> then)
      : Dialog(context, {.title = Phrase("Looking for a way"), .width = 260, .content_height = 24},
               {{Phrase("Cancel"), "cross", [this] { return Go::close(*this); }}}),
        search_(std::move(search)),
        then_(std::move(then)) {}

  void on_frame(int /*subtick*/) override { is_done_ = work_on(*search_, context()); }
  Traits traits() const override { return {.is_overlay = true}; }

  /// Takes a frame's share of time. Returns whether the search is done.
  static bool work_on(HintSearch& search, const Context& context) {
    bool goes_on = true;
    context.work_for(std::chrono::milliseconds(13),
                     [&] { return goes_on = search.work(context.host.uptime()); });
    return !goes_on;
  }

 private:
  Go tick() override {
    if (!is_done_) return {};
    Go go = then_(*search_);
    if (go.returns_to == nullptr) go.closes = this;
    return go;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    draw_progress(painter, area.strip(4, 12).inset(4, 0), search_->percent_done());
  }

  std::unique_ptr<HintSearch> search_;
  std::function<Go(const HintSearch&)> then_;
  bool is_done_ = false;
};

// What the player is told when there is no hint for where the hero stands.
std::string bad_news_of(const HintSearch& search, const Run& run, const Translator& tr) {
  const std::optional<WinningLine>& line = search.line();
  if (!line) {
    return tr(search.is_lost() ? Phrase("Try again from the start.")
                               : Phrase("There may still be one."));
  }
  const Ticks second = run.simulation().rule_set().tick_rate;
  const Ticks seconds = (run.status().ticks - line->first_tick + second - 1) / second;
  const std::string rewind = tr(Phrase("Rewind {0} s, and the level can be won."), seconds);
  return search.is_lost() ? rewind : tr(Phrase("There may still be one.")) + ' ' + rewind;
}

}  // namespace

Hints::Hints(Session& session)
    : session_(session), pacer_(session.run().simulation().rule_set().tick_rate) {}

Go Hints::ask(Context& context, const Screen& game, std::vector<Level> solutions) {
  if (is_on_offer()) played_ = 0;
  if (is_playing()) return Go::back_to(game);

  const auto answer = [this, &context, &game](const HintSearch& search) {
    const auto take_line = [this, &game, line = search.line()] {
      if (line) session_.step_back_to(line->first_tick);
      if (line) show(*line);
      return Go::back_to(game);
    };
    const std::optional<WinningLine>& line = search.line();
    if (line && line->first_tick == session_.run().status().ticks) return take_line();

    std::vector<MenuItem> answers{
        session_.is_decided() ? cancel_item() : MenuItem{Phrase("Continue"), "play", [&game] {
                                                           return Go::back_to(game);
                                                         }}};
    if (line) answers.insert(answers.begin(), {Phrase("Rewind"), "rewind", take_line});
    return Go::open(std::make_unique<Question>(
        context, search.is_lost() ? Phrase("No way from here") : Phrase("No way found"),
        bad_news_of(search, session_.run(), context.tr), std::move(answers)));
  };

  auto search = std::make_unique<HintSearch>(session_.run(), std::move(solutions), line_);
  if (HintDialog::work_on(*search, context)) return answer(*search);
  return Go::open(std::make_unique<HintDialog>(context, std::move(search), answer));
}

void Hints::show(WinningLine line) {
  moves_.clear();
  shown_inputs_ = line.inputs.size();
  int count = 0;
  for (const WinningLine::Choice& move : moves_in(line, scene_of(session_.run().simulation()))) {
    if (count == moves_in_a_hint) {
      shown_inputs_ = move.input;
      break;
    }
    moves_.push_back(move);
    if (move.wish != Wish{}) ++count;
  }
  is_urgent_ = !allows_stops(session_.run().simulation().clone(), line, shown_inputs_);
  line_ = std::move(line);
  offered_at_ = session_.run().simulation().hash();
  hero_ = adapter_for(session_.run().simulation()).hero_cell(session_.run().simulation());
}

bool Hints::is_on_offer() const {
  return line_ && !moves_.empty() && !is_playing() && session_.in<phase::Waiting>() != nullptr &&
         session_.run().status().ticks == line_->first_tick &&
         session_.run().simulation().hash() == offered_at_;
}

bool Hints::looks_stuck() const {
  return still_ticks_ >= (line_ ? stuck_again_ticks : stuck_ticks);
}

void Hints::tick() {
  if (is_playing())
    pacer_.run_until(subticks_per_tick, full_speed, [this] { play_a_tick(); }, [] {});

  const Simulation& now = session_.run().simulation();
  const Point cell = adapter_for(now).hero_cell(now);
  ++still_ticks_;
  if (std::exchange(hero_, cell) == cell) return;
  still_ticks_ = 0;
  offered_at_.clear();
  // The moves that he has made go, and all of them if he has left the path.
  if (!moves_.empty())
    moves_.erase(moves_.begin(), std::ranges::find(moves_, cell, &WinningLine::Choice::cell));
}

// After the last input the next moves are on offer at once, as it may not be safe to stand still.
void Hints::play_a_tick() {
  if (!played_ || !line_) return;
  std::size_t next = *played_;
  const InputCode input = line_->inputs[next++];
  played_ = next < shown_inputs_ ? std::optional(next) : std::nullopt;
  const std::vector<InputCode>& inputs = line_->inputs;
  session_.step_with(input);
  if (is_playing()) return;

  auto rest = winning_line(session_.run().simulation().clone(), [&](const Simulation& /*now*/) {
    return next < inputs.size() ? std::optional(inputs[next++]) : std::nullopt;
  });
  if (rest) show(std::move(*rest));
}

std::string Hints::words(const Translator& tr) const {
  std::vector<std::string> names;
  names.reserve(moves_.size());
  for (const WinningLine::Choice& move : moves_)
    names.push_back(move.wish == Wish{} ? tr(Phrase("wait")) : name_of(move.wish, tr));
  return fmt::format("{}", fmt::join(names, " "));
}

// The later moves are drawn first, so that the next one is on top where the path doubles back.
void Hints::draw_path(Canvas& canvas, const View& view, Rect window) const {
  const Canvas::Clip clip(canvas, window);
  const auto next =
      std::ranges::find_if(moves_, [](const auto& move) { return move.wish.way.has_value(); });
  for (auto move = moves_.end(); move != moves_.begin();) {
    const std::optional<Direction> way = (--move)->wish.way;
    if (!way) continue;
    const Rect place = view.place_of(next_to(move->cell, *way), window);
    fill_disc(canvas, place.centre(), std::min(9, place.width / 2 + 1), ink::black);
    const Color color = move == next ? ink::white : style::accent;
    draw_icon(canvas, place, icon_of(*way), move->wish.snaps ? ink::pink[3] : color);
  }
}

}  // namespace quartet::supaplex
