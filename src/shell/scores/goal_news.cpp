#include "shell/scores/goal_news.h"

#include <algorithm>
#include <string>

#include "ui/icons.h"

namespace quartet {
namespace {

void draw_earned(const Painter& painter, Rect line, const std::vector<Standing>& earned) {
  constexpr int sign_room = 18;
  std::string words = painter.tr(Phrase("Earned: {0}"), painter.tr(earned.front().goal->name));
  if (earned.size() > 1) words += fmt::format(" +{}", earned.size() - 1);
  if (text_width(words, Font::small()) + sign_room > line.width)
    words = painter.tr(earned.front().goal->name);
  const Rect place = line.middle({text_width(words, Font::small()) + sign_room, line.height});
  draw_goal_sign(painter.canvas, {place.x + 7, place.centre().y}, earned.front());
  painter.text(place, words, {Font::small(), ink::yellow[1], Align::right});
}

}  // namespace

void draw_goal_sign(Canvas& canvas, Point centre, const Standing& standing) {
  // The cup's frames are gold, silver and bronze.
  const Sprite& sign = standing.is_cup()
                           ? shell_sprite("cup")[static_cast<Ticks>(cup_count - 1 - standing.index)]
                           : shell_sprite("star")[0];
  draw_prize(canvas, sign, centre, standing.is_earned());
}

GoalNews GoalNews::take(Context& context, const Game& game, const Simulation& played) {
  Storage& storage = context.host.storage();
  const GoalProgress progress = load_goal_progress(storage, game.id()).value_or(GoalProgress{});
  const std::vector<Standing> standings = standings_of(game.goals, progress, storage);
  GoalNews news{.next = next_goal(standings, played)};
  for (const Standing& each : standings) {
    if (each.is_earned() && !progress.mark_of(each.goal->id).announced) news.earned.push_back(each);
  }
  if (news.earned.empty()) return news;
  context.play_menu_sound("goal");
  // After a failure, the goals are only announced again.
  static_cast<void>(change_goal_progress(storage, game.id(), [&](GoalProgress& stored) {
    for (const Standing& each : news.earned)
      stored.raise({std::string(each.goal->id), each.best, /*announced=*/true});
  }));
  return news;
}

void GoalNews::draw(const Painter& painter, Rect area) const {
  const int earned_height = earned.empty() ? 0 : 14;
  std::string words;
  if (next) {
    words = painter.tr(Phrase("Next: {0}"), next->task(painter.tr));
    if (next->best > 0) words += fmt::format(" ({})", next->steps());
  }
  const int next_height =
      std::min(area.height - earned_height, paragraph_height(words, Font::small(), area.width));
  const Rect block = area.middle({area.width, earned_height + next_height});
  if (!earned.empty()) draw_earned(painter, block.strip(0, 12), earned);
  painter.paragraph(block.strip(earned_height, next_height), words, {Font::small(), ink::blue[3]});
}

}  // namespace quartet
