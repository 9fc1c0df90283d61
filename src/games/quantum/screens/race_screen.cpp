#include "games/quantum/screens/race_screen.h"

#include <algorithm>
#include <iterator>

#include "games/quantum/model/game.h"
#include "games/quantum/model/records.h"
#include "games/quantum/rules/rules.h"
#include "games/quantum/screens/advice.h"
#include "games/quantum/screens/controls.h"
#include "games/quantum/screens/frontend.h"
#include "games/quantum/screens/observation.h"
#include "games/quantum/screens/touch_layout.h"
#include "games/quantum/screens/trial_results.h"
#include "games/quantum/view/backdrop.h"
#include "games/quantum/view/banners.h"
#include "games/quantum/view/causes.h"
#include "games/quantum/view/race_layout.h"
#include "games/quantum/view/sounds.h"
#include "games/quantum/view/view.h"
#include "shell/scores/end_screen.h"

namespace quartet::quantum {
namespace {

Go show_race_results(Context& context, PlayScreen& play) {
  const State& state = as<Rules>(play.run().simulation()).state();
  if (state.mode == Mode::trial) return show_trial_results(context, play);
  const auto record = play.record<TableRecord>();
  const PlayAgain again = play.play_again();
  const MenuLook look{draw_menu_backdrop, &sounds()["menu"]};
  const std::optional<Phrase> cause = cause_of_crash(as<Rules>(play.run().simulation()).events());
  const Breakdown breakdown{
      .remark = state.tuning.rewards_daring ? describe_daring(state.daring, context.tr) : "",
      .cause = cause && state.outcome == Outcome::lost ? context.tr(*cause) : ""};
  const ScreenMaker results = [=](Context& later) {
    return make_end_screen(later, frontend(), record, look, again, breakdown);
  };
  return Go::replace(
      play, state.outcome == Outcome::won ? make_observation(context, results) : results(context));
}

constexpr int countdown_beats = 3;

const State& state_of(const Run& run) { return as<Rules>(run.simulation()).state(); }

// Only the start of a long race has a slow countdown. A trial is restarted again and again.
int ticks_per_beat(const State& state) {
  return state.mode == Mode::trial || state.tick > 0 ? resume_beat_ticks : 36;
}

MenuItem steering_item(Context& context) {
  const auto turns = [&context] { return steering_in(context.settings()) == Steering::turning; };
  return {.label = Phrase("Steering"),
          .icon = "swap",
          .adjust =
              [&context, turns](int) {
                context.change_settings([&](Settings& settings) {
                  settings.of_games[steering_setting.name] = turns() ? "point" : "turn";
                });
              },
          .draw_value =
              [turns](const Painter& painter, Rect place) {
                painter.text(place, painter.tr(turns() ? Phrase("Turn") : Phrase("Point")));
              }};
}

Best best_for(Storage& storage, const Run& run) {
  const State& state = state_of(run);
  if (event_of(run.simulation()) != nullptr) return {};
  if (state.mode == Mode::trial)
    return {.splits = splits_of(best_trial_replay(storage, state.trial))};
  const ScoreTable table = score_board(state.mode).table.under_rules(run.simulation().version());
  const HighScores scores = table.load(storage).value_or(HighScores{});
  return {.distance = scores.empty() || scores.front().won ? 0 : scores.front().score};
}

bool has_passed_first_sector(Storage& storage) {
  const auto sector_of = [](const HighScore& entry) -> std::int64_t { return entry.level; };
  return best_in_tables(storage, {score_board(Mode::campaign), score_board(Mode::endless)},
                        sector_of) > 1;
}

// Puts the hints in columns of two, from the top of `area`.
void place_hints(std::vector<Prompt>& hints, Rect area) {
  constexpr Size pitch{126, 20};
  const int count = static_cast<int>(hints.size());
  const int columns = std::min((count + 1) / 2, area.width / pitch.width);
  const int left = area.centre().x - columns * pitch.width / 2;
  for (int index = 0; Prompt & hint : hints) {
    // Pairs stay together. A hint for which there is no column goes under the first.
    const Point cell = index < 2 * columns ? Point{index / 2, index % 2} : Point{0, 2};
    hint.place = {left + cell.x * pitch.width + 4, area.y + cell.y * pitch.height, pitch.width - 8,
                  pitch.height - 2};
    hint.needs_backing = true;
    ++index;
  }
}

class RaceScreen : public PlayScreen {
 public:
  RaceScreen(Context& context, KeptRun kept, const RunPolicy& policy)
      : PlayScreen(context, quantum::frontend(), std::move(kept),
                   std::make_unique<Controls>(steering_in(context.settings())), policy,
                   show_race_results) {
    own_pause_items = [&context] { return std::vector{steering_item(context)}; };
    compare_with_best();
  }

  Go restart() override {
    Go go = PlayScreen::restart();
    compare_with_best();
    lay_out();  // After a first try, there is a button for restarting.
    return go;
  }

  Go on_action(ActionEvent event) override {
    if (!event.presses(restart_action) || !restarts_quickly()) return PlayScreen::on_action(event);
    // Keys that are held through a restart stay held.
    const Controls held = controls_as<Controls>();
    if (state().tick > 0) restart();
    controls_as<Controls>() = held;
    return {};
  }
  Go on_pointer(PointerEvent event) override {
    controls_as<Controls>().on_pointer(event);
    return PlayScreen::on_pointer(event);
  }
  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* stick = std::get_if<StickEvent>(&input))
      controls_as<Controls>().on_stick(stick->tilt);
    return PlayScreen::on_input(input);
  }
  // The steering may have been changed in the pause menu.
  void on_return() override {
    controls_as<Controls>() = Controls(steering());
    lay_out();
    PlayScreen::on_return();
  }

  void lay_out() override {
    controls_as<Controls>().set_upright(stage().is_upright());
    share_stage(is_for_touch() ? lay_out_for_touch(stage(), steering(), restarts_quickly())
                               : TouchLayout{stage()});
  }

  // A race begins with a countdown, or waits for a key, so these frames can afford it.
  void on_frame(int subtick) override {
    prepare_next_backdrop();
    PlayScreen::on_frame(subtick);
  }

  Go tick() override {
    const int left = countdown_ticks();
    if (left > 0 && left % ticks_per_beat(state()) == 0) context().mixer.play(sounds()["count"]);
    if (left == 1) context().mixer.play(sounds()["go"]);
    return PlayScreen::tick();
  }

  void draw(const Painter& painter) const override {
    PlayScreen::draw(painter);
    if (session().in<phase::Waiting>() != nullptr) draw_key_request(painter, below_count(58, 20));
    controls_as<Controls>().draw_drag(painter.canvas);
    draw_advice(painter);
    if (countdown_ticks() == 0) return;
    const int beat = ticks_per_beat(state());
    const int left = countdown_ticks() - 1;
    draw_countdown_number(painter, below_count(0, 0).centre(), left / beat + 1,
                          100 - left % beat * 100 / beat);
  }

  std::vector<Prompt> prompts() const override {
    constexpr int shown_ticks = 70;
    const bool is_starting = state().tick < shown_ticks || state().awaits_pilot;
    if (!is_starting || context().device == Device::touch) return PlayScreen::prompts();
    std::vector<Prompt> hints{{faster_action(steering()), Phrase("Faster")},
                              {slower_action(steering()), Phrase("Slower")}};
    if (steering() == Steering::turning) {
      hints.insert(hints.begin(),
                   {{action::left, Phrase("Turn left")}, {action::right, Phrase("Turn right")}});
    } else if (stage().is_upright()) {
      hints.insert(hints.begin(),
                   {{action::left, Phrase("Left")}, {action::right, Phrase("Right")}});
    } else {
      hints.insert(hints.begin(), {{action::up, Phrase("Up")}, {action::down, Phrase("Down")}});
    }
    if (restarts_quickly()) hints.push_back({restart_action, Phrase("Restart")});
    place_hints(hints, below_count(108, 0));
    std::ranges::copy(PlayScreen::prompts(), std::back_inserter(hints));
    return hints;
  }

  Traits traits() const override {
    Traits traits = PlayScreen::traits();
    traits.music = music();
    traits.touch_help = touch_steering_help;
    if (is_for_touch()) traits.least_size = least_size_for_touch();
    return traits;
  }

  const Sound* music() const {
    if (run().over() || (countdown_ticks() > 0 && state().tick == 0)) return &silence;
    return &sounds()[state().chaser_x > 0 ? "chase" : "race"];
  }

  const Bindings& bindings() const override { return Controls::bindings(steering()); }

 private:
  void compare_with_best() {
    view_as<View>().compare_with(best_for(context().host.storage(), run()));
    is_new_ = !has_passed_first_sector(context().host.storage());
  }

  // The words are ahead of the ship, where the player is looking.
  void draw_advice(const Painter& painter) const {
    const auto advice = advice_for(state(), is_new_, context().device == Device::touch);
    if (!advice) return;
    const std::string words = painter.tr(*advice);
    const Rect strip = below_count(stage().is_upright() ? 82 : -80, 22);
    draw_news(painter, centred(strip, {text_width(words, Font::normal()) + 16}), words,
              ink::blue[4]);
  }

  // A strip across the field, `offset` below the countdown, which is well clear of the ship.
  Rect below_count(int offset, int height) const {
    constexpr int count_y = jungle_middle - jungle_top;
    return RaceLayout(room(), stage().is_upright(), state().field_top())
        .field.place.strip(count_y + offset, height);
  }
  const State& state() const { return state_of(run()); }
  bool restarts_quickly() const { return state().mode == Mode::trial && !is_first_try(run()); }
  Steering steering() const { return steering_in(context().settings()); }

  bool is_new_ = true;
};

}  // namespace

void draw_menu_backdrop(Canvas& canvas, Ticks time) { draw_menu_scenery(canvas, 0, time); }

std::unique_ptr<PlayScreen> make_race_screen(Context& context, KeptRun kept) {
  const int beat = ticks_per_beat(as<Rules>(*kept.run.start()).state());
  return std::make_unique<RaceScreen>(
      context, std::move(kept),
      RunPolicy{.countdown_ticks = countdown_beats * beat, .resume_ticks = resume_countdown_ticks});
}

}  // namespace quartet::quantum
