#include "shell/play/pause_menu.h"

#include <utility>

#include "shell/settings/controls_dialog.h"
#include "shell/settings/settings_dialog.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

class PauseMenu : public Dialog {
 public:
  PauseMenu(Context& context, const Screen& game, const std::string& remark, int width,
            std::vector<MenuItem> items)
      : Dialog(
            context,
            {.title = Phrase("Paused"), .width = width, .content_height = remark.empty() ? 0 : 16},
            std::move(items)),
        remark_(remark) {
    bindings_.push_back(*std::ranges::find(game.bindings(), action::pause, &Binding::action));
  }

  // Whichever key paused also resumes.
  Go on_action(ActionEvent event) override {
    return event.presses(action::pause) ? go_back() : Dialog::on_action(event);
  }
  const Bindings& bindings() const override { return bindings_; }

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    if (!area.empty())
      painter.text(area.strip(0, 12), elided(remark_, Font::small(), area.width),
                   {.font = Font::small(), .color = ink::blue[3]});
  }

  std::string remark_;
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_pause_menu(Context& context, const Screen& game,
                                        const std::string& remark,
                                        const std::vector<MenuItem>& own_items,
                                        std::function<Go()> leave) {
  std::vector<MenuItem> items{{Phrase("Continue"), "play", [&game] { return Go::back_to(game); }}};
  items.insert(items.end(), own_items.begin(), own_items.end());
  items.push_back({Phrase("Controls"), "gamepad",
                   [&context, &game] { return Go::open(make_controls_dialog(context, game)); }});
  items.push_back(settings_item(context));
  items.push_back({Phrase("Leave"), "leave", std::move(leave)});
  const bool has_setting =
      std::ranges::any_of(own_items, [](const MenuItem& item) { return item.adjust != nullptr; });
  return std::make_unique<PauseMenu>(context, game, remark, has_setting ? 300 : 240,
                                     std::move(items));
}

}  // namespace quartet
