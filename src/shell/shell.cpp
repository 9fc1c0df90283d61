#include "shell/shell.h"

#include <algorithm>
#include <iterator>

#include "gfx/sprites.h"
#include "shell/launcher/launcher.h"
#include "shell/launcher/main_menu.h"
#include "shell/launcher/replay_menu.h"
#include "shell/play/play_screen.h"
#include "shell/replays/viewer.h"
#include "shell/settings/backup_dialog.h"
#include "ui/decor.h"

namespace quartet {
namespace {

constexpr int retry_period_ticks = 2 * ticks_per_second;

}  // namespace

Shell::Shell(Host& host, Frontends frontends, const Overrides& overrides)
    : context_(host, overrides, games_of(frontends)),
      frontends_(frontends),
      router_(context_, frontends) {
  for (const Frontend* frontend : frontends) {
    std::ranges::copy(frontend->control_sets, std::back_inserter(context_.control_sets));
    settle_autosaves(context_, frontend->game);
  }
  context_.control_sets.insert(context_.control_sets.end(),
                               {{Phrase("Menus"), "list", menu_bindings()},
                                {Phrase("Replays"), "film", replay_menu_bindings()},
                                {Phrase("Replay viewer"), "play", viewer_bindings()}});
  open(make_launcher(context_, frontends));
}

void Shell::open(const std::vector<ScreenMaker>& screens) {
  for (const ScreenMaker& make : screens) open(make(context_));
}

std::string Shell::place() const {
  const auto* play = screens_.highest<PlayScreen>();
  if (auto file = play != nullptr ? play->session().keeper().stored_file() : std::nullopt)
    return *file;
  return std::string(screens_.place());
}

void Shell::quit() {
  if (running()) follow(Go::close(screens_.bottom()));
}

void Shell::note_game_in_hand() {
  const auto* menu = screens_.highest<MainMenu>();
  const bool is_playing = screens_.highest<PlayScreen>() != nullptr;
  const std::string_view id =
      menu != nullptr && !is_playing ? menu->game().id() : context_.settings().last_game;
  for (int first_set = 0; const Frontend* frontend : frontends_) {
    if (frontend->game.id() == id) context_.control_set_in_hand = first_set;
    first_set += static_cast<int>(frontend->control_sets.size());
  }
}

Viewport Shell::viewport_for(const Screen& screen) const {
  return screen.traits().least_size.viewport_in(window_.size);
}

void Shell::fit_screens() {
  if (!running()) return;
  // Nothing may move from under the first finger that touches a screen laid out for a mouse.
  const bool is_for_touch =
      context_.device == Device::touch && (context_.stage.is_for_touch() || !pointing_finger_);
  const auto stage_in = [&](const Viewport& viewport) {
    return stage_of(viewport, window_.density, is_for_touch);
  };
  const Stage for_menus = stage_in(LeastSize().viewport_in(window_.size));
  if (std::exchange(context_.stage, for_menus) != for_menus) {
    wipe_.skip();
    stale_ = true;
  }
  for (Screen* screen : {&screens_.scenery(), &screens_.top()})
    screen->fit(stage_in(viewport_for(*screen)));
  dimmed_scenery_ = Canvas();
  viewport_ = viewport_for(screens_.top());
  if (picture_.canvas.size() == viewport_.canvas) return;
  if (!screens_.top().traits().is_gameplay) guard_.on_change_of_scale();
  picture_ = Picture(viewport_.canvas);
  stale_ = true;
}

std::vector<TouchButton> Shell::touch_buttons() const {
  return running() && context_.stage.is_for_touch() ? screens_.top().touch_buttons()
                                                    : std::vector<TouchButton>();
}

std::vector<Rect> Shell::targets() const {
  std::vector<Rect> places = screens_.top().targets();
  for (const Prompt& prompt : screens_.prompts(context_)) places.push_back(prompt.place);
  for (const TouchButton& button : touch_buttons()) places.push_back(button.place);
  return places;
}

void Shell::follow(Go go) {
  const std::optional<DeviceEvent> sent = std::move(go.sends);
  if (!go.stays()) change_screens(std::move(go));
  if (sent) handle(*sent);
  context_.mixer.play_music(screens_.music());
  context_.host.set_typing(running() && screens_.top().traits().is_typing);
}

void Shell::follow_press(Go go) {
  if (!go.stays()) guard_.on_change_by_player(context_.host.uptime());
  follow(std::move(go));
}

void Shell::change_screens(Go go) {
  if (running()) release_held();
  has_played_ = has_played_ || (running() && screens_.top().traits().is_gameplay);
  ++screen_number_;
  const bool goes_back = go.opens == nullptr;
  const bool has_new_scenery = screens_.follow(std::move(go));
  if (has_new_scenery && has_drawn_) wipe_.start(picture());
  if (!running()) context_.retry_writes();
  if (running() && has_new_scenery && screens_.top().traits().is_gameplay)
    context_.notices.drop_good_news();
  // Back in a menu after a game, the player has a moment to read. Only the launcher and the main
  // menus over it have room to spare for the advice.
  if (running() && has_played_ && goes_back && has_new_scenery && screens_.depth() <= 2 &&
      !screens_.top().traits().is_gameplay && !screens_.top().traits().is_overlay)
    warn_of_fragile_storage(context_);
  note_game_in_hand();
  fit_screens();
  stale_ = true;
}

void Shell::run_frame(int ticks) {
  for (int tick = 0; tick < ticks && running(); ++tick) {
    stale_ = stale_ || is_overdrawn();
    has_moved_ = has_moved_ || screens_.top().traits().is_animated;
    wipe_.tick();
    context_.notices.tick(screens_.top().traits().is_gameplay);
    if (++ticks_since_retry_ == retry_period_ticks) {
      ticks_since_retry_ = 0;
      context_.retry_writes();
    }
    deliver(mapper_.tick());
    if (running()) advance_top_screen();
  }
  if (running() && (ticks > 0 || screens_.top().traits().draws_between_ticks))
    screens_.top().on_frame(clock_.subtick());
}

void Shell::advance_top_screen() {
  Screen& top = screens_.top();
  Go go = top.advance();
  if (!go.stays() && top.traits().is_gameplay)
    guard_.on_end_of_play(top.own_bindings(), context_.host.uptime());
  follow(std::move(go));
}

bool Shell::is_overdrawn() const {
  return wipe_.running() || context_.notices.showing() != nullptr;
}

bool Shell::frame(Microseconds elapsed) {
  run_frame(clock_.advance(elapsed));
  if (!running()) return false;
  if (!stale_ && !has_moved_ && !screens_.top().traits().draws_between_ticks) return false;
  draw(nullptr);
  return true;
}

std::optional<Microseconds> Shell::until_next_frame() const {
  if (!running()) return clock_.until_next_tick();
  const Traits traits = screens_.top().traits();
  if (traits.draws_between_ticks) return context_.display_period;
  if (!traits.is_animated && !is_overdrawn() && !mapper_.anything_held() &&
      !context_.has_pending_writes())
    return std::nullopt;
  return clock_.until_next_tick();
}

std::vector<DrawnText> Shell::inspect() {
  std::vector<DrawnText> record;
  wipe_.skip();
  fit_screens();
  picture_.canvas.fill(picture_.canvas.bounds(), Color{});  // Shows what a screen leaves unpainted.
  draw(&record);
  stale_ = true;  // The host has not shown this picture.
  return record;
}

Outline Shell::outline() {
  std::vector<DrawnText> drawn;
  draw(&drawn);
  stale_ = true;  // The host has not shown this picture.
  const Screen& top = screens_.top();
  const Translator& tr = context_.tr;
  std::vector<OutlineItem> footer;
  for (const Prompt& prompt : screens_.prompts(context_))
    footer.push_back(clicked_button(tr(prompt.label), prompt.place));
  for (const TouchButton& button : touch_buttons()) {
    const auto binding = std::ranges::find(top.bindings(), button.action, &Binding::action);
    if (binding != top.bindings().end())
      footer.push_back(tapped_button(tr(binding->label), button.place));
  }
  return {screen_number_, top.traits().is_gameplay || top.traits().is_typing,
          outline_of(drawn, top.targets(), footer, tr)};
}

Painter Shell::painter_for(const Screen& screen, Picture& picture) const {
  const Settings& settings = context_.settings();
  return {.canvas = picture.canvas,
          .tr = context_.tr,
          .device = context_.device,
          .stage = screen.stage(),
          .effect_options = {settings.shake, settings.flashing, settings.high_contrast},
          .theme = screens_.theme(),
          .picture = &picture};
}

// The screen behind an overlay stands still, and may have a stage of another scale.
void Shell::draw_scenery(const Painter& painter) {
  // What is being named, such as a result, stays readable.
  const int dimming_percent = screens_.top().traits().is_typing ? 35 : 68;
  if (dimmed_scenery_.bounds().empty()) {
    const Screen& scenery = screens_.scenery();
    Picture own(scenery.stage().size());
    scenery.draw(painter_for(scenery, own));
    own.finish();
    dimmed_scenery_ = resized(own.finished(), painter.stage.size());
    dimmed_scenery_.tint(painter.stage, ink::black, dimming_percent);
  }
  painter.canvas.draw(dimmed_scenery_, {});
}

void Shell::draw(std::vector<DrawnText>* record) {
  const Screen& top = screens_.top();
  const bool has_notices = context_.notices.showing() != nullptr;
  std::vector<DrawnText> under_notices;
  Painter painter = painter_for(top, picture_);
  painter.record = record == nullptr && has_notices ? &under_notices : record;
  painter.has_last_frame = !stale_ && painter.record == nullptr;
  if (&screens_.scenery() != &top) draw_scenery(painter);
  top.draw(painter);
  const std::vector<Prompt> prompts = screens_.prompts(context_);
  const Bindings bindings = prompts.empty() ? Bindings() : top.own_bindings();
  for (Prompt prompt : prompts) {
    // An overlay has no footer, which would cut through the game behind it.
    prompt.needs_backing = prompt.needs_backing || top.traits().is_overlay;
    draw_prompt(painter, prompt, bindings);
  }
  draw_touch_buttons(painter, touch_buttons(), fingers_);
  wipe_.draw(painter.canvas);
  if (has_notices)
    context_.notices.draw(painter, top.traits().is_gameplay, *painter.record,
                          context_.stage.is_for_touch() ? targets() : top.targets());
  picture_.finish();
  stale_ = has_moved_ = false;
  has_drawn_ = true;
}

}  // namespace quartet
