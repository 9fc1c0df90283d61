// The part of `PlayScreen` that rewinds.

#include <algorithm>
#include <chrono>

#include "shell/play/play_screen.h"
#include "shell/replays/viewer.h"
#include "ui/question.h"

namespace quartet {

Go PlayScreen::on_rewind_key(ActionEvent event) {
  if (event.phase == ActionEvent::Phase::released && rewinding_.release() &&
      game_.rewinds_freely()) {
    controls_->reset();
    wait_for_key();
    autosave(Autosaver::WriteMode::in_background);
  }
  if (!event.is_press() || finished_) return {};
  return confirm_rewind([this, asks = has_record_at_stake()] {
    if (asks) {
      // The dialog swallowed the key's release, so rewind by a fixed amount.
      const Ticks two_seconds = Ticks{2} * run_.simulation().rule_set().tick_rate;
      rewinding_.glide_to(std::max<Ticks>(0, run_.status().ticks - two_seconds));
    } else {
      rewinding_.hold();
    }
    return Go{};
  });
}

bool PlayScreen::has_record_at_stake() const {
  return !game_.rewinds_freely() && run_.flags().sets_record();
}

Go PlayScreen::confirm_rewind(const std::function<Go()>& rewind) {
  if (run_.status().ticks == 0) return {};
  if (!run_.inputs()) {
    context().notices.post({context().tr(Phrase("Run too long to rewind"))});
    return {};
  }
  if (!has_record_at_stake()) return rewind();
  return Go::open(std::make_unique<Question>(
      context(), Phrase("Rewind?"),
      context().tr(is_decided() ? Phrase("Your result stands. Playing on from there is practice.")
                                : Phrase("This becomes a practice run and will not be ranked.")),
      std::vector<MenuItem>{{Phrase("Rewind"), "rewind", rewind}, cancel_item()}));
}

Go PlayScreen::offer_rewind() {
  const auto play_from = [this](Ticks tick) {
    rewinding_.jump_to(tick);
    return Go::back_to(*this);
  };
  return confirm_rewind([this, play_from] {
    return Go::open(
        make_viewer(context(), game_, ReplayCursor(run_, context().host.now()), play_from));
  });
}

void PlayScreen::tick_rewind() {
  const Ticks now = run_.status().ticks;
  // Only a run that has been resumed or loaded can have much of its history still to index.
  context().work_for(std::chrono::milliseconds(12), [this] { return run_.index(); });
  if (const Ticks indexed = run_.history().indexed(); indexed < now) {
    context().notices.post({context().tr(Phrase("Preparing rewind: {0}%"), 100 * indexed / now)});
    return;
  }
  const Rewinding::Step back = rewinding_.step_from(now);
  if (back.tick < now) {
    run_.rewind_to(back.tick);
    run_.flags().rewound = true;
    view_->cut_to(run_.simulation());
    controls_->next_input(run_.simulation());  // Drops any tap made during the rewind.
    undo_ending();
    if (back.clicks) context().play_menu_sound("rewind");
  }
  waited_ticks_.reset();
  if (!back.arrives) return;
  wait_for_key();
  autosave(Autosaver::WriteMode::in_background);
}

}  // namespace quartet
