#include "shell/play/play_screen.h"

#include <algorithm>
#include <string>
#include <utility>

#include "model/fairness.h"
#include "model/run_names.h"
#include "shell/play/event_result.h"
#include "shell/play/pause_menu.h"
#include "shell/play/verdict_dialog.h"
#include "shell/replays/viewer.h"
#include "ui/decor.h"
#include "ui/question.h"

namespace quartet {
namespace {

void draw_banner(const Painter& painter, Rect strip, const std::string& words, Color color) {
  const Rect banner = strip.middle({text_width(words, Font::small()) + 20, strip.height});
  draw_panel(painter, banner);
  painter.text(banner, words, {.font = Font::small(), .color = color});
}

// What the pause menu says of a run. A contest shows the result to beat.
std::string remark_on(const Run& run, const Game& game, const Translator& tr) {
  const std::optional<Rival>& rival = run.purpose().rival;
  if (is_first_try(run)) return tr(Phrase("Your first try counts"));
  if (!rival || (event_of(run.simulation()) != nullptr && rival->id.empty()))
    return game.is_practice(run.flags()) ? tr(Phrase("Practice is not ranked")) : "";
  const std::string name = name_of_contest(*rival, tr);
  return rival->result ? name + " · " + headline_of(*rival->result, game, run.simulation(), tr)
                       : name;
}

// A daily event says over its field whom it is played against, and later how much time is left.
void draw_event_news(const Painter& painter, Rect strip, const Run& run, const Game& game,
                     Ticks age) {
  constexpr Ticks naming_seconds = 4;
  constexpr Ticks warning_seconds = 30;
  const Translator& tr = painter.tr;
  const Ticks seconds_left = event_seconds_left(run.status().ticks);
  const std::optional<Rival>& rival = run.purpose().rival;
  if (seconds_left <= warning_seconds) {
    draw_banner(painter.unrecorded(), strip, tr(Phrase("Seconds left: {0}"), seconds_left),
                style::accent);
  } else if (rival && rival->result && age < naming_seconds * ticks_per_second) {
    const std::string name =
        elided(name_or(rival->name, Phrase("A friend"), tr), Font::small(), 100);
    draw_banner(painter, strip, name + " · " + event_headline(*rival->result, game, tr),
                style::accent);
  }
}

PlayerSources sources_in(GameControls& controls) {
  return [&controls](int player) {
    return [&controls, player](const Simulation& now) { return controls.next_input(now, player); };
  };
}

// Passes on to the view what a session does.
class ViewFeed : public SessionListener {
 public:
  ViewFeed(Context& context, GameView& view, GameControls& controls)
      : context_(context), view_(view), controls_(controls) {}

  void on_step(const Simulation& simulation) override { view_.react(simulation, context_.mixer); }
  void on_effects_tick() override { view_.tick(); }
  void on_ghost(const Simulation* ghost) override { view_.show_ghost(ghost); }
  void on_rewind(const Simulation& simulation, bool clicks) override {
    view_.cut_to(simulation);
    for (int player = 0; player < simulation.players(); ++player)
      controls_.next_input(simulation, player);  // Drops any tap made during the rewind.
    if (clicks) context_.play_menu_sound("rewind");
  }

 private:
  Context& context_;
  GameView& view_;
  GameControls& controls_;
};

}  // namespace

PlayScreen::PlayScreen(Context& context, const Frontend& frontend, KeptRun kept,
                       std::unique_ptr<GameControls> controls, const RunPolicy& policy,
                       ShowResults show_results)
    : Screen(context),
      frontend_(frontend),
      controls_(std::move(controls)),
      view_(frontend.make_view(kept.run.simulation())),
      listener_(std::make_unique<ViewFeed>(context, *view_, *controls_)),
      session_(context, frontend.game, std::move(kept), policy, sources_in(*controls_),
               listener_.get()),
      show_results_(show_results),
      // Any other run was dealt by the game, or checked as it was loaded.
      is_altered_(run().flags().began_as_practice() && is_altered(run(), game())) {
  if (run().status().ticks > 0) view_->cut_to(run().simulation());
  controls_->reset(run());
  context.change_settings([&](Settings& settings) { settings.last_game = game().id(); });
  if (session_.speed() != context.settings().speed)
    context.notices.post({context.tr(Phrase("This ranked run stays at full speed"))});
}

int PlayScreen::countdown_ticks() const {
  const auto* counting = session_.in<phase::Counting>();
  return counting != nullptr ? counting->ticks_left : 0;
}

Go PlayScreen::on_action(ActionEvent event) {
  if (event.presses(action::pause)) return pause();
  if (event.action == action::rewind) return on_rewind_key(event);
  if (event.is_press()) session_.on_any_key();
  controls_->on_action(event);
  return {};
}

Go PlayScreen::on_pointer(PointerEvent event) {
  if (context().device != Device::touch) mouse_ticks_ = 3 * ticks_per_second;
  if (event.phase == PointerEvent::Phase::pressed) session_.on_any_key();
  return {};
}

std::optional<Go> PlayScreen::on_input(const ExtraInput& input) {
  if (!std::holds_alternative<FocusLost>(input)) return std::nullopt;
  if (session_.in<phase::Waiting>() == nullptr && !is_decided()) return pause();
  autosave();
  return Go{};
}

void PlayScreen::on_return() {
  controls_->reset(run());
  session_.resume();
}

Go PlayScreen::pause() {
  context().play_menu_sound("pause");
  autosave();
  std::vector<MenuItem> items = own_pause_items();
  if (!is_first_try(run()))
    items.insert(items.begin(), {Phrase("Rewind"), "rewind", [this] { return offer_rewind(); }});
  items.insert(items.begin(), {Phrase("Restart"), "restart", [this] { return ask_to_restart(); }});
  const std::string remark = remark_on(run(), game(), context().tr);
  return Go::open(make_pause_menu(context(), *this, remark, items, [this] { return leave(); }));
}

// "Restart" is next to "Continue", and a slip of the finger must not end a long run.
Go PlayScreen::ask_to_restart() {
  constexpr Ticks short_run_seconds = 15;
  const bool is_short =
      run().status().ticks <= short_run_seconds * run().simulation().rule_set().tick_rate;
  const bool is_first = is_first_try(run());
  const bool asks = is_first ? run().status().ticks > 0 : has_record_at_stake() && !is_short;
  if (!asks || is_decided()) return restart();
  return ask(Phrase("Restart?"), cost_of_giving_up(is_first),
             {Phrase("Restart"), "restart", [this] { return restart(); }});
}

// A page that is closed tells only the screen on top, so the run is saved before it is covered.
Go PlayScreen::ask(Phrase title, Phrase question, MenuItem yes) {
  autosave();
  return Go::open(std::make_unique<Question>(context(), title, context().tr(question),
                                             std::vector<MenuItem>{cancel_item(), std::move(yes)}));
}

Go PlayScreen::restart() {
  session_.restart();
  view_->cut_to(run().simulation());
  controls_->reset(run());
  return Go::back_to(*this);
}

PlayAgain PlayScreen::play_again() const {
  return {run().flags().began_as_practice(),
          [&frontend = frontend_, ended = run()](Context& later) {
            return frontend.play(later, ended.again(fresh_seed(later.host)));
          }};
}

Go PlayScreen::load(Run copy, Session::Loading how) {
  return Go::replace(*this, frontend_.play(context(), session_.load(std::move(copy), how)));
}

Go PlayScreen::leave() {
  if (session_.keeper().stored_file() && has_begun(run().status(), run().flags()) && !is_decided())
    context().notices.post({context().tr(Phrase("Saved. You can continue later."))});
  return Go::close(*this);
}

Go PlayScreen::on_rewind_key(ActionEvent event) {
  if (event.phase == ActionEvent::Phase::released && session_.release_rewind())
    controls_->reset(run());
  if (!event.is_press()) return {};
  return confirm_rewind([this, asks = has_record_at_stake()] {
    // The question swallows the key's release, so the run then goes back by a fixed amount.
    const Ticks two_seconds = Ticks{2} * run().simulation().rule_set().tick_rate;
    session_.rewind(
        asks ? Rewinding::glide_to(std::max<Ticks>(0, run().status().ticks - two_seconds))
             : Rewinding::held());
    return Go{};
  });
}

Go PlayScreen::confirm_rewind(const std::function<Go()>& rewind) {
  if (run().status().ticks == 0) return {};
  if (!run().inputs() || is_first_try(run())) {
    context().notices.post({context().tr(run().inputs() ? Phrase("A first try cannot be rewound")
                                                        : Phrase("Run too long to rewind"))});
    return {};
  }
  if (!has_record_at_stake()) return rewind();
  return ask(Phrase("Rewind?"),
             is_decided() ? Phrase("Your result stands. Playing on from there is practice.")
                          : Phrase("This becomes a practice run and will not be ranked."),
             {Phrase("Rewind"), "rewind", rewind});
}

Go PlayScreen::offer_rewind() {
  const auto play_from = [this](Ticks tick) {
    session_.rewind(Rewinding::jump_to(tick));
    return Go::back_to(*this);
  };
  return confirm_rewind([this, play_from] {
    return Go::open(
        make_viewer(context(), frontend_, ReplayCursor(run(), context().host.now()), play_from));
  });
}

Go PlayScreen::tick() {
  count_down(mouse_ticks_);
  session_.tick();
  const Ticks now = run().status().ticks;
  if (const Ticks indexed = run().history().indexed();
      session_.in<Rewinding>() != nullptr && indexed < now)
    context().notices.post({context().tr(Phrase("Preparing rewind: {0}%"), 100 * indexed / now)});
  if (session_.in<phase::Ended>() == nullptr) return {};
  if (const std::optional<Rival>& rival = run().purpose().rival; rival && !rival->id.empty())
    return Go::open(make_verdict_dialog(context(), *this, *rival));
  if (event_of(run().simulation()) != nullptr) return Go::open(make_event_result(context(), *this));
  return show_results_(context(), *this);
}

bool PlayScreen::interpolates() const {
  return context().draws_between(run().simulation().rule_set().tick_rate * session_.pace() /
                                 full_speed);
}

void PlayScreen::on_frame(int subtick) {
  if (interpolates()) session_.advance_to(subtick);
  session_.work_in_background();
}

void PlayScreen::draw(const Painter& painter) const {
  view_->draw(painter, room(), run().simulation(), interpolates() ? session_.progress() : 1);
  if (is_altered_)
    draw_banner(painter, room().strip(30, 16), painter.tr(Phrase("Altered game")), style::bad);
  if (event_of(run().simulation()) != nullptr && !is_decided())
    draw_event_news(painter, room().strip(30, 16), run(), game(), age());
}

Traits PlayScreen::traits() const {
  return {.is_gameplay = true,
          .draws_between_ticks = interpolates() && session_.is_moving(),
          .keeps_display_on = true,
          .theme = frontend_.theme,
          .least_size = frontend_.view_size};
}

std::vector<Prompt> PlayScreen::prompts() const {
  if (mouse_ticks_ == 0 || is_decided() || is_for_touch()) return {};
  return {{action::pause,
           Phrase("Pause"),
           {room().right() - 102, room().y + 30, 96, 18},
           /*needs_backing=*/true}};
}

Phrase cost_of_giving_up(bool is_first_try) {
  return is_first_try ? Phrase("Your first try will end with no stars. Later tries are practice.")
                      : Phrase("This run will end and will not be ranked.");
}

void draw_key_request(const Painter& painter, Rect strip) {
  const Phrase words =
      painter.device == Device::touch ? Phrase("Touch to play") : Phrase("Press any key");
  draw_banner(painter, strip, painter.tr(words), style::accent);
}

}  // namespace quartet
