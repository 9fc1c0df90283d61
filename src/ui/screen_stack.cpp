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
  if (go.opens_under != nullptr) screens_.push_back(std::move(go.opens_under));
  if (go.opens != nullptr) {
    screens_.push_back(std::move(go.opens));
  } else if (!empty()) {
    top().on_return();
    // The launcher shows behind its dialogs, and a restore there changes its figures.
    if (&top() != &bottom() && &scenery() == &bottom()) bottom().on_return();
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

std::string_view ScreenStack::place() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (const std::string_view place = screen->traits().place; !place.empty()) return place;
  }
  return {};
}

Screen& ScreenStack::scenery() const {
  for (const auto& screen : screens_ | std::views::reverse) {
    if (!screen->traits().is_overlay) return *screen;
  }
  return bottom();
}

std::vector<Prompt> ScreenStack::prompts(const Context& context) const {
  std::vector<Prompt> prompts = top().prompts();
  if (!prompts.empty()) place_prompts(prompts, top().own_bindings(), top().stage(), context);
  return prompts;
}

}  // namespace quartet
