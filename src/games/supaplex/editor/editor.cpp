#include "games/supaplex/editor/editor.h"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games/supaplex/controls.h"
#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/editor/draft_keeper.h"
#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/editor/solution_remark.h"
#include "games/supaplex/editor/test_play.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/view/backdrop.h"
#include "shell/settings/controls_dialog.h"
#include "store/replays.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

constexpr Action erase_cell_action{"erase"};
constexpr Action previous_object_action{"previous_object"};
constexpr Action next_object_action{"next_object"};
constexpr Action next_tool_action{"next_tool"};
constexpr int draft_autosave_ticks = 5 * ticks_per_second;

class Editor : public Screen {
 public:
  Editor(Context& context, Level level, SaveTarget home)
      : Screen(context),
        draft_(std::move(level)),
        map_view_(draft_),
        keeper_(context, draft_, std::move(home)) {
    check_solution();
  }

  Go on_action(ActionEvent event) override {
    if (event.action == action::confirm) draw_by_key(event.phase);
    if (event.phase == ActionEvent::Phase::released || event.action == action::confirm) return {};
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

  Action action_of(const Chord& chord) const override {
    switch (chord.letter()) {
      case 'z': return chord.with_shift ? redo_action : undo_action;
      case 'y': return redo_action;
      case 's': return save_action;
      default: return {};
    }
  }

  Go on_pointer(PointerEvent event) override {
    const Point moved = event.at - std::exchange(pointer_, event.at);
    if (event.phase == PointerEvent::Phase::pressed) return on_press(event.at);
    if (drag_ == Drag::panning) {
      map_view_.scroll_by(Point{} - moved);
    } else if (drag_ != Drag::none || map_view_.covers(event.at)) {
      map_view_.move_cursor(map_view_.cell_at(event.at));
    }
    if (event.phase == PointerEvent::Phase::released && drag_ != Drag::erasing) end_drag();
    return {};
  }

  // While a stroke is being drawn, the right button only drops it.
  void on_right_button(RightButtonEvent event) override {
    if (!event.down) {
      if (drag_ == Drag::erasing) end_drag();
    } else if (map_view_.in_stroke()) {
      map_view_.drop_stroke();
    } else if (map_view_.covers(event.at)) {
      drag_ = Drag::erasing;
      context().play_menu_sound("move");
      map_view_.move_cursor(map_view_.cell_at(event.at));
      map_view_.begin_erasing();
    }
  }

  void on_wheel(int notches) override {
    map_view_.scroll_by({0, 3 * Tileset::small().side * notches});
  }

  std::optional<Go> on_file(const TextFile& file) override {
    if (looks_like_json(file)) return std::nullopt;
    import_level(context(), file);
    return Go{};
  }

  Go on_interrupt() override {
    drag_ = Drag::none;
    map_view_.drop_stroke();
    keeper_.autosave();
    return {};
  }
  void on_return() override {
    keeper_.autosave();
    check_solution();
  }
  void on_close() override { keeper_.autosave(); }
  void on_frame() override { check_solution(); }

  Go tick() override {
    if (age() % draft_autosave_ticks == 0) keeper_.autosave();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_backdrop(painter.canvas, age());
    map_view_.draw(painter.canvas, age());
    draw_toolbox(painter, draft_, solution_.status(), map_view_, panning_, pointer_, age());
  }

  const Bindings& bindings() const override { return editor_bindings(); }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Draw")},
                                {next_object_action, Phrase("Object")},
                                {next_tool_action, Phrase("Tool")},
                                {test_action, Phrase("Test")},
                                {action::pause, Phrase("Menu")}};
    if (context().device == Device::touch)
      prompts = {{test_action, Phrase("Test")},
                 {save_action, Phrase("Save")},
                 {action::pause, Phrase("Menu")}};
    for (int row = 0; Prompt & prompt : prompts)
      prompt.place = toolbox_prompt_place(row++, static_cast<int>(prompts.size()));
    return prompts;
  }

  const Sound* music() const override { return &silence; }

 private:
  enum class Drag : std::uint8_t { none, drawing, erasing, panning };

  // A line or a rectangle runs from the key's press to its release. If the cursor did not move in
  // between, it runs to the next press instead.
  void draw_by_key(ActionEvent::Phase phase) {
    if (phase == ActionEvent::Phase::pressed && map_view_.in_stroke()) {
      map_view_.end_stroke();
    } else if (phase == ActionEvent::Phase::pressed) {
      begin_stroke();
    }
    const bool has_two_ends = map_view_.tool == Tool::line || map_view_.tool == Tool::rectangle;
    if (phase == ActionEvent::Phase::released && (!has_two_ends || map_view_.stroke_has_length()))
      map_view_.end_stroke();
  }

  void begin_stroke() {
    context().play_menu_sound("move");
    map_view_.begin_stroke();
  }

  void end_drag() {
    if (std::exchange(drag_, Drag::none) != Drag::none) map_view_.end_stroke();
  }

  Go on_press(Point at) {
    map_view_.drop_stroke();
    drag_ = Drag::none;
    if (map_view_.covers(at)) drag_ = panning_ ? Drag::panning : Drag::drawing;
    if (drag_ == Drag::drawing) {
      map_view_.move_cursor(map_view_.cell_at(at));
      begin_stroke();
    }
    if (const auto glyph = palette_glyph_at(at)) choose_glyph(*glyph);
    on_repeatable(toolbox_action_at(at));
    return on_command(toolbox_action_at(at));
  }

  void choose_glyph(char glyph) {
    context().play_menu_sound("adjust");
    map_view_.glyph = glyph;
    panning_ = false;
  }

  void choose_tool(std::size_t index) {
    context().play_menu_sound("adjust");
    map_view_.drop_stroke();
    map_view_.tool = static_cast<Tool>(index % tool_actions.size());
    panning_ = false;
  }

  void on_repeatable(Action action) {
    const std::size_t count = palette_glyphs.size();
    const std::size_t object = palette_glyphs.find(map_view_.glyph);
    if (action == previous_object_action)
      choose_glyph(palette_glyphs[(object + count - 1) % count]);
    if (action == next_object_action) choose_glyph(palette_glyphs[(object + 1) % count]);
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
    if (action == pan_action) panning_ = !panning_ && map_view_.can_scroll();
    if (action == erase_cell_action) map_view_.erase();
    if (action == save_action) return save();
    if (action != test_action && action != solve_action && action != action::pause) return {};
    on_interrupt();
    context().play_menu_sound("choose");
    if (action == action::pause) return open_menu();
    return Go::open(action == test_action ? make_test_play(context(), draft_)
                                          : make_solve_dialog(context(), draft_));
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
    const auto doing = [this](auto command) {
      return [this, command] {
        command();
        return Go::back_to(*this);
      };
    };
    return Go::open(std::make_unique<Dialog>(
        context(), Dialog::Layout{.title = Phrase("Level editor"), .width = 260},
        std::vector<MenuItem>{
            {Phrase("Resume"), "play", doing([] {})},
            {Phrase("Save"), "save",
             [this] { return keeper_.save([this] { return Go::back_to(*this); }); }},
            {Phrase("Title"), "pencil", opening(make_title_dialog)},
            {Phrase("Size and goal"), "pan", opening(make_size_dialog)},
            {Phrase("Solve"), "solve", opening(make_solve_dialog)},
            {Phrase("Export a file"), "export",
             doing([this] { export_level(context(), draft_.level()); })},
            {Phrase("Controls"), "gamepad",
             [this] { return Go::open(make_controls_dialog(context(), bindings())); }},
            {Phrase("Leave"), "leave", [this] { return keeper_.leave(*this); }}}));
  }

  // A file may come with any solution, and an undo may bring that one back.
  void check_solution() {
    if (checked_ != draft_.level()) {
      checked_ = draft_.level();
      solution_ = SolutionCheck(checked_);
    }
    context().work_for(solution_check_time, [this] { return solution_.work(); });
  }

  Draft draft_;
  MapView map_view_;
  DraftKeeper keeper_;
  Level checked_;
  SolutionCheck solution_;
  Point pointer_;
  Drag drag_ = Drag::none;
  bool panning_ = false;
};

}  // namespace

const Bindings& editor_bindings() {
  static const Bindings bindings = in_scope(
      "editor",
      directions_and({
          {action::confirm, Phrase("Draw"), {Key::space, Key::enter}, {Button::a}},
          {erase_cell_action, Phrase("Erase"), {Key::backspace}, {}},
          {previous_object_action, Phrase("Previous object"), {Key::q}, {Button::left_shoulder}},
          {next_object_action, Phrase("Next object"), {Key::e}, {Button::right_shoulder}},
          {next_tool_action, Phrase("Next tool"), {Key::f}, {Button::x}},
          {undo_action, Phrase("Undo"), {Key::z}, {Button::b}},
          {redo_action, Phrase("Redo"), {Key::y}, {Button::back}},
          test_binding(),
          {save_action, Phrase("Save"), {Key::f2}, {}},
          {action::pause, Phrase("Menu"), {Key::escape}, {Button::start}},
      }));
  return bindings;
}

std::unique_ptr<Screen> make_editor(Context& context, Level level, SaveTarget home) {
  return std::make_unique<Editor>(context, std::move(level), std::move(home));
}

}  // namespace quartet::supaplex
