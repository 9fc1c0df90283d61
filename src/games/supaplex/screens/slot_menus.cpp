#include "games/supaplex/screens/slot_menus.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "games/supaplex/files/slots.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/card_menu.h"
#include "games/supaplex/screens/level_screen.h"
#include "games/supaplex/view/sounds.h"
#include "games/supaplex/view/thumbnail.h"
#include "model/game.h"
#include "model/run_names.h"
#include "text/durations.h"
#include "ui/decor.h"
#include "ui/dialog.h"
#include "ui/icons.h"

namespace quartet::supaplex {
namespace {

constexpr CardGrid slot_cards{3, 2, {{148, 220}, {116, 156}}, 8};

Rect picture_on(Rect card) { return card.strip(8, card.height - 44).inset(8, 0); }

struct Slot {
  std::optional<SavedRun> saved;
  std::optional<Error> error;
  RunName name;

  bool is_free() const { return !saved && !error; }
};

Slot slot_holding(const Context& context, SavedRun saved) {
  RunName name = name_of_run(game(), saved.run.replay(0), saved.run.purpose(),
                             context.host.storage(), context.tr);
  return {.saved = std::move(saved), .name = std::move(name)};
}

Canvas thumbnail_of(const Slot& slot, Size room) {
  if (!slot.saved) return {};
  const Simulation& simulation = slot.saved->run.simulation();
  return make_thumbnail(scene_of(simulation), room, chapter_of(level_of(simulation).setup));
}

Slot read_slot(const Context& context, int number) {
  auto loaded = load_slot(context.host.storage(), number);
  if (!loaded) return {.error = loaded.error()};
  std::optional<SavedRun>& saved = *loaded;
  return saved ? slot_holding(context, std::move(*saved)) : Slot{};
}

Phrase caption_without_save(const Slot& slot) {
  if (!slot.error) return Phrase("Empty slot");
  return slot.error->kind == ErrorKind::newer ? Phrase("Newer version") : Phrase("Cannot be read");
}

// Two lines, from `line` down: the level's title and the run's time, then its pack and the date.
void draw_facts(const Painter& painter, const Host& host, Rect line, const RunName& name,
                const SavedRun& saved) {
  const auto draw_line = [&](Rect place, const std::string& left, Color color,
                             const std::string& right) {
    const Font& font = Font::small();
    painter.text(place, elided(left, font, place.width - text_width(right, font) - 6),
                 {font, color, Align::left});
    painter.text(place, right, {font, style::text, Align::right});
  };
  draw_line(line, name.heading(), style::accent,
            format_duration(saved.run.status().ticks, saved.run.simulation().rule_set().tick_rate));
  draw_line(line.moved({0, 13}), name.group, ink::blue[3], host.local_time(saved.saved_at));
}

class SlotMenu : public CardMenu {
 public:
  SlotMenu(Context& context, Phrase title) : CardMenu(context, title, slot_cards, slot_count) {
    for (int number = 1; number <= slot_count; ++number) {
      slots_.push_back(read_slot(context, number));
    }
  }

 protected:
  const Slot& slot(int index) const { return slots_[index]; }
  void select_least(const auto& rank) {
    select(static_cast<int>(std::ranges::min_element(slots_, {}, rank) - slots_.begin()));
  }

 private:
  void lay_out() override {
    CardMenu::lay_out();
    thumbnails_.clear();
    for (const Slot& each : slots_)
      thumbnails_.push_back(thumbnail_of(each, picture_on(Rect::at({}, card_size())).size()));
  }

  // A finger that only wants a closer look must not load or overwrite a game.
  bool has_more_to_offer(int index) const override { return is_for_touch() && slots_[index].saved; }

  void draw_card(const Painter& painter, Rect place, int index) const override {
    const Slot& shown = slots_[index];
    const Rect picture = picture_on(place);
    draw_well(painter.canvas, picture);
    const Rect caption = place.strip(place.height - 26, 12).inset(9, 0);
    if (!shown.saved) {
      draw_bare_boards(painter.canvas, picture);
      if (shown.error) {
        draw_icon_button(painter, picture.middle({36, 36}), "question", caption_without_save(shown),
                         /*lit=*/true);
      } else {
        painter.canvas.draw_centred(sign("socket"), picture.centre());
      }
      painter.text(caption, painter.tr(caption_without_save(shown)),
                   {.font = Font::small(), .color = shown.error ? style::bad : style::quiet_text});
      return;
    }
    painter.canvas.draw_centred(thumbnails_[index], picture.centre());
    draw_facts(painter, context().host, caption.moved({0, -6}), shown.name, *shown.saved);
  }

  std::vector<Slot> slots_;
  std::vector<Canvas> thumbnails_;
};

// Shows what a slot holds beside what would replace it.
class OverwriteDialog : public Dialog {
 public:
  OverwriteDialog(Context& context, Slot old, Slot wanted, std::function<Go()> overwrite)
      : Dialog(context,
               {.title = Phrase("Overwrite this save?"), .width = 420, .content_height = 144},
               {{Phrase("Cancel"), "cross", [this] { return Go::close(*this); }},
                {Phrase("Overwrite"), "save", std::move(overwrite)}}),
        slots_{std::move(old), std::move(wanted)} {}

 private:
  void draw_content(const Painter& painter, Rect area) const override {
    const std::array titles{Phrase("In the slot"), Phrase("This game")};
    const auto places = columns_of(area, {up_to(180), up_to(180)}, 16);
    for (std::size_t index = 0; index < slots_.size(); ++index) {
      const Rect picture = places[index].strip(16, 92);
      painter.text(places[index].strip(0, 12), painter.tr(titles[index]), {.font = Font::small()});
      draw_well(painter.canvas, picture);
      draw_details(painter, picture, slots_[index]);
    }
  }

  void draw_details(const Painter& painter, Rect picture, const Slot& slot) const {
    const Rect line = picture.strip(picture.height + 4, 12);
    if (!slot.saved) {
      painter.text(line, painter.tr(caption_without_save(slot)),
                   {.font = Font::small(), .color = style::bad});
      return;
    }
    painter.canvas.draw_centred(thumbnail_of(slot, picture.size()), picture.centre());
    draw_facts(painter, context().host, line, slot.name, *slot.saved);
  }

  std::array<Slot, 2> slots_;
};

class SaveMenu : public SlotMenu {
 public:
  SaveMenu(Context& context, const Screen& game, const Run& run)
      : SlotMenu(context, Phrase("Save game")), game_(game), run_(run) {
    // The slot whose loss would hurt least: a free one, or else the oldest.
    select_least([](const Slot& each) {
      return std::pair(each.error.has_value(), each.saved ? each.saved->saved_at : -1);
    });
  }

  std::vector<Prompt> prompts() const override {
    return {{action::confirm, slot(selected()).is_free() ? Phrase("Save") : Phrase("Overwrite")},
            {action::back, Phrase("Cancel")}};
  }

 private:
  Go choose(int index) override {
    // The slot is read again, as another window may have filled it meanwhile.
    Slot old = read_slot(context(), index + 1);
    if (old.is_free()) return save_to(index);
    context().play_menu_sound("choose");
    return Go::open(std::make_unique<OverwriteDialog>(
        context(), std::move(old), slot_holding(context(), {run_, context().host.now()}),
        [this, index] { return save_to(index); }));
  }

  Go save_to(int index) {
    Host& host = context().host;
    const auto saved = save_slot(host.storage(), index + 1, {run_, host.now()});
    if (!saved) {
      context().report(saved.error());
      return refuse();
    }
    context().mixer.play(sounds()["saved"]);
    context().notices.post({context().tr(Phrase("Saved"))});
    return leave();
  }
  Go leave() const override { return Go::back_to(game_); }

  const Screen& game_;
  const Run& run_;
};

class LoadMenu : public SlotMenu {
 public:
  LoadMenu(Context& context, PlayScreen* old_game)
      : SlotMenu(context, Phrase("Load game")), old_game_(old_game) {
    select_least([](const Slot& each) { return each.saved ? -each.saved->saved_at : 1; });
  }

  std::vector<Prompt> prompts() const override {
    return {{action::confirm, Phrase("Load")}, {action::back, Phrase("Cancel")}};
  }

 private:
  Go choose(int index) override {
    const Slot& chosen = slot(index);
    if (chosen.error) context().report(*chosen.error);
    if (!chosen.saved) return refuse();
    context().play_menu_sound("choose");
    const Run& run = chosen.saved->run;
    if (old_game_ != nullptr) return old_game_->load(run);
    return Go::replace(
        *this, make_level_screen(context(), resume_copy(context().host.storage(), game(), run)));
  }

  PlayScreen* old_game_;
};

}  // namespace

std::unique_ptr<Screen> make_save_menu(Context& context, const Screen& game, const Run& run) {
  return std::make_unique<SaveMenu>(context, game, run);
}

std::unique_ptr<Screen> make_load_menu(Context& context, PlayScreen* old_game) {
  return std::make_unique<LoadMenu>(context, old_game);
}

void quick_save(Context& context, const Run& run) {
  if (run.simulation().is_decided()) return;
  if (context.check(save_slot(context.host.storage(), quick_slot, {run, context.host.now()})))
    context.notices.post({context.tr(Phrase("Quick save made"))});
}

Go quick_load(Context& context, PlayScreen& game) {
  auto loaded = load_slot(context.host.storage(), quick_slot);
  if (!context.check(loaded)) return {};
  if (std::optional<SavedRun>& saved = *loaded)
    return game.load(std::move(saved->run), Session::Loading::as_retry);
  context.notices.post({context.tr(Phrase("There is no quick save"))});
  return {};
}

}  // namespace quartet::supaplex
