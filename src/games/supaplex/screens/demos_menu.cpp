#include "games/supaplex/screens/demos_menu.h"

#include <fmt/ranges.h>

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/packs.h"
#include "games/supaplex/files/progress.h"
#include "games/supaplex/model/demo_list.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/list_menu.h"
#include "games/supaplex/screens/pack_menu.h"
#include "text/durations.h"
#include "text/unicode.h"
#include "text/words.h"
#include "ui/icons.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

std::string signature_text(const Demo& demo) {
  return fmt::format("{}", fmt::join(signature_of(demo.level), " "));
}

// Most signatures start as "This demo was played by", which would fill a row.
std::string byline_of(const Demo& demo) {
  const std::string text = signature_text(demo);
  for (const std::string_view lead : {" by ", " by: ", " from "}) {
    if (const auto at = ascii_lower(text).find(lead); at != std::string::npos)
      return text.substr(at + lead.size());
  }
  return text.empty() ? demo.file_name : text;
}

class DemosMenu : public ListMenu {
 public:
  DemosMenu(Context& context, Level level)
      : ListMenu(context, Phrase("Demos")), level_(std::move(level)) {
    reload();
  }

  Go on_action(ActionEvent event) override {
    if (const TimedDemo* timed = selected(); timed != nullptr && event.is_press()) {
      if (event.action == race_action)
        return Go::open(
            frontend().play(context(), race_against(timed->demo, level_, context().host.now())));
      if (event.action == remove_action && !timed->demo.file_name.empty())
        return ask_to_remove(timed->demo);
    }
    return ListMenu::on_action(event);
  }

  void on_return() override { read_best_win(); }
  void on_frame(int /*subtick*/) override {
    context().work_for(std::chrono::milliseconds(12), [this] { return demos_.work(); });
    set_row_count(static_cast<int>(demos_.timed().size()));
  }

  const Bindings& bindings() const override { return pack_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (const TimedDemo* timed = selected()) {
      prompts = {{action::confirm, Phrase("Watch")}, {race_action, Phrase("Race it")}};
      if (!timed->demo.file_name.empty()) prompts.push_back({remove_action, Phrase("Delete")});
    }
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

 private:
  const TimedDemo* selected() const {
    return selected_row() < std::ssize(demos_.timed()) ? &demos_.timed()[selected_row()] : nullptr;
  }

  void reload() {
    demos_ = DemoList(context().or_report(load_demos(context().host.storage(), level_)));
    DemosMenu::on_frame(0);
    read_best_win();
  }

  void read_best_win() {
    best_win_ = load_progress(context().host.storage(), pack_id_of(level_.setup.name))
                    .value_or(Progress{})
                    .best_win(level_.setup);
  }

  bool has_more_to_offer(int /*row*/) const override { return true; }
  Go choose() override {
    return show_solution(context(), in_place_of(level_, selected()->demo.level));
  }

  Go ask_to_remove(const Demo& demo) {
    const auto remove = [this, demo] {
      context().check(remove_demo(context().host.storage(), demo));
      reload();
      return Go{};
    };
    return Go::open(std::make_unique<Question>(
        context(), Phrase("Delete the demo?"), demo.file_name,
        std::vector<MenuItem>{cancel_item(), {Phrase("Delete"), "bin", remove}}));
  }

  std::string title(const Translator& tr) const override {
    const std::string name = printable(shown_title(level_.setup, tr.language()));
    return ListMenu::title(tr) + (name.empty() ? "" : " · " + name);
  }

  void draw_row(const Painter& painter, Rect icon, Rect words, int row) const override {
    const TimedDemo& timed = demos_.timed()[row];
    draw_icon(painter.canvas, icon, timed.wins() ? "film" : "cross",
              timed.wins() ? ink::yellow[1] : style::bad);
    const auto [frames, who] = columns_of(words, {48, the_rest}, 8);
    const std::string count = std::to_string(timed.result.ticks);
    painter.text(frames, count,
                 {font_to_fit(count, frames.width),
                  row == 0 && timed.wins() ? style::accent : style::text, Align::right});

    painter.text(who, elided(byline_of(timed.demo), Font::small(), who.width),
                 {Font::small(), style::text, Align::left});
  }

  void draw_signature(const Painter& painter, const Demo& demo) const {
    const std::string text = signature_text(demo);
    const Rect page = picture().inset(8);
    // Wrapping at words wastes some of each line.
    const int room = page.height / Font::small().glyph_size().height * page.width * 2 / 3;
    if (text.empty()) draw_level(painter.canvas, level_);
    if (!text.empty()) painter.fitted(page, elided(text, Font::small(), room));
  }

  void draw_details(const Painter& painter, Rect caption) const override {
    const TimedDemo* timed = selected();
    if (timed == nullptr) return;
    draw_signature(painter, timed->demo);

    const Translator& tr = painter.tr;
    const std::string time =
        format_duration(timed->result.ticks, classic_adapter().info().tick_rate);
    painter.text(caption.strip(0, 16),
                 timed->wins() ? tr(Phrase("Frames: {0}"), timed->result.ticks) + " · " + time
                               : tr(Phrase("It does not win")));
    const TextStyle quiet{.font = Font::small(), .color = style::quiet_text};
    painter.text(caption.strip(18, 12), elided(timed->demo.file_name, Font::small(), caption.width),
                 quiet);
    if (best_win_) {
      painter.text(caption.strip(32, 12),
                   tr(Phrase("Your best, in frames: {0}"), best_win_->best_ticks),
                   {.font = Font::small(),
                    .color = best_win_->help == Help::none ? style::good : ink::blue[3]});
    }
  }

  Level level_;
  DemoList demos_;
  std::optional<Progress::Win> best_win_;
};

}  // namespace

std::unique_ptr<Screen> make_demos_menu(Context& context, Level level) {
  return std::make_unique<DemosMenu>(context, std::move(level));
}

}  // namespace quartet::supaplex
