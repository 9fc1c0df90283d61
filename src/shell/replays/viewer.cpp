#include "shell/replays/viewer.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>
#include <vector>

#include "shell/replays/playback_bar.h"
#include "store/replays.h"
#include "text/durations.h"

namespace quartet {
namespace {

constexpr Action take_over_action{"take_over"};
constexpr Action export_action{"export"};
constexpr int bar_shown_ticks = 3 * ticks_per_second;
constexpr std::chrono::milliseconds indexing_time{12};  // Of each frame.

class Viewer : public Screen {
  using Motion = ReplayPlayer::Motion;

 public:
  /// With `go_on_from` it is a rewinder.
  Viewer(Context& context, std::unique_ptr<Projector> projector, bool fits_narrow,
         std::function<Go(Ticks)> go_on_from)
      : Screen(context),
        projector_(std::move(projector)),
        player_(*projector_),
        fits_narrow_(fits_narrow),
        go_on_from_(std::move(go_on_from)) {
    if (go_on_from_) player_.seek(projector_->length());
    player_.set_motion(go_on_from_ ? Motion::backwards : Motion::forwards);
  }

  Go on_action(ActionEvent event) override {
    const auto [action, phase] = event;
    if (phase == ActionEvent::Phase::released) {
      if (action == action::rewind) player_.set_motion(Motion::paused);
      return {};
    }
    if (const int way = direction_of_step(action); way != 0) {
      player_.step_once(way, context().mixer);  // The bar stays out of the way of a close look.
      return {};
    }
    idle_ticks_ = 0;
    if (action == action::left || action == action::right) jump(action == action::left ? -1 : 1);
    return event.is_press() ? on_press(action) : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    const bool was_shown = bar_is_shown();
    idle_ticks_ = 0;
    if (event.phase == PointerEvent::Phase::pressed && was_shown) {
      scrubbing_ = bar().is_on_timeline(event.at);
      pressed_ = bar().area().contains(event.at) ? bar().action_at(event.at) : action::confirm;
      on_action({pressed_});
    }
    if (scrubbing_) player_.seek(bar().tick_at(event.at, projector_->length()));
    if (event.phase != PointerEvent::Phase::released) return {};
    scrubbing_ = false;
    return on_action({std::exchange(pressed_, {}), ActionEvent::Phase::released});
  }

  Go on_interrupt() override {
    player_.set_motion(Motion::paused);
    scrubbing_ = false;
    idle_ticks_ = 0;
    return {};
  }

  Go tick() override {
    if (scrubbing_) player_.seek(player_.target());
    player_.tick(context().mixer);
    idle_ticks_ = std::min(idle_ticks_ + 1, bar_shown_ticks);
    return {};
  }

  void on_frame() override {
    if (checked_) return;
    context().work_for(indexing_time, [this] { return projector_->index(); });
    checked_ = projector_->indexed() == projector_->length();
    if (!checked_) return;
    mismatch_ = projector_->mismatch();
    idle_ticks_ = 0;
    if (mismatch_)
      context().notices.post(
          {context().tr(Phrase("This replay is not true, from second {0} on."), mismatch_->second),
           mismatch_->cause});
  }

  void draw(const Painter& painter) const override {
    // The bar may cover the game's own text.
    projector_->draw(painter.unrecorded());
    if (!bar_is_shown()) {
      PlaybackBar::draw_folded(painter, *projector_);
    } else if (!checked_) {
      const std::string progress =
          painter.tr(Phrase("Checking: {0}%"),
                     100 * projector_->indexed() / std::max<Ticks>(1, projector_->length()));
      bar().draw(painter, *projector_, player_, progress, style::quiet_text);
    } else if (go_on_from_) {
      bar().draw(painter, *projector_, player_, painter.tr(Phrase("Rewind")), style::accent);
    } else {
      bar().draw(painter, *projector_, player_,
                 painter.tr(mismatch_ ? Phrase("Not true") : Phrase("Verified")),
                 mismatch_ ? style::bad : style::good);
    }
  }

  const Bindings& bindings() const override { return viewer_bindings(); }

  std::vector<Prompt> prompts() const override {
    if (!bar_is_shown()) return {};
    std::vector<Prompt> prompts;
    if (!is_narrow() && context().device != Device::touch) {
      prompts = {
          {action::confirm, player_.is_moving() ? Phrase("Pause") : Phrase("Go")},
          {action::right, player_.motion() == Motion::paused ? Phrase("Step") : Phrase("Seek")},
          {action::up, Phrase("Speed")}};
    }
    prompts.push_back(
        {take_over_action, go_on_from_ ? Phrase("Play from here") : Phrase("Take over")});
    if (!go_on_from_) prompts.push_back({export_action, Phrase("Export")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

  bool fits_narrow() const override { return fits_narrow_; }
  Theme theme() const override { return projector_->theme(); }
  bool is_animated() const override {
    return player_.motion() != Motion::paused || !checked_ || idle_ticks_ < bar_shown_ticks ||
           player_.target() != projector_->position();
  }
  const Sound* music() const override { return &silence; }

 private:
  PlaybackBar bar() const { return PlaybackBar(context().shown); }
  bool bar_is_shown() const {
    return idle_ticks_ < bar_shown_ticks || player_.at_end() || !checked_ || scrubbing_ ||
           go_on_from_;
  }

  int direction_of_step(Action action) const {
    const bool paused = player_.motion() == Motion::paused;
    if (action == action::step_back || (paused && action == action::left)) return -1;
    return action == action::step_on || (paused && action == action::right) ? 1 : 0;
  }

  void jump(int way) {
    constexpr Ticks shortest = Ticks{5} * ticks_per_second;
    constexpr int jumps_from_end_to_end = 50;
    player_.seek(player_.target() +
                 way * std::max(shortest, projector_->length() / jumps_from_end_to_end));
  }

  Go on_press(Action action) {
    if (action == action::back) return go_back();
    if (action == take_over_action) return take_over();
    if (action == action::confirm)
      player_.set_motion(player_.is_moving() ? Motion::paused : Motion::forwards);
    if (action == action::rewind) player_.set_motion(Motion::backwards);
    if (action == action::up || action == action::down)
      player_.change_speed(action == action::up ? 1 : -1);
    if (action == export_action && !go_on_from_) export_replay();
    return {};
  }

  Go take_over() {
    if (go_on_from_) return go_on_from_(player_.target());
    const bool is_over =
        player_.at_end() && projector_->replay().result.outcome != Outcome::playing;
    context().play_menu_sound(is_over ? "refuse" : "choose");
    if (is_over) context().notices.post({context().tr(Phrase("The run is over here"))});
    return is_over ? Go{} : Go::replace(*this, projector_->take_over(context()));
  }

  void export_replay() {
    const Replay& replay = projector_->replay();
    context().export_file(fmt::format("quartet-{}-{}-{}.json", replay.game,
                                      format_day(static_cast<int>(replay.date / seconds_per_day)),
                                      replay.result.score),
                          print_replay(replay));
  }

  std::unique_ptr<Projector> projector_;
  ReplayPlayer player_;
  bool fits_narrow_;
  std::function<Go(Ticks)> go_on_from_;
  bool checked_ = false;
  std::optional<Mismatch> mismatch_;
  int idle_ticks_ = 0;
  bool scrubbing_ = false;
  Action pressed_;
};

}  // namespace

std::unique_ptr<Screen> make_viewer(Context& context, std::unique_ptr<Projector> projector,
                                    bool fits_narrow) {
  return make_rewinder(context, std::move(projector), fits_narrow, {});
}

std::unique_ptr<Screen> make_rewinder(Context& context, std::unique_ptr<Projector> projector,
                                      bool fits_narrow, std::function<Go(Ticks)> go_on_from) {
  return std::make_unique<Viewer>(context, std::move(projector), fits_narrow,
                                  std::move(go_on_from));
}

const Bindings& viewer_bindings() {
  static const Bindings bindings = in_scope(
      "viewer",
      {
          {action::confirm, Phrase("Pause"), {Key::space, Key::enter}, {Button::a, Button::start}},
          {action::left,
           Phrase("Seek or step back"),
           {Key::left, Key::a},
           {Button::left, Button::stick_left}},
          {action::right,
           Phrase("Seek or step on"),
           {Key::right, Key::d},
           {Button::right, Button::stick_right}},
          {action::up, Phrase("Faster"), {Key::up, Key::w}, {Button::up, Button::stick_up}},
          {action::down, Phrase("Slower"), {Key::down, Key::s}, {Button::down, Button::stick_down}},
          rewind_binding(),
          {take_over_action, Phrase("Take over"), {Key::t}, {Button::x}},
          {export_action, Phrase("Export"), {Key::e}, {Button::y}},
          {action::back, Phrase("Back"), {Key::escape}, {Button::b}},
      });
  return bindings;
}

Go watch(Context& context, Replay replay) {
  auto viewer = context.make_viewer(std::move(replay));
  return context.check(viewer) ? Go::open(std::move(*viewer)) : Go{};
}

Go watch_stored(Context& context, const std::string& file) {
  auto loaded = load_replay(context.host.storage(), file);
  if (!context.check(loaded)) return {};
  if (std::optional<Replay>& replay = *loaded) return watch(context, std::move(*replay));
  context.notices.post({context.tr(Phrase("It has no replay"))});
  return {};
}

}  // namespace quartet
