#include "games/supaplex/screens/editor_screen.h"

#include <optional>
#include <utility>
#include <vector>

#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/editor/draft_keeper.h"
#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/editor/map_gestures.h"
#include "games/supaplex/editor/palette.h"
#include "games/supaplex/editor/pickers.h"
#include "games/supaplex/editor/status_line.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/editor_menu.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/solve_dialog.h"
#include "games/supaplex/screens/test_play.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/backdrop.h"

namespace quartet::supaplex {
namespace {

constexpr int draft_autosave_ticks = 5 * ticks_per_second;

class Editor : public Screen {
 public:
  Editor(Context& context, Level level, SaveTarget home)
      : Screen(context),
        draft_(std::move(level)),
        map_view_(draft_),
        palette_(draft_.is_classic()),
        keeper_(context, draft_, std::move(home)) {
    check_.work(context);
  }

  Go on_action(ActionEvent event) override {
    if (event.action == action::confirm) return draw_by_key(event.phase);
    if (event.phase == ActionEvent::Phase::released) return {};
    pointer_ = {};
    if (const auto direction = direction_of(event.action)) {
      map_view_.move_cursor(map_view_.cursor() + offset(*direction));
      return {};
    }
    if (event.presses(action::pause) && map_view_.in_stroke()) {
      map_view_.drop_stroke();
      return {};
    }
    on_repeatable(event.action);
    return event.is_press() ? on_command(event.action) : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    pointer_ = event.at;
    Go go = follow(gestures_.on_pointer(event));
    return event.phase == PointerEvent::Phase::pressed ? on_press(event.at) : std::move(go);
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places{layout_.map};
    for (const ToolboxButton& button : toolbox_buttons(layout_)) places.push_back(button.place);
    places.insert(places.end(), palette_.places().begin(), palette_.places().end());
    return places;
  }
  Traits traits() const override {
    return {.takes_pinch = true,
            .music = &silence,
            .theme = View::theme,
            .touch_help = Phrase("One finger draws. Two fingers move the map, and zoom it.")};
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* pinch = std::get_if<Pinch>(&input)) gestures_.on_pinch(*pinch);
    if (const auto* button = std::get_if<RightButtonEvent>(&input))
      follow(gestures_.on_right_button(*button));
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) gestures_.on_wheel(wheel->notches);
    if (const auto* file = std::get_if<TextFile>(&input)) return on_file(*file);
    if (std::holds_alternative<FocusLost>(input)) return on_interrupt();
    const auto* chord = std::get_if<Chord>(&input);
    if (chord == nullptr || editor_action_of(*chord) == Action{}) return std::nullopt;
    using Phase = ActionEvent::Phase;
    return on_action(
        {editor_action_of(*chord), chord->is_repeat ? Phase::repeated : Phase::pressed});
  }
  std::optional<Go> on_file(const TextFile& file) {
    if (!is_one_level(file)) return std::nullopt;
    import_level(context(), file);
    return Go{};
  }

  Go on_interrupt() {
    gestures_.interrupt();
    keeper_.autosave();
    return {};
  }
  void on_return() override {
    keeper_.autosave();
    check_.work(context());
  }
  void on_close() override { keeper_.autosave(); }
  void on_frame(int /*subtick*/) override { check_.work(context()); }

  Go tick() override {
    if (age() % draft_autosave_ticks == 0) keeper_.autosave();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_backdrop(painter.canvas, age());
    map_view_.draw(painter, age());
    draw_status_line(painter, layout_.status, draft_, map_view_, check_.diagnosis());
    draw_toolbox(painter, layout_, draft_, map_view_, {gestures_.is_panning, pointer_});
    if (!layout_.is_for_touch()) palette_.draw(painter, map_view_.brush, pointer_, age());
  }

  const Bindings& bindings() const override { return editor_bindings(); }
  std::vector<Prompt> prompts() const override { return editor_prompts(layout_); }

 private:
  // If the map moves from under a finger, the rest of its drag would draw a stray line.
  void lay_out() override {
    layout_ = editor_layout(stage());
    if (gestures_.is_dragging() && layout_.map != map_view_.window()) on_interrupt();
    map_view_.move_to(layout_.map);
    palette_.move_to(layout_.palette);
  }

  // A line or a rectangle runs from the key's press to its release. If the cursor did not move in
  // between, it runs to the next press instead.
  Go draw_by_key(ActionEvent::Phase phase) {
    if (phase == ActionEvent::Phase::pressed && map_view_.in_stroke()) return end_stroke();
    if (phase == ActionEvent::Phase::pressed) {
      context().play_menu_sound("move");
      map_view_.begin_stroke();
    }
    const Tool tool = map_view_.tool;
    const bool has_two_ends = tool == Tool::line || tool == Tool::rectangle || tool == Tool::select;
    const bool ends =
        phase == ActionEvent::Phase::released && (!has_two_ends || map_view_.stroke_has_length());
    return ends ? end_stroke() : Go{};
  }

  Go end_stroke() {
    if (!map_view_.in_stroke()) return {};
    map_view_.end_stroke();
    const Tool tool = map_view_.stroke_tool();
    if (tool == Tool::test_from) return test_from_cursor();
    if (tool == Tool::pick) pick_at_cursor();
    return uses_brush(tool) ? ask_about_port() : Go{};
  }

  // Drawing a special port, or drawing over one, asks what it switches.
  Go ask_about_port() {
    const Point at = map_view_.cursor();
    const char drawn = draft_.rows()[at.y][at.x];
    const bool is_port = piece_of(drawn, draft_.is_classic()).tile == Tile::special_port;
    if (!is_port || drawn != map_view_.brush.glyph) return {};
    if (picked_switches_) draft_.set_rows(draft_.rows(), {{at, *picked_switches_}});
    return Go::open(make_port_dialog(context(), draft_, at));
  }

  Go follow(MapGestures::Stroke stroke) {
    if (stroke == MapGestures::Stroke::begun) context().play_menu_sound("move");
    return stroke == MapGestures::Stroke::released ? end_stroke() : Go{};
  }

  Go on_press(Point at) {
    if (const auto brush = palette_.brush_at(at)) choose_brush(*brush);
    const Action action = toolbox_action_at(layout_, at);
    if (action == objects_action)
      return Go::open(make_object_picker(context(), draft_.is_classic(), map_view_.brush,
                                         [this](Brush brush) { choose_brush(brush); }));
    if (action == tools_action)
      return Go::open(
          make_tool_picker(context(), *this, [this](Action tool) { on_command(tool); }));
    on_repeatable(action);
    return on_command(action);
  }

  void choose_brush(Brush brush) {
    map_view_.brush = brush;
    picked_switches_.reset();
    choose_tool(uses_brush(map_view_.tool) ? map_view_.tool : Tool::pencil);
  }

  void pick_at_cursor() {
    choose_brush(brush_like(draft_.rows(), map_view_.cursor()));
    picked_switches_ = draft_.switches_at(map_view_.cursor());
  }

  void choose_tool(Tool tool) {
    context().play_menu_sound("adjust");
    if (tool != map_view_.tool) map_view_.drop_stroke();
    map_view_.tool = tool == Tool::paste && !map_view_.can_paste() ? Tool::pencil : tool;
    gestures_.is_panning = false;
  }

  Tool next_tool() const {
    const auto next =
        static_cast<Tool>((static_cast<std::size_t>(map_view_.tool) + 1) % tool_actions.size());
    return next == Tool::paste && !map_view_.can_paste() ? Tool::pick : next;
  }

  void mirror(Mirror way) {
    context().play_menu_sound(map_view_.selection() ? "adjust" : "refuse");
    if (!map_view_.selection())
      context().notices.post({context().tr(Phrase("Select some cells first"))});
    map_view_.mirror_selection(way);
  }

  void on_repeatable(Action action) {
    if (action == previous_object_action) choose_brush(palette_.step_from(map_view_.brush, -1));
    if (action == next_object_action) choose_brush(palette_.step_from(map_view_.brush, 1));
    if (action != undo_action && action != redo_action) return;
    map_view_.drop_stroke();
    const bool is_possible = action == undo_action ? draft_.can_undo() : draft_.can_redo();
    context().play_menu_sound(is_possible ? "back" : "refuse");
    if (action == undo_action) draft_.undo();
    if (action == redo_action) draft_.redo();
  }

  Go on_command(Action action) {
    for (std::size_t index = 0; index < tool_actions.size(); ++index) {
      if (action == tool_actions[index]) choose_tool(static_cast<Tool>(index));
    }
    if (action == next_tool_action) choose_tool(next_tool());
    if (action == pick_here_action) pick_at_cursor();
    if (action == pan_action)
      gestures_.is_panning = !gestures_.is_panning && map_view_.can_scroll();
    if (action == zoom_in_action || action == zoom_out_action)
      map_view_.zoom(action == zoom_in_action ? 1 : -1, zoom_centre());
    if (action == copy_action || action == cut_action) map_view_.copy_selection();
    if (action == erase_cell_action || (action == cut_action && map_view_.selection()))
      map_view_.erase();
    if (action == mirror_left_right_action) mirror(Mirror::left_right);
    if (action == mirror_up_down_action) mirror(Mirror::up_down);
    if (action == save_action) return save();
    if (action == test_action) return open(make_test_play(context(), draft_));
    if (action == test_here_action) return test_from_cursor();
    if (action == solve_action) return open(make_solve_dialog(context(), draft_));
    if (action != action::pause) return {};
    return open(make_editor_menu(context(), *this, draft_, keeper_, map_view_));
  }

  Go open(std::unique_ptr<Screen> screen) {
    on_interrupt();
    context().play_menu_sound("choose");
    return Go::open(std::move(screen));
  }

  Go test_from_cursor() { return open(make_test_play_from(context(), draft_, map_view_.cursor())); }

  // A mouse takes the cursor to the map's edge on its way to the zoom buttons.
  Point zoom_centre() const {
    const Point cursor = map_view_.cursor_on_stage();
    const bool is_by_mouse = !layout_.is_for_touch() && pointer_ != Point{};
    return !is_by_mouse && map_view_.covers(cursor) ? cursor : layout_.map.centre();
  }

  Go save() {
    Go go = keeper_.save([] { return Go{}; });
    if (!go.stays()) on_interrupt();  // The mouse button's release will go to the question.
    return go;
  }

  EditorLayout layout_ = editor_layout(stage());
  Draft draft_;
  MapView map_view_;
  MapGestures gestures_{map_view_};
  Palette palette_;
  DraftKeeper keeper_;
  DraftCheck check_{draft_};
  std::optional<classic::Switches> picked_switches_;  // Came with the brush, from a special port.
  Point pointer_;
};

}  // namespace

std::unique_ptr<Screen> make_editor(Context& context, Level level, SaveTarget home) {
  return std::make_unique<Editor>(context, std::move(level), std::move(home));
}

// The editor saves text, so an SP or MPX file or a set is only a starting point.
Result<std::vector<ScreenMaker>> way_to_editor(const std::optional<TextFile>& file,
                                               const std::optional<std::string>& path) {
  const Result<LevelSet> set = file ? read_levels(*file) : LevelSet{{Draft::blank_level()}};
  if (!set) return pass_on(set);
  const bool is_text = !file || !is_level_data(*file);
  const auto editor = [level = as_own_level(set->levels.front()), is_text, path,
                       file](Context& context) {
    return make_editor(context, level,
                       path && is_text ? SaveTarget::on_disk(*path, file) : SaveTarget());
  };
  return std::vector<ScreenMaker>{make_title_screen, make_my_levels_menu, editor};
}

}  // namespace quartet::supaplex
