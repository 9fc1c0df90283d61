#include "games/supaplex/screens/editor_controls.h"

#include "games/supaplex/editor/editor_actions.h"
#include "games/supaplex/screens/controls.h"
#include "ui/layout.h"

namespace quartet::supaplex {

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
          {action_of(Tool::paste), Phrase("Paste"), {Key::v}, {}},
          {zoom_out_action, Phrase("Zoom out"), {Key::minus}, {}},
          {zoom_in_action, Phrase("Zoom in"), {Key::equals}, {}},
          {pick_here_action, Phrase("Pick from the map"), {Key::i}, {}},
          {mirror_left_right_action, Phrase("Mirror left-right"), {Key::l}, {}},
          {mirror_up_down_action, Phrase("Mirror up-down"), {Key::u}, {}},
          {test_here_action, Phrase("Test from a cell"), {Key::g}, {}},
      }));
  return bindings;
}

Binding test_binding() {
  return {test_action, Phrase("Test / edit"), {Key::t}, {Button::y}, std::nullopt, "editor"};
}

Action editor_action_of(const Chord& chord) {
  switch (chord.letter()) {
    case 'z': return chord.with_shift ? redo_action : undo_action;
    case 'y': return redo_action;
    case 's': return save_action;
    case 'c': return copy_action;
    case 'x': return cut_action;
    case 'v': return action_of(Tool::paste);
    default: return {};
  }
}

std::vector<Prompt> editor_prompts(const EditorLayout& layout) {
  std::vector<Prompt> prompts{{action::confirm, Phrase("Draw")},
                              {next_object_action, Phrase("Object")},
                              {next_tool_action, Phrase("Tool")},
                              {test_action, Phrase("Test")},
                              {action::pause, Phrase("Menu")}};
  if (layout.is_for_touch())
    prompts = {{test_action, Phrase("Test")},
               {save_action, Phrase("Save")},
               {action::pause, Phrase("Menu")}};
  const int height = layout.is_for_touch() ? layout.finger : key_hint_height;
  const std::vector<Rect> places =
      grid(layout.prompts, static_cast<int>(prompts.size()), {at_least(height), height});
  for (std::size_t index = 0; index < places.size(); ++index) {
    prompts[index].place = places[index];
    prompts[index].is_large = true;
  }
  return prompts;
}

}  // namespace quartet::supaplex
