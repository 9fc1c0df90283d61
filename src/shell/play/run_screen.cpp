#include "shell/play/run_screen.h"

#include <algorithm>
#include <chrono>

#include "shell/play/pause_menu.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"
#include "ui/question.h"

namespace quartet {
namespace {

// With a slow disk, a kill must still lose under ten seconds.
constexpr int keeping_period_ticks = 5 * ticks_per_second;

}  // namespace

RunScreen::RunScreen(Context& context, std::unique_ptr<LiveRun> run)
    : Screen(context), run_(std::move(run)), autosaver_(context.host.storage()) {
  if (run_->status().ticks > 0 && run_->status().outcome == Outcome::playing) wait_for_key();
}

Go RunScreen::on_action(ActionEvent event) {
  if (event.presses(action::pause) && !finished_) return pause();
  if (event.action == action::rewind) return on_rewind_key(event);
  if (event.is_press()) on_any_key();
  run_->steer(event);
  return {};
}

Go RunScreen::on_pointer(PointerEvent event) {
  if (context().device != Device::touch) mouse_ticks_ = 3 * ticks_per_second;
  if (event.phase == PointerEvent::Phase::pressed) on_any_key();
  return {};
}

void RunScreen::on_any_key() {
  stop_waiting();
  finale_.skipped = decided();
}

Go RunScreen::on_interrupt() {
  if (waited_ticks_ || decided()) {
    keep();
    return {};
  }
  return pause();
}

void RunScreen::on_close() {
  if (decided()) {
    finish();
  } else {
    keep();
  }
}

Go RunScreen::pause() {
  context().play_menu_sound("pause");
  keep();
  std::vector<MenuItem> items = own_pause_items();
  items.insert(items.begin(), {{Phrase("Restart"), "restart", [this] { return ask_to_restart(); }},
                               {Phrase("Rewind"), "rewind", [this] { return offer_rewind(); }}});
  return Go::open(make_pause_menu(context(), *this, items, [this] { return leave(); }));
}

// It stands next to "Resume", where a slip of the finger must not end a long run.
Go RunScreen::ask_to_restart() {
  constexpr int most_unasked_ticks = 15 * ticks_per_second;
  const auto begin_again = [this] {
    restart();
    return Go::back_to(*this);
  };
  if (!has_record_at_stake() || decided() || run_->status().ticks <= most_unasked_ticks)
    return begin_again();
  return Go::open(std::make_unique<Question>(
      context(), Phrase("Restart?"), context().tr(Phrase("This run ends, and sets no record.")),
      std::vector<MenuItem>{cancel_item(), {Phrase("Restart"), "restart", begin_again}}));
}

// A game's own menu does not show that there is a run to go on with.
Go RunScreen::leave() {
  if (has_anything_to_keep() && !decided() && !keeping_failed_)
    context().notices.post({context().tr(Phrase("Kept until your next game"))});
  return Go::close(*this);
}

void RunScreen::restart() {
  finish();
  run_->start_over();
  finished_ = false;
  finale_ = {};
  rewinding_ = {};
  stop_waiting();
}

Go RunScreen::tick() {
  count_down(mouse_ticks_);
  if (rewinding_.is_on()) {
    tick_rewind();
  } else if (waited_ticks_) {
    ++*waited_ticks_;
    animate();
    return {};
  } else if (is_due()) {
    if (run_->status().outcome == Outcome::playing) run_->step(context().mixer);
    animate();
    if (decided()) return tick_finale();
  }
  if (++unkept_ticks_ >= keeping_period_ticks) keep(Autosaver::WriteMode::in_background);
  return {};
}

bool RunScreen::is_due() {
  const int speed = context().settings().speed;
  if (speed < full_speed && !decided()) run_->flags().slowed = true;
  owed_percent_ += speed;
  if (owed_percent_ < full_speed) return false;
  owed_percent_ -= full_speed;
  return true;
}

// The record waits for the results, as the player may yet rewind. Till then the run is kept, so
// that even a kill loses no record.
Go RunScreen::tick_finale() {
  if (finale_.age_ticks++ == 0) keep(Autosaver::WriteMode::in_background);
  if (finale_.age_ticks < finale_ticks(finale_.skipped)) return {};
  finish();
  return open_results();
}

bool RunScreen::has_anything_to_keep() const {
  return !finished_ && is_worth_keeping() && (run_->status().ticks > 0 || run_->flags().rewound);
}

void RunScreen::keep(Autosaver::WriteMode mode) {
  unkept_ticks_ = 0;
  if (!has_anything_to_keep()) return;
  const Result<> kept = autosaver_.keep(save(), mode);
  if (!kept && !std::exchange(keeping_failed_, true)) context().report(kept.error());
}

void RunScreen::finish() {
  if (std::exchange(finished_, true)) return;
  const bool is_decided = decided();
  while (is_decided && run_->status().outcome == Outcome::playing) run_->step(context().mixer);
  const Replay replay = save().replay;
  if (is_decided) enter_record(replay);
  if (!is_worth_keeping()) return;
  const Result<> retired = autosaver_.retire(replay);
  if (!keeping_failed_) context().check(retired);
}

Go RunScreen::on_rewind_key(ActionEvent event) {
  if (event.phase == ActionEvent::Phase::released && rewinding_.let_go() && rewinds_freely()) {
    run_->forget_input();
    wait_for_key();
  }
  if (!event.is_press() || finished_) return {};
  return with_leave_to_rewind([this, asks = has_record_at_stake()] {
    // The question has let go of the key, so this much happens without it.
    constexpr int first_rewind_ticks = 2 * ticks_per_second;
    if (asks) {
      rewinding_.glide_to(std::max<Ticks>(0, run_->status().ticks - first_rewind_ticks));
    } else {
      rewinding_.hold();
    }
    return Go{};
  });
}

bool RunScreen::has_record_at_stake() const {
  return !rewinds_freely() && run_->flags().sets_record();
}

Go RunScreen::with_leave_to_rewind(const std::function<Go()>& rewind) {
  if (run_->status().ticks == 0) return {};
  if (!run_->has_inputs()) {
    context().notices.post({context().tr(Phrase("Too long to rewind"))});
    return {};
  }
  if (!has_record_at_stake()) return rewind();
  return Go::open(std::make_unique<Question>(
      context(), Phrase("Rewind?"),
      context().tr(Phrase("The run becomes practice, and sets no record.")),
      std::vector<MenuItem>{{Phrase("Rewind"), "rewind", rewind}, cancel_item()}));
}

Go RunScreen::offer_rewind() {
  const auto go_on_from = [this](Ticks tick) {
    rewinding_.jump_to(tick);
    finished_ = false;
    return Go::back_to(*this);
  };
  return with_leave_to_rewind([this, go_on_from] {
    return Go::open(
        make_rewinder(context(), run_->projector(context().host.now()), fits_narrow(), go_on_from));
  });
}

void RunScreen::tick_rewind() {
  const Ticks now = run_->status().ticks;
  // Only a run that has been resumed or loaded can have much of its history still to index.
  context().work_for(std::chrono::milliseconds(12), [this] { return run_->index(); });
  if (run_->indexed() < now) {
    context().notices.post(
        {context().tr(Phrase("Getting ready: {0}%"), 100 * run_->indexed() / now)});
    return;
  }
  const Rewinding::Step back = rewinding_.step_from(now);
  if (back.tick < now) {
    run_->go_back_to(back.tick);
    run_->flags().rewound = true;
    finale_ = {};
    if (back.clicks) context().play_menu_sound("rewind");
  }
  stop_waiting();
  if (back.arrives) wait_for_key();
}

void RunScreen::on_frame() {
  context().work_for(std::chrono::milliseconds(2), [this] { return run_->index(); });
}

void RunScreen::draw(const Painter& painter) const {
  run_->draw(painter);
  if (waited_ticks_) draw_invitation(painter);
}

std::vector<Prompt> RunScreen::prompts() const {
  if (mouse_ticks_ == 0 || decided()) return {};
  return {
      {action::pause, Phrase("Pause"), {stage.right() - 102, 30, 96, 18}, /*needs_backing=*/true}};
}

void RunScreen::draw_invitation(const Painter& painter) const {
  draw_key_request(painter, stage.strip(250, 20));
}

void RunScreen::draw_key_request(const Painter& painter, Rect strip) {
  const std::string words = painter.tr(painter.device == Device::touch ? Phrase("Touch to begin")
                                                                       : Phrase("Press any key"));
  const Rect banner = strip.middle({text_width(words, Font::small()) + 20, strip.height});
  draw_panel(painter, banner);
  painter.text(banner, words, {.font = Font::small(), .color = style::accent});
}

}  // namespace quartet
