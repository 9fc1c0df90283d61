#include "games/supaplex/screens/level_screen.h"

#include <optional>
#include <utility>

#include "games/supaplex/controls.h"
#include "games/supaplex/progress.h"
#include "games/supaplex/screens/results.h"
#include "games/supaplex/screens/slot_menus.h"
#include "games/supaplex/view/panel.h"
#include "games/supaplex/view/view.h"
#include "gfx/shapes.h"
#include "shell/play_screen.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

constexpr int restart_hold_ticks = ticks_per_second / 2;
constexpr int finale_ticks = 75;
// Even a skipped finale shows this much, or a step tapped a moment too late would hide the cause.
constexpr int skipped_finale_ticks = 12;

class LevelScreen : public PlayScreen<Rules, View, Controls> {
 public:
  using PlayScreen::PlayScreen;

  Go on_action(ActionEvent event) override {
    if (event.action == restart_action) {
      if (event.is_press()) restart_held_ticks_ = 0;
      if (event.phase == ActionEvent::Phase::released) restart_held_ticks_.reset();
      if (!decided()) return {};
    }
    if (!decided() && event.presses(save_action)) return open_save_menu();
    if (event.is_press() && (decided() || event.action != action::pause)) on_any_key();
    return decided() ? Go{} : PlayScreen::on_action(event);
  }

  Go on_pointer(PointerEvent event) override {
    if (event.phase == PointerEvent::Phase::pressed) on_any_key();
    return {};
  }

  Go on_interrupt() override { return decided() || waiting_ ? Go{} : PlayScreen::on_interrupt(); }

  Go tick() override {
    if (restart_held_ticks_ && ++*restart_held_ticks_ >= restart_hold_ticks) restart();
    if (waiting_) {
      ++waited_ticks_;
    } else if (!run().over()) {
      step();
      if (run().state().outcome == Outcome::won) record_win();
    }
    animate();
    if (!decided() || restart_held_ticks_) return {};
    const int length = finale_.skipped ? skipped_finale_ticks : finale_ticks;
    return ++finale_.ticks < length ? Go{} : open_results();
  }

  void draw(const Painter& painter) const override {
    PlayScreen::draw(painter);
    if (restart_held_ticks_) {
      draw_restart_gauge(painter, *restart_held_ticks_);
    } else if (waiting_) {
      draw_invitation(painter);
    }
  }

  std::vector<Prompt> prompts() const override {
    return {{action::pause, Phrase("Pause"), prompt_place(0)},
            {save_action, Phrase("Save"), prompt_place(1)},
            {restart_action, Phrase("Restart"), prompt_place(2)}};
  }
  std::vector<TouchButton> touch_buttons() const override {
    std::vector<TouchButton> buttons{pause_button(),
                                     {action::up, "up", in_gutter(Gutter::left, 140, 66)},
                                     {action::down, "down", in_gutter(Gutter::left, 276, 66)}};
    add_steering(buttons, in_gutter(Gutter::left, 206, 70), action::left, action::right);
    return buttons;
  }
  const Sound* music() const override { return &sounds()["tune"]; }

 private:
  struct Finale {
    int ticks = 0;
    bool skipped = false;
    std::optional<Ticks> best_before;
  };

  // The rules call it lost only once the smoke has cleared, but the player need not wait for that.
  bool decided() const { return run().over() || !run().state().hero_alive(); }

  void on_any_key() {
    waiting_ = false;
    finale_.skipped = decided();
  }

  void wait_for_key() {
    waiting_ = true;
    waited_ticks_ = 0;
  }

  void restart() override {
    PlayScreen::restart();
    context().mixer.play(sounds()["restart"]);
    restart_held_ticks_.reset();
    finale_ = {};
    wait_for_key();
  }

  std::vector<MenuItem> own_pause_items() override {
    return {{Phrase("Save game"), [this] { return open_save_menu(); }}};
  }

  Go open_save_menu() {
    context().play_menu_sound("pause");
    return Go::open(make_save_menu(context(), *this, run(), [this] { wait_for_key(); }));
  }

  // On the winning tick itself, so that closing the window during the finale loses nothing.
  void record_win() {
    if (run().practice()) return;
    Storage& storage = context().host.storage();
    Progress progress = load_progress(storage).value_or(Progress{});
    finale_.best_before = progress.best_time(run().setup());
    if (!progress.add_win(run().setup(), run().state().tick)) return;
    if (const auto saved = save_progress(storage, progress); !saved)
      context().report(saved.error());
  }

  Go open_results() {
    const Attempt attempt{*this, run(), [this] { restart(); }};
    if (run().state().outcome != Outcome::won)
      return Go::open(make_loss_dialog(context(), attempt));
    return Go::open(make_win_dialog(context(), attempt, finale_.best_before));
  }

  // At whichever edge of the field is further from the hero.
  Rect banner_place(Size size) const {
    const bool hero_is_low = view().hero_centre(run().state()).y > field_window.height * 3 / 4;
    return field_window.strip(hero_is_low ? 0 : field_window.height - size.height, size.height)
        .middle(size);
  }

  void draw_invitation(const Painter& painter) const {
    constexpr int beacon_period_ticks = 50;
    constexpr int beacon_ticks = 24;
    const int closing = beacon_ticks - static_cast<int>(waited_ticks_ % beacon_period_ticks);
    if (closing > 0) {
      const Canvas::Clip clip(painter.canvas, field_window);
      draw_ring(painter.canvas, view().hero_centre(run().state()), 14 + closing * closing / 20, 2,
                theme::accent);
    }
    const std::string words = painter.tr(painter.device == Device::touch ? Phrase("Touch to begin")
                                                                         : Phrase("Press any key"));
    const Rect banner = banner_place({text_width(words, Font::small()) + 20, 20});
    draw_panel(painter.canvas, banner);
    painter.text(banner, words, {.font = Font::small(), .color = theme::accent});
  }

  void draw_restart_gauge(const Painter& painter, int held_ticks) const {
    const Rect banner = banner_place({220, 30});
    draw_panel(painter.canvas, banner);
    painter.text(banner.strip(4, 12), painter.tr(Phrase("Hold to restart")),
                 {.font = Font::small()});
    Rect gauge = banner.strip(19, 4).inset(10, 0);
    painter.canvas.fill(gauge, ink::night[3]);
    gauge.width = gauge.width * held_ticks / restart_hold_ticks;
    painter.canvas.fill(gauge, theme::accent);
  }

  bool waiting_ = true;
  Ticks waited_ticks_ = 0;
  std::optional<int> restart_held_ticks_;
  Finale finale_;
};

}  // namespace

std::unique_ptr<Screen> make_level_screen(Context& context, Run<Rules> run) {
  return std::make_unique<LevelScreen>(context, std::move(run));
}

}  // namespace quartet::supaplex
