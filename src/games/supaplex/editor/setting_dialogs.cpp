#include <algorithm>
#include <array>

#include "games/supaplex/editor/dialogs.h"
#include "games/supaplex/levels/classic_tiles.h"
#include "ui/question.h"

namespace quartet::supaplex {
namespace {

constexpr int least_map_side = 3;

struct SwitchLabel {
  Phrase label;
  std::string_view icon;
  bool classic::Switches::* member;
};
constexpr std::array<SwitchLabel, 3> switch_labels{{
    {Phrase("Gravity"), "gravity", &classic::Switches::gravity},
    {Phrase("Frozen stones"), "frost", &classic::Switches::zonks_frozen},
    {Phrase("Frozen enemies"), "frost", &classic::Switches::enemies_frozen},
}};

MenuItem switch_item(const SwitchLabel& which, const auto& get, const auto& set) {
  return {.label = which.label,
          .icon = which.icon,
          .adjust =
              [get, set, member = which.member](int /*step*/) {
                classic::Switches switches = get();
                switches.*member = !(switches.*member);
                set(switches);
              },
          .draw_value = [get, member = which.member](
                            const Painter& painter,
                            Rect place) { draw_switch(painter, place, get().*member); }};
}

class SizeDialog : public Dialog {
 public:
  SizeDialog(Context& context, Draft& draft)
      : Dialog(context, {.title = Phrase("Size and goal"), .width = 350}, items_for(draft)),
        draft_(draft),
        before_(draft.level().setup),
        switches_before_(draft.switches()),
        ports_before_(draft.ports()) {
    draft.begin_step();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) draft_.cancel_step();
    return Dialog::on_action(event);
  }
  std::vector<Prompt> prompts() const override { return with_back_as_cancel(Dialog::prompts()); }

 private:
  std::vector<MenuItem> items_for(Draft& draft) {
    std::vector<MenuItem> items{side_item(Phrase("Width"), "width", &Size::width),
                                side_item(Phrase("Height"), "height", &Size::height),
                                needed_item()};
    const auto get = [&draft] { return draft.switches(); };
    const auto set = [&draft](classic::Switches switches) { draft.set_switches(switches); };
    if (draft.is_classic())
      items.insert(items.end(), {switch_item(switch_labels[0], get, set),
                                 switch_item(switch_labels[1], get, set)});
    items.push_back({Phrase("Done"), "check", [this] { return finish(); }});
    return items;
  }

  // Changes that came to nothing must not cost the level its solution.
  Go finish() {
    if (draft_.level().setup == before_ && draft_.switches() == switches_before_)
      draft_.cancel_step();
    return Go::close(*this);
  }

  // Always resizes the map as it was when the dialog opened, so that shrinking and growing again
  // loses nothing.
  MenuItem side_item(Phrase label, std::string_view icon, int Size::* side) {
    return {.label = label,
            .icon = icon,
            .adjust =
                [this, side](int step) {
                  Size size = size_of(draft_.rows());
                  const Alphabet& limits =
                      draft_.is_classic() ? classic::alphabet : standard_alphabet;
                  const int most =
                      std::min(limits.most_side, limits.most_cells / (size.area() / size.*side));
                  size.*side =
                      std::clamp(size.*side + step, std::min(least_map_side, size.*side), most);
                  draft_.set_rows(resized(before_.rows, size), ports_before_);
                },
            .draw_value =
                [this, side](const Painter& painter, Rect place) {
                  painter.text(place, std::to_string(size_of(draft_.rows()).*side));
                },
            .repeats = true};
  }

  // A count equal to the number of electrons on the map is shown and stored as "All".
  MenuItem needed_item() {
    return {.label = Phrase("Electrons needed"),
            .icon = "star",
            .adjust =
                [this](int step) {
                  // A classic level that has electrons cannot need none.
                  const int all = electrons_in(draft_.rows());
                  const int wanted =
                      draft_.is_classic()
                          ? std::clamp(draft_.level().setup.needed + step, std::min(1, all),
                                       classic::Footer::most_needed)
                          : std::clamp(draft_.level().setup.needed + step, 0,
                                       standard_alphabet.most_cells);
                  draft_.set_needed(wanted == all ? std::nullopt : std::optional(wanted));
                },
            .draw_value =
                [this](const Painter& painter, Rect place) {
                  const int needed = draft_.level().setup.needed;
                  painter.text(place, draft_.needed() ? std::to_string(needed)
                                                      : painter.tr(Phrase("All {0}"), needed));
                },
            .repeats = true};
  }

  Draft& draft_;
  Setup before_;
  classic::Switches switches_before_;
  std::vector<PlacedPort> ports_before_;
};

// The dialog's changes belong to the undo step of the stroke that drew the port.
class PortDialog : public Dialog {
 public:
  PortDialog(Context& context, Draft& draft, Point at)
      : Dialog(context, {.title = Phrase("Special port"), .width = 380, .content_height = 20},
               items_for(draft, at)) {}

 private:
  std::vector<MenuItem> items_for(Draft& draft, Point at) {
    const auto get = [&draft, at] { return draft.switches_at(at).value_or(classic::Switches{}); };
    const auto set = [&draft, at](classic::Switches switches) {
      draft.set_rows(draft.rows(), {{at, switches}});
    };
    std::vector<MenuItem> items;
    items.reserve(switch_labels.size() + 1);
    for (const SwitchLabel& which : switch_labels) items.push_back(switch_item(which, get, set));
    items.push_back({Phrase("Done"), "check", [this] { return Go::close(*this); }});
    return items;
  }

  void draw_content(const Painter& painter, Rect area) const override {
    painter.text(area.strip(0, 14), painter.tr(Phrase("Passing through it sets all three.")),
                 {.font = Font::small(), .color = style::quiet_text});
  }
};

}  // namespace

std::unique_ptr<Screen> make_size_dialog(Context& context, Draft& draft) {
  return std::make_unique<SizeDialog>(context, draft);
}

// A new port starts by turning gravity round, which is what most are for.
std::unique_ptr<Screen> make_port_dialog(Context& context, Draft& draft, Point at) {
  if (!draft.switches_at(at))
    draft.set_rows(draft.rows(), {{at, {.gravity = !draft.switches().gravity}}});
  if (draft.switches_at(at)) return std::make_unique<PortDialog>(context, draft, at);
  return std::make_unique<Question>(
      context, Phrase("Special port"),
      context.tr(
          Phrase("This one will switch nothing. Only ten can, within the first 32,768 cells.")),
      std::vector<MenuItem>{{Phrase("Done"), "check", [] { return Go{}; }}});
}

}  // namespace quartet::supaplex
