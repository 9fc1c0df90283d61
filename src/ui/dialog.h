#pragma once

#include <vector>

#include "ui/menu.h"

namespace quartet {

/// A panel over the screen below, with a title, an area that a subclass draws, and a menu.
class Dialog : public Screen {
 public:
  struct Layout {
    Phrase title;
    int width = 240;  ///< With the menu in one column.
    int content_height = 0;
    Color title_color = style::accent;
    int selected = 0;  ///< The item that is selected at first.
  };

  Dialog(Context& context, const Layout& layout, std::vector<MenuItem> items);

  Go on_action(ActionEvent event) override;
  Go on_pointer(PointerEvent event) override { return menu_.on_pointer(event); }
  std::vector<Rect> targets() const override { return menu_.targets(); }
  std::optional<Go> on_input(const ExtraInput& input) override;
  void lay_out() override;
  void draw(const Painter& painter) const override;
  std::vector<Prompt> prompts() const override;
  Traits traits() const override { return {.is_overlay = true, .is_animated = menu_.is_held()}; }

 protected:
  Go tick() override;
  bool offers(Phrase label) const { return menu_.offers(label); }
  /// For content whose height depends on the stage. Call it from `lay_out`.
  void set_content_height(int height) { layout_.content_height = height; }
  virtual void draw_content(const Painter& /*painter*/, Rect /*area*/) const {}

 private:
  Layout layout_;
  Rect panel_;
  int content_top_ = 0;  // In the panel.
  Menu menu_;
};

}  // namespace quartet
