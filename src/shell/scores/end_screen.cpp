#include "shell/scores/end_screen.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "gfx/fireworks.h"
#include "gfx/shapes.h"
#include "shell/replays/viewer.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "ui/decor.h"
#include "ui/menu.h"
#include "ui/name_entry.h"

namespace quartet {
namespace {

// Keys do nothing for this long, so that a held or hammered fire button skips nothing.
constexpr int input_delay_ticks = ticks_per_second;

constexpr Rect result_panel = Rect::at({8, 64}, score_board_size);
constexpr Point board_corner{result_panel.right() + 8, result_panel.y};
constexpr Rect result_lines = result_panel.inset(16, 0);
constexpr Rect name_keyboard = result_panel.strip(142, 114).middle(NameEntry::keyboard_size);

class EndScreen : public Screen {
 public:
  EndScreen(Context& context, std::shared_ptr<NewRecord> record, MenuLook look,
            const PlayAgain& again, Breakdown breakdown)
      : Screen(context),
        record_(std::move(record)),
        breakdown_(std::move(breakdown)),
        look_(look),
        menu_(context, name_keyboard.inset(30, 0), menu_items(again)) {
    if (record_->place()) edit_names();
  }

  Go on_action(ActionEvent event) override {
    if (age() < input_delay_ticks) return {};
    if (event.presses(action::back)) return go_back();
    if (!entry_) return menu_is_ready() ? menu_.on_action(event) : Go{};
    entry_->on_action(event);
    store_names(*entry_);
    return {};
  }

  Go on_pointer(PointerEvent event) override {
    if (age() < input_delay_ticks) return {};
    if (!entry_) return menu_is_ready() ? menu_.on_pointer(event) : Go{};
    entry_->on_pointer(event);
    store_names(*entry_);
    return {};
  }

  void on_text(std::string_view text) override {
    if (!entry_) return;
    entry_->on_text(text);
    store_names(*entry_);
  }

  Go tick() override {
    if (record_->entry().won) fireworks_.tick();
    return {};
  }

  void draw(const Painter& painter) const override {
    look_.draw_backdrop(painter.canvas, age());
    fireworks_.draw(painter.canvas);
    painter.canvas.draw_centred(end_banner(record_->entry().won),
                                {stage.width / 2, 33 + sway(age(), 200, 2)});
    draw_footer(painter);
    draw_score_board(painter, board_corner, record_->board(), record_->scores(), record_->place());
    draw_panel(painter, result_panel);
    draw_result(painter);
    draw_names(painter);
    if (entry_) {
      entry_->draw_keyboard(painter);
    } else {
      menu_.draw(painter);
    }
    if (age() < input_delay_ticks)
      painter.canvas.tint(result_panel.strip(78, 184).inset(4, 0), ink::night[1], 70);
  }

  bool is_typing() const override { return age() >= input_delay_ticks && entry_; }
  const Bindings& bindings() const override {
    return entry_ ? NameEntry::bindings() : menu_bindings();
  }
  std::vector<Prompt> prompts() const override {
    if (age() < input_delay_ticks) return {};
    return entry_ ? entry_->prompts() : Screen::prompts();
  }
  const Sound* music() const override { return look_.music; }
  Theme theme() const override { return look_.theme; }

 private:
  std::vector<MenuItem> menu_items(const PlayAgain& again) {
    return {{again.label_or(Phrase("Play again")), "restart",
             [this, again] { return Go::replace(*this, again.make_screen(context())); }},
            {Phrase("Watch the replay"), "film",
             [this] { return watch(context(), record_->replay()); }},
            {Phrase("Change the name"), "pencil",
             [this] {
               edit_names();
               return Go{};
             }},
            {Phrase("Leave"), "leave", [this] { return Go::close(*this); }}};
  }

  // The menu takes the keyboard's place, and the second half of a double tap on "Done" is not for
  // it.
  bool menu_is_ready() const { return context().host.uptime() >= menu_time_; }

  void edit_names() { entry_.emplace(context(), record_->entry().names, name_keyboard); }

  void store_names(const NameEntry& entry) {
    const std::vector<std::string> names = entry.names();
    if (entry.finished()) {
      entry_.reset();
      menu_time_ = context().host.uptime() + std::chrono::milliseconds(350);
    }
    if (names == record_->entry().names) return;
    record_->rename(names);
    context().store("names " + record_->entry().run,
                    [&context = context(), record = record_] { return record->store(context); });
    context().change_settings([&](Settings& settings) {
      settings.names.resize(std::max(settings.names.size(), names.size()));
      std::ranges::copy(names, settings.names.begin());
    });
  }

  std::string verdict(const Translator& tr) const {
    if (record_->practice()) return tr(Phrase("Practice is not ranked"));
    if (record_->is_unsaved()) return tr(Phrase("Not saved yet"));
    const std::optional<int> place = record_->place();
    if (!place && std::ranges::count(record_->scores(), record_->entry().run, &HighScore::run) > 0)
      return tr(Phrase("This run has a better result"));
    if (record_->board().table.daily)
      return tr(place ? Phrase("The day's best score!") : Phrase("Not the day's best score"));
    if (!place) return tr(Phrase("Not in the top ten this time"));
    return record_->is_best() ? tr(Phrase("A new record!"))
                              : tr(Phrase("Place {0} in the table"), *place + 1);
  }

  void draw_result(const Painter& painter) const {
    const HighScore& result = record_->entry();
    const Rect well = result_lines.strip(8, 52);
    const Rect labels = well.strip(2, 12).inset(8, 0);
    const Rect values = well.strip(breakdown_.remark.empty() ? 18 : 14, 24).inset(8, 0);
    const Color ranked_color = record_->place() ? style::good : style::quiet_text;
    draw_well(painter.canvas, well);
    painter.text(labels, painter.tr(Phrase("Score")),
                 {Font::small(), style::quiet_text, Align::left});
    painter.text(labels, painter.tr(Phrase("Time")),
                 {Font::small(), style::quiet_text, Align::right});
    painter.text(values, std::to_string(result.score),
                 {Font::heading(), style::accent, Align::left});
    painter.text(values, format_duration(result.ticks, record_->board().table.tick_rate),
                 {Font::heading(), style::text, Align::right});
    painter.text(well.strip(38, 12).inset(2, 0), breakdown_.remark,
                 {.font = Font::small(), .color = style::quiet_text});
    painter.text(result_lines.strip(62, 16), verdict(painter.tr),
                 {.color = record_->is_unsaved() ? style::bad : ranked_color});
  }

  void draw_caption(const Painter& painter, Rect place, int player) const {
    if (breakdown_.shares.empty()) {
      painter.text(place, painter.tr(Phrase("Your name")), {.align = Align::left});
      return;
    }
    painter.text(place.strip(-3, 12), painter.tr(Phrase("Player {0}"), player + 1),
                 {Font::small(), style::quiet_text, Align::left});
    painter.text(place.strip(9, 16), std::to_string(breakdown_.shares[player]),
                 {.color = style::accent, .align = Align::left});
  }

  void draw_names(const Painter& painter) const {
    constexpr int caption_width = 100;
    const int players = record_->board().players;
    for (int player = 0; player < players; ++player) {
      const Rect line = result_lines.strip(109 - 14 * players + 28 * player, 22);
      draw_caption(painter, {line.x, line.y, caption_width, line.height}, player);
      const Rect field{line.x + caption_width, line.y, line.width - caption_width, line.height};
      if (entry_) {
        entry_->draw_field(painter, field, player, age());
      } else {
        draw_well(painter.canvas, field);
        painter.text(field.inset(8, 0), printable(record_->entry().names[player]),
                     {.color = ink::white, .align = Align::left});
      }
    }
  }

  std::shared_ptr<NewRecord> record_;
  Breakdown breakdown_;
  MenuLook look_;
  std::optional<NameEntry> entry_;  // While the names are being entered.
  Menu menu_;
  std::chrono::microseconds menu_time_{};  // The uptime from which the menu takes input.
  Fireworks fireworks_{stage.strip(10, 40)};
};

}  // namespace

const Sprite& end_banner(bool won) {
  static const SpriteSheet banners = SpriteSheet::bundled("shell/banners.txt");
  return banners[won ? "victory" : "game_over"][0];
}

std::unique_ptr<Screen> make_end_screen(Context& context, std::shared_ptr<NewRecord> record,
                                        MenuLook look, const PlayAgain& again,
                                        Breakdown breakdown) {
  return std::make_unique<EndScreen>(context, std::move(record), look, again, std::move(breakdown));
}

}  // namespace quartet
