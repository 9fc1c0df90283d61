#include "shell/replays/viewer.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>
#include <vector>

#include "model/fairness.h"
#include "model/run_names.h"
#include "shell/replays/playback_bar.h"
#include "shell/sharing/sending.h"
#include "text/durations.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr Action take_over_action{"take_over"};
constexpr Action step_through_action{"frames"};
constexpr Action export_action{"export"};
constexpr std::chrono::milliseconds indexing_time{12};  // Per frame.

class Viewer : public Screen {
  using Motion = ReplayPlayer::Motion;

 public:
  Viewer(Context& context, const Frontend& frontend, ReplayCursor cursor,
         std::unique_ptr<GameView> view, std::function<Go(Ticks)> play_from, Credit credit)
      : Screen(context),
        frontend_(frontend),
        player_(std::move(cursor), std::move(view)),
        play_from_(std::move(play_from)),
        credit_(std::move(credit)),
        is_altered_(is_altered(player_.cursor().replay(), frontend.game)),
        progress_(progress_in(player_.cursor().replay(), frontend.game, context.host.storage(),
                              context.tr)) {
    if (play_from_) player_.seek(player_.cursor().length());
    player_.set_motion(play_from_ ? Motion::backwards : Motion::forwards);
  }

  Go on_action(ActionEvent event) override {
    const auto [action, phase] = event;
    if (phase == ActionEvent::Phase::released) {
      if (action == action::rewind) player_.set_motion(Motion::paused);
      return {};
    }
    if (const int way = direction_of_step(action); way != 0) {
      player_.step_once(way, context().mixer);
      return {};
    }
    if (action == action::left || action == action::right) jump(action == action::left ? -1 : 1);
    return event.is_press() ? on_press(action) : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    if (event.phase == PointerEvent::Phase::pressed) {
      scrubbing_ = bar().is_on_timeline(event.at);
      pressed_ = bar().area().contains(event.at) ? bar().action_at(event.at) : action::confirm;
      on_action({pressed_});
    }
    if (scrubbing_) player_.seek(bar().tick_at(event.at, cursor().length()));
    if (event.phase != PointerEvent::Phase::released) return {};
    scrubbing_ = false;
    return on_action({std::exchange(pressed_, {}), ActionEvent::Phase::released});
  }

  std::vector<Rect> targets() const override { return bar().targets(); }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (std::holds_alternative<FocusLost>(input)) return on_interrupt();
    return std::nullopt;
  }
  Go on_interrupt() {
    player_.set_motion(Motion::paused);
    scrubbing_ = false;
    return {};
  }

  Go tick() override {
    if (scrubbing_) player_.seek(player_.target());
    player_.tick(context().mixer);
    return {};
  }

  Traits traits() const override {
    return {.is_preview = !play_from_,
            .is_animated = player_.motion() != Motion::paused || !checked_ ||
                           player_.target() != cursor().position(),
            .draws_between_ticks = player_.draws_between_ticks(context()),
            .keeps_display_on = player_.motion() != Motion::paused,
            .music = &silence,
            .theme = frontend_.theme,
            .least_size = PlaybackBar::least_size_with(frontend_.view_size, context().stage)};
  }

  void on_frame(int subtick) override {
    if (player_.draws_between_ticks(context())) player_.between_ticks(subtick, context().mixer);
    if (checked_) return;
    context().work_for(indexing_time, [this] { return player_.index(); });
    checked_ = cursor().history().indexed() == cursor().length();
    if (!checked_) return;
    mismatch_ = cursor().mismatch();
    if (mismatch_)
      context().notices.post(
          {context().tr(Phrase("This replay goes out of sync at second {0}."), mismatch_->second),
           context().tr(mismatch_->cause)});
  }

  void draw(const Painter& painter) const override {
    const PlaybackBar controls = bar();
    const Rect room = stage().strip(0, controls.area().y);
    const bool shows_result = !play_from_ && player_.at_end() && checked_ && !mismatch_;
    player_.draw(shows_result ? painter.unrecorded() : painter, room, context());
    if (shows_result) draw_result(painter, room.middle({200, 84}));
    const auto [remark, color] = verdict(painter.tr);
    controls.draw(painter, player_,
                  {frame_readout(painter.tr), remark, color, play_from_ ? "" : tag(painter.tr)});
  }

  const Bindings& bindings() const override { return viewer_bindings(); }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (!is_for_touch()) {
      prompts = {
          {action::confirm, player_.is_moving() ? Phrase("Pause") : Phrase("Watch")},
          {action::right, player_.motion() == Motion::paused ? Phrase("Step") : Phrase("Seek")},
          {action::up, Phrase("Speed")}};
    }
    prompts.push_back(
        {take_over_action, play_from_ ? Phrase("Play from here") : Phrase("Take over")});
    if (!play_from_ && has_frames()) prompts.push_back({step_through_action, Phrase("Edit")});
    if (!play_from_) prompts.push_back({action::share, Phrase("Share")});
    if (!play_from_) prompts.push_back({export_action, Phrase("Export")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

 private:
  const ReplayCursor& cursor() const { return player_.cursor(); }
  PlaybackBar bar() const { return PlaybackBar(stage()); }

  std::pair<std::string, Color> verdict(const Translator& tr) const {
    if (!checked_)
      return {tr(Phrase("Checking: {0}%"), cursor().percent_indexed()), style::quiet_text};
    if (play_from_) return {tr(Phrase("Rewind")), style::accent};
    if (mismatch_) return {tr(Phrase("Mismatch")), style::bad};
    if (is_altered_) return {tr(Phrase("Altered")), style::bad};
    return {tr(Phrase("Verified")), style::good};
  }

  // Whose run it is, and what help it had.
  std::string tag(const Translator& tr) const {
    std::string help = describe_help(cursor().replay().flags, is_altered_, tr);
    if (!credit_.signature.empty()) return fmt::format("{}", fmt::join(credit_.signature, " "));
    const std::string author = credit_.author.value_or("");
    if (author.empty()) return help;
    return tr(Phrase("From: {0}"), printable(author)) + (help.empty() ? "" : " · " + help);
  }

  bool has_frames() const { return frontend_.can_step_through(cursor().replay()); }

  // How many frames have been played, and the keys that are held in the next.
  std::string frame_readout(const Translator& tr) const {
    if (!has_frames()) return "";
    std::string frame = tr(Phrase("Frame {0}"), cursor().position());
    if (player_.at_end()) return frame;
    return frame + " " + frontend_.keys_in(cursor().simulation(), cursor().next_input(), tr);
  }

  void draw_result(const Painter& painter, Rect panel) const {
    const Replay& replay = cursor().replay();
    const auto [ending, color] = ending_of(replay.result.outcome, Phrase("Unfinished"));
    draw_panel(painter, panel);
    painter.text(panel.strip(8, 16), painter.tr(ending), {.color = color});
    painter.text(panel.strip(28, 24), std::to_string(replay.result.score),
                 {.font = Font::heading(), .color = style::accent});
    painter.text(panel.strip(60, 12), progress_, {.font = Font::small()});
  }

  int direction_of_step(Action action) const {
    const bool paused = player_.motion() == Motion::paused;
    if (action == action::step_back || (paused && action == action::left)) return -1;
    return action == action::step_on || (paused && action == action::right) ? 1 : 0;
  }

  void jump(int way) {
    const Ticks shortest = Ticks{5} * player_.tick_rate();
    constexpr int jumps_from_end_to_end = 50;
    player_.seek(player_.target() +
                 way * std::max(shortest, cursor().length() / jumps_from_end_to_end));
  }

  Go on_press(Action action) {
    if (action == action::back) return go_back();
    if (action == take_over_action) return take_over();
    if (action == action::confirm)
      player_.set_motion(player_.is_moving() ? Motion::paused : Motion::forwards);
    if (action == action::rewind) player_.set_motion(Motion::backwards);
    if (action == action::up || action == action::down)
      player_.change_speed(action == action::up ? 1 : -1);
    if (action == step_through_action && !play_from_ && has_frames()) {
      player_.set_motion(Motion::paused);
      return frontend_.step_through(context(), cursor());
    }
    if (action == export_action && !play_from_) {
      if (auto go = frontend_.export_run(context(), cursor(), credit_.signature))
        return std::move(*go);
      export_replay(context(), cursor().replay());
    }
    if (action == action::share && !play_from_)
      return share_run(context(), frontend_.game, cursor().replay(), credit_.author);
    return {};
  }

  Go take_over() {
    if (play_from_) return play_from_(player_.target());
    const bool is_over = player_.at_end() && cursor().replay().result.outcome != Outcome::playing;
    const bool scouts = looks_ahead(context().host.storage(), frontend_.game, cursor().replay());
    context().play_menu_sound(is_over || scouts ? "refuse" : "choose");
    if (!is_over && !scouts)
      return Go::replace(*this, frontend_.play(context(), cursor().take_over()));
    context().notices.post(
        {context().tr(is_over ? Phrase("The run has already ended")
                              : Phrase("First finish this run under Continue"))});
    return {};
  }

  const Frontend& frontend_;
  ReplayPlayer player_;
  std::function<Go(Ticks)> play_from_;
  Credit credit_;
  bool is_altered_;
  std::string progress_;
  bool checked_ = false;
  std::optional<Mismatch> mismatch_;
  bool scrubbing_ = false;
  Action pressed_;
};

}  // namespace

std::unique_ptr<Screen> make_viewer(Context& context, const Frontend& frontend, ReplayCursor cursor,
                                    std::function<Go(Ticks)> play_from, Credit credit) {
  auto view = frontend.make_view(cursor.simulation());
  return std::make_unique<Viewer>(context, frontend, std::move(cursor), std::move(view),
                                  std::move(play_from), std::move(credit));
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
           Phrase("Seek or step forward"),
           {Key::right, Key::d},
           {Button::right, Button::stick_right}},
          {action::up, Phrase("Faster"), {Key::up, Key::w}, {Button::up, Button::stick_up}},
          {action::down, Phrase("Slower"), {Key::down, Key::s}, {Button::down, Button::stick_down}},
          rewind_binding(),
          {take_over_action, Phrase("Take over"), {Key::t}, {Button::x}},
          {step_through_action, Phrase("Frame by frame"), {Key::f}, {}},
          {export_action, Phrase("Export"), {Key::e}, {Button::y}},
          share_binding(Button::back),
          {action::back, Phrase("Back"), {Key::escape}, {Button::b}},
      });
  return bindings;
}

std::pair<Phrase, Color> ending_of(Outcome outcome, Phrase unfinished) {
  if (outcome == Outcome::won) return {Phrase("Won"), style::good};
  if (outcome == Outcome::lost) return {Phrase("Lost"), style::bad};
  return {unfinished, style::quiet_text};
}

Go watch(Context& context, const Frontend& frontend, Replay replay, Credit credit) {
  auto cursor = ReplayCursor::open(std::move(replay), frontend.game.rule_sets);
  return context.check(cursor)
             ? Go::open(make_viewer(context, frontend, std::move(*cursor), {}, std::move(credit)))
             : Go{};
}

Go watch_stored(Context& context, const Frontend& frontend, const std::string& file) {
  auto replay = load_or_report(context, file);
  return replay ? watch(context, frontend, std::move(*replay)) : Go{};
}

MenuItem watch_item(Context& context, const Frontend& frontend, Replay replay) {
  return {Phrase("Watch the replay"), "film", [&context, &frontend, replay = std::move(replay)] {
            return watch(context, frontend, replay);
          }};
}

}  // namespace quartet
