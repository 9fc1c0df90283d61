#include "ui/screen_stack.h"

#include <ranges>

#include "ui/decor.h"

namespace quartet {

bool ScreenStack::follow(Go go) {
  bool new_scenery = go.opens != nullptr && !go.opens->traits().is_overlay;
  if (go.closes != nullptr || go.returns_to != nullptr) {
    for (bool done = false; !done && !empty() && &top() != go.returns_to;) {
      done = &top() == go.closes;
      new_scenery = new_scenery || !top().traits().is_overlay;
      top().on_close();
      screens_.pop_back();
    }
  }
  if (go.opens != nullptr) {
    screens_.push_back(std::move(go.opens));
  } else if (!empty()) {
    top().on_return();
  }
  return new_scenery;
}

const Sound* ScreenStack::music() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (screen->traits().music != nullptr) return screen->traits().music;
  }
  return nullptr;
}

Theme ScreenStack::theme() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (!screen->traits().theme.empty()) return screen->traits().theme;
  }
  return style::default_theme;
}

const Screen* ScreenStack::scenery() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (!screen->traits().is_overlay) return screen.get();
  }
  return nullptr;
}

bool ScreenStack::fits_narrow() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (screen->traits().fits_narrow || !screen->traits().is_overlay)
      return screen->traits().fits_narrow;
  }
  return false;
}

const Screen& ScreenStack::nearest_narrow() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (screen->traits().fits_narrow) return *screen;
  }
  return bottom();
}

void ScreenStack::lay_out() const {
  for (const auto& screen : screens_) screen->lay_out();
}

std::vector<Prompt> ScreenStack::prompts(const Context& context) const {
  std::vector<Prompt> prompts = top().prompts();
  if (!prompts.empty()) place_prompts(prompts, top().own_bindings(), context);
  return prompts;
}

void ScreenStack::draw(const Painter& plain, const Context& context) const {
  constexpr int dimming_percent = 68;
  const Painter painter = plain.with_theme(theme());
  painter.canvas.fill(style::tall_footer.moved({0, style::footer.height}), ink::black);
  {
    const Canvas::Clip clip(painter.canvas, stage);
    if (const Screen* behind = scenery(); behind != nullptr && behind != &top()) {
      behind->draw(painter.unrecorded());
      painter.canvas.tint(stage, ink::black, dimming_percent);
      draw_footer(painter);
    }
    top().draw(painter);
  }
  const std::vector<Prompt> shown = prompts(context);
  const Bindings bindings = shown.empty() ? Bindings() : top().own_bindings();
  for (const Prompt& prompt : shown) draw_prompt(painter, prompt, bindings);
}

}  // namespace quartet
