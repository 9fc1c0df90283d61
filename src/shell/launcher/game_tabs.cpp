#include "shell/launcher/game_tabs.h"

#include "shell/launcher/arcade.h"

namespace quartet {

GameTabs::GameTabs(Context& context, Frontends frontends)
    : context_(context), frontends_(frontends) {
  for (int index = 0; index < count(); ++index) {
    if (frontends[index]->game.id() == context.settings().last_game) shown_ = index;
  }
}

Rect GameTabs::lay_out(Rect area) {
  constexpr int gap = 2;
  const Block tab{{124, 154}, context_.stage.target(marquee_height)};
  const int abreast = area.width / (tab.width.least + gap);
  const int rows = (count() + abreast - 1) / abreast;
  const auto [tabs, below] = rows_of(area, {rows * (tab.height.least + gap), the_rest});
  places_ = grid(tabs, count(), tab, gap);
  return below;
}

bool GameTabs::on_action(ActionEvent event) {
  if (event.presses(action::left)) return show((shown_ + count() - 1) % count());
  return event.presses(action::right) && show((shown_ + 1) % count());
}

bool GameTabs::on_pointer(PointerEvent event) {
  const auto under =
      std::ranges::find_if(places_, [&](Rect place) { return place.contains(event.at); });
  return event.phase == PointerEvent::Phase::pressed && under != places_.end() &&
         show(static_cast<int>(under - places_.begin()));
}

bool GameTabs::show(int index) {
  context_.play_menu_sound("adjust");
  return std::exchange(shown_, index) != index;
}

void GameTabs::draw(const Painter& painter, Ticks time) const {
  for (int index = 0; index < count(); ++index) {
    draw_marquee(painter, places_[index], *frontends_[index], index == shown_, time);
    if (index == shown_) painter.mark(places_[index], DrawnText::Role::selection);
    if (index != shown_) painter.canvas.tint(places_[index], ink::black, 62);
  }
}

}  // namespace quartet
