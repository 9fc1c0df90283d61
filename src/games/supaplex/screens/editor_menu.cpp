#include "games/supaplex/screens/editor_menu.h"

#include <utility>
#include <vector>

#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/editor/import_export.h"
#include "games/supaplex/editor/toolbox.h"
#include "games/supaplex/screens/solve_dialog.h"
#include "shell/settings/controls_dialog.h"
#include "ui/dialog.h"

namespace quartet::supaplex {
namespace {

Go export_draft(Context& context, const Screen& editor, Draft& draft) {
  Go go = export_level(context, draft.level(), [&draft](const Level& labelled) {
    draft.begin_step();
    draft.set_labels(labelled);
  });
  go.returns_to = &editor;
  return go;
}

MenuItem mirror_item(const Screen& editor, MapView& map_view, Action action, Mirror mirror) {
  return {label_of_button(action), action.name, [&editor, &map_view, mirror] {
            map_view.mirror_selection(mirror);
            return Go::back_to(editor);
          }};
}

}  // namespace

std::unique_ptr<Screen> make_editor_menu(Context& context, const Screen& editor, Draft& draft,
                                         DraftKeeper& keeper, MapView& map_view) {
  const auto go_on = [&editor] { return Go::back_to(editor); };
  const auto opening = [&](auto make) {
    return [&, make] { return Go{.returns_to = &editor, .opens = make(context, draft)}; };
  };
  std::vector<MenuItem> items{
      {Phrase("Continue"), "play", go_on},
      {Phrase("Save"), "save", [&keeper, go_on] { return keeper.save(go_on); }},
      {Phrase("Title and author"), "pencil", opening(make_title_dialog)},
      {Phrase("Size and goal"), "pan", opening(make_size_dialog)},
      {Phrase("Solve"), "solve", opening(make_solve_dialog)},
      {Phrase("Export a file"), "export", [&] { return export_draft(context, editor, draft); }},
      {Phrase("Controls"), "gamepad",
       [&] { return Go::open(make_controls_dialog(context, editor)); }},
      {Phrase("Leave"), "leave", [&] { return keeper.leave(editor); }}};
  if (map_view.selection()) {
    items.insert(items.begin() + 1,
                 {mirror_item(editor, map_view, mirror_left_right_action, Mirror::left_right),
                  mirror_item(editor, map_view, mirror_up_down_action, Mirror::up_down)});
  }
  return std::make_unique<Dialog>(
      context, Dialog::Layout{.title = Phrase("Level editor"), .width = 260}, std::move(items));
}

}  // namespace quartet::supaplex
