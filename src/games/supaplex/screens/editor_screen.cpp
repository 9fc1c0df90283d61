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
#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/levels/level_set.h"
#include "games/supaplex/screens/controls.h"
#include "games/supaplex/screens/my_levels_menu.h"
#include "games/supaplex/screens/solve_dialog.h"
#include "games/supaplex/screens/test_play.h"
#include "games/supaplex/screens/title_screen.h"
#include "games/supaplex/view/backdrop.h"
#include "shell/settings/controls_dialog.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

constexpr Action erase_cell_action{"erase"};
constexpr Action previous_object_action{"previous_object"};
constexpr Action next_object_action{"next_object"};
constexpr Action next_tool_action{"next_tool"};
constexpr Action copy_action{"copy"};
constexpr Action cut_action{"cut"};
constexpr Action paste_action = tool_actions[static_cast<int>(Tool::paste)];
constexpr int draft_autosave_ticks = 5 * ticks_per_second;

class Editor : public Screen {
 public:
  Editor(Context& context, Level level, SaveTarget home)
      : Screen(context),
        draft_(std::move(level)),
        map_view_(draft_),
        palette_(draft_.is_classic()),
        keeper_(context, draft_, std::move(home)) {
    check_solution();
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

  static Action action_of(const Chord& chord) {
    switch (chord.letter()) {
      case 'z': return chord.with_shift ? redo_action : undo_action;
      case 'y': return redo_action;
      case 's': return save_action;
      case 'c': return copy_action;
      case 'x': return cut_action;
      case 'v': return paste_action;
      default: return {};
    }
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
    if (chord == nullptr || action_of(*chord) == Action{}) return std::nullopt;
    using Phase = ActionEvent::Phase;
    return on_action({action_of(*chord), chord->is_repeat ? Phase::repeated : Phase::pressed});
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
    check_solution();
  }
  void on_close() override { keeper_.autosave(); }
  void on_frame(int /*subtick*/) override { check_solution(); }

  Go tick() override {
    if (age() % draft_autosave_ticks == 0) keeper_.autosave();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_backdrop(painter.canvas, age());
    map_view_.draw(painter, age());
    draw_toolbox(painter, layout_, draft_,
                 {checked_ == draft_.level() ? outlook_ : outlook(), solution_.status()}, map_view_,
                 {gestures_.is_panning, pointer_});
    if (!layout_.is_for_touch()) palette_.draw(painter, map_view_.brush, pointer_, age());
  }

  const Bindings& bindings() const override { return editor_bindings(); }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Draw")},
                                {next_object_action, Phrase("Object")},
                                {next_tool_action, Phrase("Tool")},
                                {test_action, Phrase("Test")},
                                {action::pause, Phrase("Menu")}};
    if (layout_.is_for_touch())
      prompts = {{test_action, Phrase("Test")},
                 {save_action, Phrase("Save")},
                 {action::pause, Phrase("Menu")}};
    const int height = layout_.is_for_touch() ? layout_.finger : key_hint_height;
    const std::vector<Rect> places =
        grid(layout_.prompts, static_cast<int>(prompts.size()), {at_least(height), height});
    for (std::size_t index = 0; index < places.size(); ++index) {
      prompts[index].place = places[index];
      prompts[index].is_large = true;
    }
    return prompts;
  }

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

  // Drawing a special port, or drawing over one, asks what it switches.
  Go end_stroke() {
    if (!map_view_.in_stroke()) return {};
    map_view_.end_stroke();
    const Point at = map_view_.cursor();
    const char drawn = draft_.rows()[at.y][at.x];
    const bool is_port = piece_of(drawn, draft_.is_classic()).tile == Tile::special_port;
    if (!is_port || drawn != map_view_.brush.glyph || map_view_.tool >= Tool::select) return {};
    return Go::open(make_port_dialog(context(), draft_, at));
  }

  Go follow(MapGestures::Stroke stroke) {
    if (stroke == MapGestures::Stroke::begun) context().play_menu_sound("move");
    return stroke == MapGestures::Stroke::released ? end_stroke() : Go{};
  }

  Go on_press(Point at) {
    if (!layout_.is_for_touch()) {
      if (const auto brush = palette_.brush_at(at)) choose_brush(*brush);
      if (palette_.turn_page_at(at)) context().play_menu_sound("adjust");
    }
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
    context().play_menu_sound("adjust");
    map_view_.brush = brush;
    if (map_view_.tool >= Tool::select) map_view_.tool = Tool::pencil;
    gestures_.is_panning = false;
  }

  void choose_tool(std::size_t index) {
    context().play_menu_sound("adjust");
    map_view_.drop_stroke();
    map_view_.tool = static_cast<Tool>(index % tool_actions.size());
    if (map_view_.tool == Tool::paste && !map_view_.can_paste()) map_view_.tool = Tool::pencil;
    gestures_.is_panning = false;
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
      if (action == tool_actions[index]) choose_tool(index);
    }
    if (action == next_tool_action) choose_tool(static_cast<std::size_t>(map_view_.tool) + 1);
    if (action == pan_action)
      gestures_.is_panning = !gestures_.is_panning && map_view_.can_scroll();
    if (action == zoom_in_action || action == zoom_out_action)
      map_view_.zoom(action == zoom_in_action ? 1 : -1, zoom_centre());
    if (action == copy_action || action == cut_action) map_view_.copy_selection();
    if (action == erase_cell_action || (action == cut_action && map_view_.has_selection()))
      map_view_.erase();
    if (action == save_action) return save();
    if (action != test_action && action != solve_action && action != action::pause) return {};
    on_interrupt();
    context().play_menu_sound("choose");
    if (action == action::pause) return open_menu();
    return Go::open(action == test_action ? make_test_play(context(), draft_)
                                          : make_solve_dialog(context(), draft_));
  }

  Point zoom_centre() const {
    const Point cursor = map_view_.cursor_on_stage();
    return context().device != Device::touch && pointer_ == Point{} && map_view_.covers(cursor)
               ? cursor
               : layout_.map.centre();
  }

  Go export_draft() {
    Go go = export_level(context(), draft_.level(), keeper_.file(), [this](const Level& labelled) {
      draft_.begin_step();
      draft_.set_labels(labelled);
    });
    go.returns_to = this;
    return go;
  }

  Go save() {
    Go go = keeper_.save([] { return Go{}; });
    if (!go.stays()) on_interrupt();  // The mouse button's release will go to the question.
    return go;
  }

  Go open_menu() {
    const auto opening = [this](auto make) {
      return [this, make] {
        Go go = Go::back_to(*this);
        go.opens = make(context(), draft_);
        return go;
      };
    };
    return Go::open(std::make_unique<Dialog>(
        context(), Dialog::Layout{.title = Phrase("Level editor"), .width = 260},
        std::vector<MenuItem>{
            {Phrase("Continue"), "play", [this] { return Go::back_to(*this); }},
            {Phrase("Save"), "save",
             [this] { return keeper_.save([this] { return Go::back_to(*this); }); }},
            {Phrase("Title and author"), "pencil", opening(make_title_dialog)},
            {Phrase("Size and goal"), "pan", opening(make_size_dialog)},
            {Phrase("Solve"), "solve", opening(make_solve_dialog)},
            {Phrase("Export a file"), "export", [this] { return export_draft(); }},
            {Phrase("Controls"), "gamepad",
             [this] { return Go::open(make_controls_dialog(context(), *this)); }},
            {Phrase("Leave"), "leave", [this] { return keeper_.leave(*this); }}}));
  }

  // The titles are left out, as they may be huge.
  Outlook outlook() const {
    const Level& level = draft_.level();
    const Level bare{.setup = {.needed = level.setup.needed, .rows = level.setup.rows},
                     .classic = level.classic};
    return scene_of(*start_level(bare)).outlook;
  }

  // A file may come with any solution, and an undo may bring that one back.
  void check_solution() {
    if (checked_ != draft_.level()) {
      checked_ = draft_.level();
      solution_ = SolutionCheck(checked_);
      outlook_ = outlook();
    }
    context().work_for(solution_check_time, [this] { return solution_.work(); });
    if (solution_.status() != SolutionStatus::fails) return;
    draft_.set_aside_broken_solution();
    if (draft_.level().solution.empty()) check_solution();
  }

  EditorLayout layout_ = editor_layout(stage());
  Draft draft_;
  MapView map_view_;
  MapGestures gestures_{map_view_};
  Palette palette_;
  DraftKeeper keeper_;
  Level checked_;
  SolutionCheck solution_;
  Outlook outlook_{};  // For `checked_`.
  Point pointer_;
};

}  // namespace

const Bindings& editor_bindings() {
  static const Bindings bindings = in_scope(
      "editor",
      directions_and({
          {action::confirm, Phrase("Draw"), {Key::space, Key::enter}, {Button::a}},
          {erase_cell_action, Phrase("Erase"), {Key::backspace}, {}},
          by_place({previous_object_action,
                    Phrase("Previous object"),
                    {Key::q},
                    {Button::left_shoulder}}),
          by_place({next_object_action, Phrase("Next object"), {Key::e}, {Button::right_shoulder}}),
          {next_tool_action, Phrase("Next tool"), {Key::f}, {Button::x}},
          {undo_action, Phrase("Undo"), {Key::z}, {Button::b}},
          {redo_action, Phrase("Redo"), {Key::y}, {Button::back}},
          test_binding(),
          {save_action, Phrase("Save"), {Key::f2}, {}},
          {action::pause, Phrase("Menu"), {Key::escape}, {Button::start}},
          {paste_action, Phrase("Paste"), {Key::v}, {}},
          {zoom_out_action, Phrase("Zoom out"), {Key::minus}, {}},
          {zoom_in_action, Phrase("Zoom in"), {Key::equals}, {}},
      }));
  return bindings;
}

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
