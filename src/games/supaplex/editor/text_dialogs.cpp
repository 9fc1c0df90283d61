#include <string>
#include <string_view>
#include <vector>

#include "games/supaplex/editor/dialogs.h"
#include "ui/decor.h"
#include "ui/name_entry.h"

namespace quartet::supaplex {
namespace {

constexpr Rect title_dialog_panel = style::body.middle({320, 210});
constexpr Rect label_dialog_panel = style::body.middle({380, 240});

// In characters: what an SP file has room for, or else two lines of the side panel.
int longest_title_of(const Level& level) {
  return level.classic ? classic::Footer::title_size : 32;
}

class TitleDialog : public Screen {
 public:
  TitleDialog(Context& context, Draft& draft)
      : Screen(context),
        draft_(draft),
        entry_(context, {title_in(draft.level().setup, context.tr.language())},
               title_dialog_panel.strip(82, 114).middle(NameEntry::keyboard_size),
               longest_title_of(draft.level())) {
    draft.begin_step();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) {
      is_cancelled_ = true;
      return go_back();
    }
    entry_.on_action(event);
    return close_if_finished();
  }
  Go on_pointer(PointerEvent event) override {
    entry_.on_pointer(event);
    return close_if_finished();
  }
  void on_text(std::string_view text) override { entry_.on_text(text); }
  // The window may be closing too, and the title then belongs in the autosave.
  void on_close() override {
    if (is_cancelled_) return;
    Level titled = draft_.level();
    set_title(titled, context().tr.language(), entry_.names().front());
    draft_.set_labels(titled);
  }
  void draw(const Painter& painter) const override {
    draw_titled_panel(painter, title_dialog_panel, painter.tr(Phrase("Title")));
    entry_.draw_field(painter, title_dialog_panel.strip(51, 24).inset(22, 0), 0, age());
    entry_.draw_keyboard(painter);
  }

  const Bindings& bindings() const override { return NameEntry::bindings(); }
  std::vector<Prompt> prompts() const override { return with_back_as_cancel(entry_.prompts()); }
  bool is_typing() const override { return true; }
  bool is_overlay() const override { return true; }

 private:
  Go close_if_finished() const { return entry_.finished() ? Go::close(*this) : Go{}; }

  Draft& draft_;
  NameEntry entry_;
  bool is_cancelled_ = false;
};

class LabelDialog : public Screen {
 public:
  LabelDialog(Context& context, Level level, std::function<Go(const Level&)> then)
      : Screen(context),
        level_(std::move(level)),
        then_(std::move(then)),
        entry_(context, {title_in(level_.setup, context.tr.language()), suggested_author()},
               label_dialog_panel.strip(112, 114).middle(NameEntry::keyboard_size),
               longest_title_of(level_)) {}

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    entry_.on_action(event);
    return go_on_if_finished();
  }
  Go on_pointer(PointerEvent event) override {
    entry_.on_pointer(event);
    return go_on_if_finished();
  }
  void on_text(std::string_view text) override { entry_.on_text(text); }

  void draw(const Painter& painter) const override {
    draw_titled_panel(painter, label_dialog_panel, painter.tr(Phrase("Export a file")));
    for (int field = 0; const Phrase label : {Phrase("Title"), Phrase("Author")}) {
      const Rect row = label_dialog_panel.strip(51 + 29 * field, 24).inset(14, 0);
      painter.text(row, painter.tr(label), {.font = Font::small(), .align = Align::left});
      entry_.draw_field(painter, {row.x + 68, row.y, row.width - 68, row.height}, field++, age());
    }
    entry_.draw_keyboard(painter);
  }

  const Bindings& bindings() const override { return NameEntry::bindings(); }
  std::vector<Prompt> prompts() const override { return with_back_as_cancel(entry_.prompts()); }
  bool is_typing() const override { return true; }
  bool is_overlay() const override { return true; }

 private:
  std::string suggested_author() const {
    const std::vector<std::string>& names = context().settings().names;
    return level_.author.empty() && !names.empty() ? names.front() : level_.author;
  }

  Go go_on_if_finished() {
    if (!entry_.finished()) return {};
    set_title(level_, context().tr.language(), entry_.names()[0]);
    level_.author = entry_.names()[1];
    Go go = then_(level_);
    go.closes = this;
    return go;
  }

  Level level_;
  std::function<Go(const Level&)> then_;
  NameEntry entry_;
};

}  // namespace

std::unique_ptr<Screen> make_title_dialog(Context& context, Draft& draft) {
  return std::make_unique<TitleDialog>(context, draft);
}

std::unique_ptr<Screen> make_label_dialog(Context& context, Level level,
                                          std::function<Go(const Level&)> then) {
  return std::make_unique<LabelDialog>(context, std::move(level), std::move(then));
}

}  // namespace quartet::supaplex
