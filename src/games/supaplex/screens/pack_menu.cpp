#include "games/supaplex/screens/pack_menu.h"

#include "games/supaplex/adapters/adapter.h"
#include "games/supaplex/files/demos.h"
#include "games/supaplex/model/game.h"
#include "games/supaplex/screens/demo_files.h"
#include "games/supaplex/screens/demos_menu.h"
#include "games/supaplex/screens/editor_screen.h"
#include "games/supaplex/screens/frontend.h"
#include "games/supaplex/screens/level_grid.h"
#include "shell/replays/viewer.h"
#include "shell/sharing/sending.h"
#include "store/replays.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr Action demo_action{"demo"};
constexpr Action more_action{"more"};
constexpr Action go_to_action{"go_to"};
constexpr Action page_up_action{"page_up"};
constexpr Action page_down_action{"page_down"};

std::optional<int> digit_on(Control control) {
  const Key* key = std::get_if<Key>(&control);
  if (key == nullptr || *key < Key::one || *key > Key::zero) return std::nullopt;
  return (static_cast<int>(*key) - static_cast<int>(Key::one) + 1) % 10;
}

class PackMenu : public LevelGrid {
 public:
  using LevelGrid::LevelGrid;

  Go on_action(ActionEvent event) override {
    if (event.presses(demo_action) && has_demo()) {
      return lists_demos() ? Go::open(make_demos_menu(context(), selected_level()))
                           : show_solution(context(), selected_level());
    }
    if (event.presses(more_action)) return Go::open(make_more_dialog());
    if (event.presses(go_to_action) && scrolls()) return Go::open(make_go_to_dialog());
    if (event.phase != ActionEvent::Phase::released) {
      if (event.action == page_up_action) select(selected() - page_size());
      if (event.action == page_down_action) select(selected() + page_size());
    }
    return LevelGrid::on_action(event);
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* control = std::get_if<Control>(&input)) return on_control(*control);
    return LevelGrid::on_input(input);
  }
  // Digits that are typed one soon after another make a level's number.
  std::optional<Go> on_control(Control control) {
    const auto digit = digit_on(control);
    if (!digit) return std::nullopt;
    const bool goes_on =
        age() - typed_at_ < ticks_per_second && 10 * typed_ + *digit <= std::ssize(pack().levels);
    typed_ = (goes_on ? 10 * typed_ : 0) + *digit;
    typed_at_ = age();
    if (typed_ > 0) select(typed_ - 1);
    context().play_menu_sound("move");
    return Go{};
  }

  void on_return() override {
    LevelGrid::on_return();
    demo_counts_.clear();
  }

  const Bindings& bindings() const override { return pack_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{action::confirm, Phrase("Play")}};
    if (has_demo())
      prompts.push_back({demo_action, lists_demos() ? Phrase("Demos") : Phrase("Watch the demo")});
    if (scrolls() && context().device == Device::gamepad) {
      prompts.push_back({page_down_action, Phrase("Page down")});
    } else if (scrolls()) {
      prompts.push_back({go_to_action, Phrase("Go to a level")});
    }
    prompts.push_back({more_action, Phrase("More")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

 private:
  bool lists_demos() const { return is_imported_pack(pack().id) && selected_level().classic; }
  bool has_demo() const {
    return lists_demos() ? demo_count() > 0 : !selected_level().solution.empty();
  }

  std::size_t demo_count() const {
    const auto [counted, is_new] = demo_counts_.try_emplace(selected());
    if (is_new && lists_demos())
      counted->second = load_demos(context().host.storage(), selected_level())
                            .value_or(std::vector<Demo>())
                            .size();
    return counted->second;
  }

  void draw_name(const Painter& painter, Rect place) const override {
    painter.text(place.strip(0, 16),
                 elided(shown_name(pack(), painter.tr), Font::normal(), place.width),
                 {Font::normal(), style::accent, Align::left});
    std::string facts =
        painter.tr(Phrase("Level {0} of {1}"), selected() + 1, pack().levels.size());
    if (demo_count() > 0) facts += " · " + painter.tr(Phrase("Demos: {0}"), demo_count());
    painter.text(place.strip(17, 12), facts, {Font::small(), style::text, Align::left});
  }

  Go export_best(const std::string& file) {
    const auto replay = context().or_report(load_replay(context().host.storage(), file));
    if (!replay)
      return watch_stored(context(), supaplex::frontend(), file);  // Reports what is wrong.
    auto cursor = ReplayCursor::open(*replay, supaplex_rule_sets());
    if (!context().check(cursor)) return {};
    export_run_as_demo(context(), whole_run_of(std::move(*cursor)));
    return {};
  }

  std::unique_ptr<Screen> make_more_dialog() {
    std::vector<MenuItem> items;
    if (const auto best = best_win()) {
      const std::string file = best->replay_file();
      items = {{Phrase("Watch your best"), "film",
                [this, file] { return watch_stored(context(), supaplex::frontend(), file); }},
               {Phrase("Share"), "share",
                [this, file] { return share_stored(context(), supaplex::game(), file); }},
               {Phrase("Export as a demo"), "export", [this, file] { return export_best(file); }}};
    }
    items.push_back({Phrase("Edit a copy"), "pencil", [this] {
                       return Go::open(make_editor(context(), as_own_level(selected_level())));
                     }});
    items.push_back(cancel_item());
    return std::make_unique<Question>(context(), Phrase("More"),
                                      shown_title(selected_level().setup, context().tr.language()),
                                      std::move(items));
  }

  std::unique_ptr<Screen> make_go_to_dialog() {
    const auto stepper = [this](Phrase label, int stride) {
      return MenuItem{
          .label = label,
          .adjust = [this, stride](int step) { select(selected() + step * stride); },
          .draw_value = [this](const Painter& painter,
                               Rect place) { painter.text(place, std::to_string(selected() + 1)); },
          .repeats = true};
    };
    return std::make_unique<Dialog>(
        context(), Dialog::Layout{.title = Phrase("Go to a level"), .width = 300},
        std::vector<MenuItem>{stepper(Phrase("By tens"), 10),
                              stepper(Phrase("By ones"), 1),
                              {Phrase("Done"), "", [this] { return Go::back_to(*this); }}});
  }

  mutable std::map<int, std::size_t> demo_counts_;  // For the levels that have been selected.
  int typed_ = 0;
  Ticks typed_at_ = 0;
};

}  // namespace

const Bindings& pack_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "packs",
      {{remove_action, Phrase("Delete"), {Key::backspace}, {Button::back}},
       {race_action, Phrase("Race it"), {Key::r}, {Button::start}},
       {demo_action, Phrase("Demos"), {Key::v}, {Button::y}},
       {more_action, Phrase("More"), {Key::e}, {Button::x}},
       {go_to_action, Phrase("Go to a level"), {Key::g}, {}},
       {page_up_action, Phrase("Page up"), {Key::page_up}, {Button::left_shoulder}},
       {page_down_action, Phrase("Page down"), {Key::page_down}, {Button::right_shoulder}}});
  return bindings;
}

std::string shown_name(const Pack& pack, const Translator& tr) {
  return pack.id == own_pack_id ? tr(Phrase("Classic school")) : pack.name;
}

std::unique_ptr<Screen> make_pack_menu(Context& context, Pack pack, int number) {
  return std::make_unique<PackMenu>(context, std::move(pack), number);
}

}  // namespace quartet::supaplex
