#include "ui/screen.h"

#include <utility>

namespace quartet {

Go Go::open(std::unique_ptr<Screen> next) { return {.opens = std::move(next)}; }

Go Go::close(const Screen& screen) { return {.closes = &screen}; }

Go Go::back_to(const Screen& screen) { return {.returns_to = &screen}; }

Go Go::replace(const Screen& screen, std::unique_ptr<Screen> next) {
  return {.closes = &screen, .opens = std::move(next)};
}

std::vector<Prompt> Screen::prompts() const {
  return {{action::confirm, Phrase("Choose")}, {action::back, Phrase("Back")}};
}

Go Screen::go_back() const {
  context_.play_menu_sound("back");
  return Go::close(*this);
}

}  // namespace quartet
