#include "games/supaplex/screens/ending.h"

#include <array>
#include <cstdlib>
#include <optional>
#include <span>

#include "games/supaplex/files/campaign.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/view/art.h"
#include "games/supaplex/view/scenery.h"
#include "games/supaplex/view/sounds.h"
#include "games/supaplex/view/view.h"
#include "gfx/fireworks.h"
#include "gfx/shapes.h"
#include "text/durations.h"
#include "ui/decor.h"

namespace quartet::supaplex {
namespace {

// The sum of the best times. Returns nullopt unless every level has one.
std::optional<Ticks> total_time(const Progress& progress) {
  Ticks total = 0;
  for (const Level& level : campaign()) {
    const auto best = progress.best_win(level.setup);
    if (!best) return std::nullopt;
    total += best->best_ticks;
  }
  return total;
}

class Ending : public Screen {
 public:
  explicit Ending(Context& context)
      : Screen(context),
        total_(total_time(load_progress(context.host.storage()).value_or(Progress{}))) {}

  Go on_action(ActionEvent event) override { return event.is_press() ? go_back() : Go{}; }
  Go on_pointer(PointerEvent event) override {
    return event.phase == PointerEvent::Phase::released ? go_back() : Go{};
  }
  std::vector<Rect> targets() const override { return {stage()}; }

  void lay_out() override {
    const auto [words, dance] =
        rows_of(stage().over_footer().inset(8, 24), {total_ ? 96 : 76, {140, 280}});
    panel_ = centred(words, {up_to(400)});
    dance_centre_ = dance.centre();
    fireworks_ = Fireworks(centred(dance.strip(0, dance.height / 2), {up_to(420)}));
  }

  Go tick() override {
    scenery_.tick();
    if (fireworks_.tick()) context().mixer.play(sounds()["rocket"]);
    return {};
  }

  void draw(const Painter& painter) const override {
    scenery_.draw(painter.canvas);
    fireworks_.draw(painter.canvas);
    draw_dance(painter.canvas);
    const auto write = [&](Rect line, const std::string& words, const Font& font, Color color) {
      painter.text(line, words, {font_to_fit(words, panel_.width - 12, font), color});
    };
    draw_panel(painter, panel_);
    write(panel_.strip(14, 24), painter.tr(Phrase("The circuit is alive!")), Font::heading(),
          style::accent);
    write(panel_.strip(46, 16), painter.tr(Phrase("Thank you for playing.")), Font::normal(),
          style::text);
    if (total_)
      write(panel_.strip(68, 16),
            painter.tr(Phrase("Sum of your best times: {0}"), format_duration(*total_)),
            Font::normal(), style::good);
    draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override { return {{action::confirm, Phrase("Continue")}}; }
  Traits traits() const override { return {.theme = View::theme}; }

 private:
  // The hero hops, with electrons circling him.
  void draw_dance(Canvas& canvas) const {
    constexpr int turn_period_ticks = 280;
    constexpr int dancers = 7;
    const Tileset& tiles = Tileset::large();
    const int time = static_cast<int>(scenery_.time() % turn_period_ticks);
    const int hop = std::abs(sway(time, 56, 16));
    canvas.draw_centred(tiles.sheet["hero_cheer"][hop > 4 ? 0 : 1],
                        dance_centre_ - Point{0, hop - 8});
    for (int dancer = 0; dancer < dancers; ++dancer) {
      const int phase = time + dancer * turn_period_ticks / dancers;
      const Point away{sway(phase, turn_period_ticks, 84),
                       sway(phase + turn_period_ticks / 4, turn_period_ticks, 48)};
      canvas.draw_centred(tiles.electron[time / 10 + dancer], dance_centre_ + away);
    }
  }

  std::optional<Ticks> total_;
  Scenery scenery_;
  Fireworks fireworks_{Rect()};
  Rect panel_;
  Point dance_centre_;
};

}  // namespace

std::unique_ptr<Screen> make_ending(Context& context) { return std::make_unique<Ending>(context); }

}  // namespace quartet::supaplex
