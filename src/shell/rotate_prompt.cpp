#include "shell/rotate_prompt.h"

#include "gfx/shapes.h"
#include "ui/decor.h"

namespace quartet {
namespace {

class RotatePrompt : public Screen {
 public:
  RotatePrompt(Context& context, const Screen& home) : Screen(context), home_(home) {}

  Go on_action(ActionEvent event) override {
    return event.presses(action::back) ? Go::back_to(home_) : Go{};
  }
  Go on_pointer(PointerEvent /*event*/) override { return {}; }
  void draw(const Painter& painter) const override {
    fill_gradient(painter.canvas, narrow_stage,
                  std::array{ink::black, ink::night[1], ink::violet[0]});
    painter.canvas.draw_centred(touch_icon(age() / 50 % 2 == 0 ? "phone_upright" : "phone_turned"),
                                {stage.width / 2, 130});
    painter.paragraph(narrow_stage.strip(200, 48).inset(12, 0),
                      painter.tr(Phrase("Turn your phone on its side to play this game")));
    draw_footer(painter);
  }

  std::vector<Prompt> prompts() const override { return {{action::back, Phrase("Leave")}}; }
  Traits traits() const override { return {.fits_narrow = true}; }

 private:
  const Screen& home_;
};

}  // namespace

std::unique_ptr<Screen> make_rotate_prompt(Context& context, const Screen& home) {
  return std::make_unique<RotatePrompt>(context, home);
}

}  // namespace quartet
