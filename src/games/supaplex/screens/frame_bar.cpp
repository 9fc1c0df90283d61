#include "games/supaplex/screens/frame_bar.h"

#include "games/supaplex/screens/controls.h"
#include "ui/decor.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

// In px.
constexpr int film_height = 40;
constexpr int film_cell_width = 14;

// Where the plan leads, and how that compares with the ghost.
std::pair<std::string, Color> forecast_of(const InputPlan& plan, const Translator& tr) {
  if (!plan.is_played()) return {"…", style::quiet_text};
  const Run& run = plan.ahead();
  const Ticks frames = run.status().ticks;
  if (!run.simulation().is_decided()) return {tr(Phrase("No win yet")), style::quiet_text};
  if (run.status().outcome != Outcome::won) return {tr(Phrase("Loses")), style::bad};

  std::string words = tr(Phrase("Wins at {0}"), frames);
  const Status ghost = run.purpose().rival.value_or(Rival{}).result.value_or(Status{});
  if (ghost.outcome == Outcome::won) words += fmt::format(" ({:+})", frames - ghost.ticks);
  return {words, style::good};
}

}  // namespace

FrameBar::FrameBar(const Stage& stage, bool has_snap) {
  buttons_ = {{action::left, icon_of(Direction::left), Phrase("Left")},
              {action::up, icon_of(Direction::up), Phrase("Up")},
              {action::down, icon_of(Direction::down), Phrase("Down")},
              {action::right, icon_of(Direction::right), Phrase("Right")},
              {action::step_back, "step_back", Phrase("Step back")},
              {action::step_on, "step_on", Phrase("Step")}};
  if (has_snap) buttons_.insert(buttons_.begin(), {snap_action, "snap", Phrase("Snap")});

  const int side = stage.target(button_side);
  const int count = static_cast<int>(buttons_.size());
  const Rect row = lay_out(stage, film_height, {count * side, side});
  const std::vector<Rect> places = grid_places(row, count, count, {side, side}, 0);
  for (int index = 0; index < count; ++index) buttons_[index].place = places[index];
}

Rect FrameBar::strip() const { return line_.strip(16, 20).inset(4, 0); }

Rect FrameBar::cell_of(int frames_on) const {
  return centred(strip(), {film_cell_width}).moved({frames_on * film_cell_width, 0});
}

std::optional<int> FrameBar::frames_on_at(Point at) const {
  if (!line_.contains(at)) return std::nullopt;
  const int px = at.x - cell_of(0).x;
  return (px < 0 ? px - film_cell_width + 1 : px) / film_cell_width;
}

void FrameBar::draw(const Painter& painter, const Run& run, const InputPlan& plan,
                    Wish next) const {
  draw_background(painter);
  draw_strip(painter, run, plan, next);

  const Rect caption = line_.strip(2, 12).inset(4, 0);
  const auto [forecast, color] = forecast_of(plan, painter.tr);
  painter.text(caption, painter.tr(Phrase("Frame {0}"), run.status().ticks),
               {Font::small(), style::text, Align::left});
  painter.text(caption, forecast, {Font::small(), color, Align::right});

  for (const auto& [action, icon, meaning, place] : buttons_) {
    const bool is_held =
        action == snap_action ? next.snaps : next.way && direction_of(action) == next.way;
    draw_icon_button(painter, place, icon, meaning, is_held);
  }
}

// The frames that are played lie to the left of the next one, and those to come to its right.
void FrameBar::draw_strip(const Painter& painter, const Run& run, const InputPlan& plan,
                          Wish next) const {
  Canvas& canvas = painter.canvas;
  const int reach = (strip().width / film_cell_width - 1) / 2;
  for (int frames_on = -reach; frames_on <= reach; ++frames_on) {
    const Ticks tick = run.status().ticks + frames_on;
    if (frames_on != 0 && (tick < 0 || tick >= plan.length())) continue;
    const Wish wish = frames_on == 0 ? next : adapter_for(run.simulation()).wish_in(plan.at(tick));
    const Rect cell = cell_of(frames_on);
    const Color color = frames_on < 0 ? style::quiet_text : style::text;
    canvas.fill(cell.inset(1, 0), wish.snaps ? ink::pink[0] : ink::night[frames_on < 0 ? 1 : 2]);
    if (wish.way || wish.snaps)
      draw_icon(canvas, cell, wish.way ? icon_of(*wish.way) : "snap", color);
  }
  draw_selection(canvas, cell_of(0).inset(-2));
}

}  // namespace quartet::supaplex
