#include "games/supaplex/editor/editor.h"

#include <optional>
#include <utility>
#include <vector>

#include "games/supaplex/controls.h"
#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/editor/test_play.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/view/backdrop.h"
#include "games/supaplex/view/sounds.h"
#include "shell/settings/controls_dialog.h"
#include "store/replays.h"
#include "ui/question.h"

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
      : Screen(context), draft_(std::move(level)), map_view_(draft_), home_(std::move(home)) {
    if (home_.has_autosave()) draft_.mark_unsaved();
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

  Go on_pointer(PointerEvent event) override {
    const Point moved = event.at - std::exchange(pointer_, event.at);
    if (event.phase == PointerEvent::Phase::pressed) return on_press(event.at);
    if (dragging_ && panning_) {
      map_view_.scroll_by(Point{} - moved);
    } else if (dragging_ || map_view_.covers(event.at)) {
      map_view_.move_cursor(map_view_.cell_at(event.at));
    }
    if (event.phase == PointerEvent::Phase::released && std::exchange(dragging_, false))
      map_view_.end_stroke();
    return {};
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
    dragging_ = false;
    map_view_.drop_stroke();
    autosave();
    return {};
  }
  void on_return() override { autosave(); }
  void on_close() override { autosave(); }

  Go tick() override {
    if (age() % draft_autosave_ticks == 0) autosave();
    return {};
  }

  void draw(const Painter& painter) const override {
    draw_backdrop(painter.canvas, age());
    map_view_.draw(painter.canvas, age());
    draw_toolbox(painter, draft_, map_view_, panning_, pointer_, age());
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

  Go on_press(Point at) {
    map_view_.drop_stroke();
    dragging_ = map_view_.covers(at);
    if (dragging_ && !panning_) {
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
    if (action == save_action) save();
    if (action != test_action && action != solve_action && action != action::pause) return {};
    on_interrupt();
    context().play_menu_sound("choose");
    if (action == action::pause) return open_menu();
    return Go::open(action == test_action ? make_test_play(context(), draft_)
                                          : make_solve_dialog(context(), draft_));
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
            {Phrase("Save"), "save", doing([this] { save(); })},
            {Phrase("Title"), "pencil", opening(make_title_dialog)},
            {Phrase("Size and goal"), "pan", opening(make_size_dialog)},
            {Phrase("Solve"), "solve", opening(make_solve_dialog)},
            {Phrase("Export a file"), "export",
             doing([this] { export_level(context(), draft_.level()); })},
            {Phrase("Controls"), "gamepad",
             [this] { return Go::open(make_controls_dialog(context(), bindings())); }},
            {Phrase("Leave"), "leave", [this] { return leave(); }}}));
  }

  bool save() {
    if (!context().check(home_.save(context().host, draft_.level()))) return false;
    draft_.mark_saved();
    context().mixer.play(sounds()["saved"]);
    context().notices.post({context().tr(Phrase("Saved"))});
    return true;
  }

  Go leave() {
    if (draft_.is_saved()) return Go::close(*this);
    const auto discard = [this] {
      draft_.mark_saved();
      return Go::close(*this);
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Save the level?"),
        context().tr(Phrase("It has changes that are not saved.")),
        std::vector<MenuItem>{
            {Phrase("Save"), "save", [this] { return save() ? Go::close(*this) : Go{}; }},
            {Phrase("Discard them"), "bin", discard},
            cancel_item()}));
  }

  void autosave() {
    if (draft_.is_saved()) {
      home_.discard_autosave(context().host.storage());
      autosaved_ = {};
    } else if (std::exchange(autosaved_, draft_.level()) != draft_.level()) {
      const Result<> autosaved = home_.autosave(context().host.storage(), draft_.level());
      if (!autosaved && !std::exchange(autosave_failed_, true)) context().report(autosaved.error());
    }
  }

  Draft draft_;
  MapView map_view_;
  SaveTarget home_;
  Level autosaved_;
  bool autosave_failed_ = false;
  Point pointer_;
  bool dragging_ = false;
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
