#include "shell/play/run_screen.h"

#include <algorithm>
#include <chrono>

#include "shell/play/pause_menu.h"
#include "shell/replays/transport.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"
#include "ui/question.h"

namespace quartet {
namespace {

// With a slow disk, a kill must still lose under ten seconds.
constexpr int keeping_period_ticks = 5 * ticks_per_second;

}  // namespace

Go RunScreen::on_action(ActionEvent event) {
  if (event.presses(action::pause) && !finished_) return pause();
  if (event.presses(action::rewind) && !finished_) {
    const bool asks = !rewinds_freely() && standing().sets_record();
    return with_leave_to_rewind([this, asks] {
      // The question has let go of the key, so this much happens without it.
      constexpr int first_rewind_ticks = 2 * ticks_per_second;
      if (asks) {
        errand_ = Errand{std::max<Ticks>(0, status().ticks - first_rewind_ticks)};
      } else {
        rewind_held_ticks_ = 0;
      }
      return Go{};
    });
  }
  if (event.action == action::rewind) {
    if (event.phase == ActionEvent::Phase::released &&
        std::exchange(rewind_held_ticks_, std::nullopt) && rewinds_freely()) {
      forget_input();
      wait_for_key();
    }
    return {};
  }
  if (event.is_press()) on_any_key();
  steer(event);
  return {};
}

Go RunScreen::on_pointer(PointerEvent event) {
  if (context().device != Device::touch) mouse_ticks_ = 3 * ticks_per_second;
  if (event.phase == PointerEvent::Phase::pressed) on_any_key();
  return {};
}

void RunScreen::on_any_key() {
  stop_waiting();
  finale_skipped_ = decided();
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
  items.insert(items.begin(), {Phrase("Rewind"), "rewind", [this] { return offer_rewind(); }});
  return Go::open(make_pause_menu(context(), *this, [this] { restart(); }, items));
}

void RunScreen::restart() {
  finish();
  start_over();
  finished_ = finale_skipped_ = false;
  finale_age_ticks_ = 0;
  errand_.reset();
  stop_waiting();
}

Go RunScreen::tick() {
  count_down(mouse_ticks_);
  if (rewind_held_ticks_ || errand_) {
    tick_rewind();
  } else if (waited_ticks_) {
    ++*waited_ticks_;
    animate();
    return {};
  } else if (is_due()) {
    if (status().outcome == Outcome::playing) step();
    animate();
    if (decided()) return tick_finale();
  }
  if (++unkept_ticks_ >= keeping_period_ticks) keep(RunKeeper::Haste::in_background);
  return {};
}

bool RunScreen::is_due() {
  const int speed = context().settings().speed;
  if (speed < full_speed && !decided()) standing().slowed = true;
  owed_percent_ += speed;
  if (owed_percent_ < full_speed) return false;
  owed_percent_ -= full_speed;
  return true;
}

// The record waits for the results, as the player may yet rewind. Till then the run is kept, so
// that even a kill loses no record.
Go RunScreen::tick_finale() {
  if (finale_age_ticks_++ == 0) keep(RunKeeper::Haste::in_background);
  if (finale_age_ticks_ < finale_ticks(finale_skipped_)) return {};
  finish();
  return open_results();
}

void RunScreen::keep(RunKeeper::Haste haste) {
  unkept_ticks_ = 0;
  if (finished_ || !is_worth_keeping() || (status().ticks == 0 && !standing().rewound)) return;
  const Result<> kept = keeper_.keep(save(), haste);
  if (!kept && !std::exchange(keeping_failed_, true)) context().report(kept.error());
}

void RunScreen::finish() {
  if (std::exchange(finished_, true)) return;
  const bool is_decided = decided();
  while (is_decided && status().outcome == Outcome::playing) step();
  const Replay replay = save().replay;
  if (is_decided) enter_record(replay);
  if (!is_worth_keeping()) return;
  const Result<> retired = keeper_.retire(replay);
  if (!keeping_failed_) context().check(retired);
}

Go RunScreen::with_leave_to_rewind(const std::function<Go()>& rewind) {
  if (status().ticks == 0) return {};
  if (!has_tape()) {
    context().notices.post({context().tr(Phrase("Too long to rewind"))});
    return {};
  }
  if (rewinds_freely() || !standing().sets_record()) return rewind();
  return Go::open(std::make_unique<Question>(
      context(), Phrase("Rewind?"),
      context().tr(Phrase("The run becomes practice, and sets no record.")),
      std::vector<MenuItem>{{Phrase("Rewind"), "rewind", rewind}, cancel_item()}));
}

Go RunScreen::offer_rewind() {
  const auto go_on_from = [this](Ticks tick) {
    errand_ = Errand{tick, /*at_once=*/true};
    finished_ = false;
    return Go::back_to(*this);
  };
  return with_leave_to_rewind([this, go_on_from] {
    return Go::open(make_rewinder(context(), projector(), fits_narrow(), go_on_from));
  });
}

void RunScreen::tick_rewind() {
  const Ticks now = status().ticks;
  // Only a run that has been resumed or loaded can have much of its history still to index.
  context().work_for(std::chrono::milliseconds(12), [this] { return index(); });
  if (indexed() < now) {
    context().notices.post({context().tr(Phrase("Getting ready: {0}%"), 100 * indexed() / now)});
    return;
  }
  Ticks wanted = std::max<Ticks>(0, now - rewind_stride(rewind_held_ticks_.value_or(0)));
  if (errand_) wanted = errand_->at_once ? errand_->tick : std::max(errand_->tick, now - 2);
  if (wanted < now) {
    go_back_to(wanted);
    standing().rewound = true;
    finale_age_ticks_ = 0;
    finale_skipped_ = false;
    if (rewind_held_ticks_.value_or(static_cast<int>(now / 2)) % 6 == 0)
      context().play_menu_sound("rewind");
  }
  if (rewind_held_ticks_) ++*rewind_held_ticks_;
  stop_waiting();
  if (!errand_ || wanted != errand_->tick) return;
  errand_.reset();
  wait_for_key();
}

void RunScreen::on_frame() {
  context().work_for(std::chrono::milliseconds(2), [this] { return index(); });
}

void RunScreen::draw(const Painter& painter) const {
  draw_run(painter);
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
  painter.text(banner, words, {.font = Font::small(), .color = theme::accent});
}

}  // namespace quartet
