#include "games/supaplex/screens/frame_screen.h"

#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/frame_bar.h"
#include "games/supaplex/screens/slot_menus.h"
#include "shell/replays/playback_bar.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

constexpr Action play_plan_action{"play_plan"};
constexpr Action insert_frame_action{"insert"};
constexpr Action delete_frame_action{"delete"};
constexpr Action export_plan_action{"export"};

enum class CameFrom : std::uint8_t { game, viewer };

class FrameScreen : public Screen {
 public:
  FrameScreen(Context& context, LevelScreen& game, CameFrom came_from)
      : Screen(context),
        game_(game),
        came_from_(came_from),
        plan_(game.run()),
        pacer_(game.run().simulation().rule_set().tick_rate) {}

  Go on_action(ActionEvent event) override {
    const auto [action, phase] = event;
    if (phase == ActionEvent::Phase::released && action == held_) held_ = {};
    if (!event.is_press()) return {};

    const bool was_playing = std::exchange(is_playing_, false);
    if (action == action::back) return came_from_ == CameFrom::game ? go_back() : ask_where_to();
    if (action == quick_load_action) return load();
    if (action == quick_save_action) {
      keep_plan();
      quick_save(context(), run());
    }
    if (action == export_plan_action) export_plan();
    if (action == play_plan_action) {
      is_playing_ = !was_playing;
      chosen_.reset();
    }
    if (action == action::step_on || action == action::step_back) {
      held_ = action;
      held_ticks_ = 0;
      step(action);
    }
    edit(action);
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    if (event.phase == PointerEvent::Phase::released) held_ = {};
    if (event.phase != PointerEvent::Phase::pressed) return {};
    if (const auto frames = bar_.frames_on_at(event.at)) go_to(now() + *frames);
    return on_action({bar_.action_at(event.at)});
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (!std::holds_alternative<FocusLost>(input)) return std::nullopt;
    is_playing_ = false;
    save();
    return Go{};
  }

  void on_close() override { keep_plan(); }

  void on_frame(int /*subtick*/) override {
    game_.session().work_in_background();
    context().work_for(std::chrono::milliseconds(6), [this] { return plan_.work(); });
  }

  void draw(const Painter& painter) const override {
    game_.view().draw(painter, stage().strip(0, bar_.area().y), run().simulation(), 1);
    bar_.draw(painter, run(), plan_, next_wish());
  }

  std::vector<Rect> targets() const override { return bar_.targets(); }
  const Bindings& bindings() const override { return frame_bindings(); }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (!is_for_touch())
      prompts = {{action::step_back, Phrase("Step back")}, {action::step_on, Phrase("Step")}};
    prompts.insert(prompts.end(),
                   {{play_plan_action, is_playing_ ? Phrase("Pause") : Phrase("Watch")},
                    {insert_frame_action, Phrase("Insert")},
                    {delete_frame_action, Phrase("Delete")},
                    {export_plan_action, Phrase("Export")},
                    {action::back, Phrase("Back")}});
    return prompts;
  }

  Traits traits() const override {
    return {.music = &silence,
            .theme = View::theme,
            .least_size = PlaybackBar::least_size_with(least_view_size, context().stage)};
  }

 private:
  const Run& run() const { return game_.run(); }
  Ticks now() const { return run().status().ticks; }
  const RulesAdapter& rules() const { return adapter_for(run().simulation()); }
  Wish next_wish() const { return chosen_.value_or(rules().wish_in(plan_.at(now()))); }

  void lay_out() override { bar_ = FrameBar(stage(), is_classic(run().simulation())); }

  Go tick() override {
    constexpr int repeat_delay_ticks = 20;
    constexpr int autosave_ticks = 5 * ticks_per_second;
    ++held_ticks_;
    if (held_ != Action{} && held_ticks_ > repeat_delay_ticks && held_ticks_ % 2 == 0) step(held_);
    if (is_playing_)
      pacer_.run_until(subticks_per_tick, full_speed, [this] { go_to(now() + 1); }, [] {});
    is_playing_ = is_playing_ && now() < plan_.length() && !run().over();
    game_.view().tick();
    if (age() % autosave_ticks == 0) save();
    return {};
  }

  // Keys that were chosen stay held from frame to frame, and replace what was planned.
  void step(Action way) {
    if (way == action::step_back) {
      go_to(now() - 1);
    } else if (!run().over()) {
      plan_.replace(run(), chosen_ ? rules().input_for(*chosen_) : plan_.at(now()));
      game_.session().step_with(plan_.at(now()));
      has_unsaved_steps_ = true;
    }
  }

  // Follows the plan, forwards or backwards.
  void go_to(Ticks tick) {
    chosen_.reset();
    has_unsaved_steps_ = true;
    if (tick < now()) game_.session().step_back_to(std::max<Ticks>(0, tick));
    while (now() < std::min(tick, plan_.length()) && !run().over())
      game_.session().step_with(plan_.at(now()));
  }

  void edit(Action action) {
    if (run().over()) return;
    Wish wish = next_wish();
    if (const auto way = direction_of(action)) {
      wish.way = wish.way == way ? std::nullopt : way;
      chosen_ = wish;
    } else if (action == snap_action && is_classic(run().simulation())) {
      wish.snaps = !wish.snaps;
      chosen_ = wish;
    } else if (action == insert_frame_action) {
      plan_.insert(run(), rules().input_for(wish));
      game_.session().step_with(plan_.at(now()));
    } else if (action == delete_frame_action) {
      plan_.erase(run());
      chosen_.reset();
    } else {
      return;
    }
    game_.session().stop_for_help();
    has_unsaved_steps_ = true;
    context().play_menu_sound("adjust");
  }

  void export_plan() {
    while (plan_.work()) {
    }
    Run whole = plan_.ahead();
    whole.flags() = run().flags();
    export_run_as_demo(context(), whole);
    if (whole.status().outcome != Outcome::won)
      context().notices.post({context().tr(Phrase("It does not win"))});
  }

  // The level's screen lies between this one and the viewer, and the player has not seen it.
  Go ask_where_to() {
    save();
    return Go::open(std::make_unique<Dialog>(
        context(), Dialog::Layout{.title = Phrase("Frame by frame"), .width = 260},
        std::vector<MenuItem>{
            {Phrase("Play from here"), "play", [this] { return Go::close(*this); }},
            {Phrase("Leave"), "leave", [this] { return game_.leave(); }}}));
  }

  // The loaded run gets a level screen of its own.
  Go load() {
    Go go = quick_load(context(), game_);
    if (auto* loaded = dynamic_cast<LevelScreen*>(go.opens.get())) {
      go.opens_under = std::move(go.opens);
      go.opens = std::make_unique<FrameScreen>(context(), *loaded, came_from_);
    }
    return go;
  }

  void keep_plan() { game_.session().keep_plan(plan_.log()); }

  void save() {
    if (!std::exchange(has_unsaved_steps_, false)) return;
    keep_plan();
    game_.session().save();
  }

  LevelScreen& game_;
  CameFrom came_from_;
  InputPlan plan_;
  FrameBar bar_;
  Pacer pacer_;
  std::optional<Wish> chosen_;
  bool is_playing_ = false;
  bool has_unsaved_steps_ = false;
  Action held_;  // A step whose key or button is down.
  Ticks held_ticks_ = 0;
};

}  // namespace

Go step_through(Context& context, LevelScreen& game) {
  if (!game.run().inputs()) {
    context.notices.post({context.tr(Phrase("Run too long to rewind"))});
    return {};
  }
  game.session().save();
  return {.returns_to = &game,
          .opens = std::make_unique<FrameScreen>(context, game, CameFrom::game)};
}

Go step_through(Context& context, ReplayCursor cursor) {
  if (cursor.position() > 0 && cursor.position() == cursor.length())
    cursor.seek(cursor.length() - 1);
  const Replay& whole = cursor.replay();
  Run run = cursor.take_over();
  run.purpose().rival = Rival{.flags = whole.flags, .result = whole.result, .replay = whole};
  run.purpose().plan = whole.inputs;

  auto game = make_level_screen(context, std::move(run));
  auto frames = std::make_unique<FrameScreen>(context, *game, CameFrom::viewer);
  return {.opens = std::move(frames), .opens_under = std::move(game)};
}

const Bindings& frame_bindings() {
  static const Bindings bindings = in_scope(
      "frames",
      directions_and({
          {action::step_on, Phrase("Step"), {Key::enter, Key::period}, {Button::right_shoulder}},
          {action::step_back,
           Phrase("Step back"),
           {Key::backspace, Key::comma},
           {Button::left_shoulder}},
          {snap_action, Phrase("Snap (classic)"), {Key::space}, {Button::a}},
          {play_plan_action, Phrase("Watch"), {Key::p}, {Button::start}},
          {insert_frame_action, Phrase("Insert"), {Key::i, Key::insert}, {Button::x}},
          {delete_frame_action, Phrase("Delete"), {Key::x, Key::del}, {Button::back}},
          {export_plan_action, Phrase("Export"), {Key::e}, {Button::y}},
          {quick_save_action, Phrase("Quick save"), {Key::k}, {}},
          {quick_load_action, Phrase("Quick load"), {Key::l}, {}},
          {action::back, Phrase("Back"), {Key::escape, Key::f}, {Button::b}},
      }));
  return bindings;
}

}  // namespace quartet::supaplex
