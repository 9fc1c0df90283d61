#include "shell/launcher/replay_menu.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "gfx/shapes.h"
#include "model/fairness.h"
#include "model/run_names.h"
#include "shell/launcher/arcade.h"
#include "shell/launcher/game_tabs.h"
#include "shell/replays/viewer.h"
#include "store/replays.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/file_picker.h"
#include "ui/icons.h"
#include "ui/scroll_list.h"

namespace quartet {
namespace {

constexpr Action open_file_action{"open_file"};
// A row has its run's name and result, and beside or below them its date and ending.
constexpr Block run_block{at_least(260), 28};
constexpr Block date_block{at_least(170), 12};

struct Listed {
  std::string file;
  Replay replay;  // Without its inputs, which stay on the disk until it is watched.
  RunName name;
  bool is_altered = false;
  bool is_record = false;
};

Listed listing_of(Context& context, const Game& game, const std::string& file, Replay replay) {
  replay.inputs.reset();
  RunName name = name_of_run(game, replay, {}, context.host.storage(), context.tr);
  const auto rules = rule_set_of(replay, game.rule_sets);
  if (replay.flags.assisted) name.group += " · " + context.tr(Phrase("Assisted"));
  if (!rules || replay.rules < (*rules)->latest_version)
    name.group += " · " + context.tr(Phrase("Rules {0}"), replay.rules);
  return {file, replay, std::move(name), is_altered(replay, game)};
}

// Newest first. A record that is also recent is listed once. Unfinished runs are left out, or
// taking one over would let the player scout a run that still counts.
std::vector<Listed> list_replays(Context& context, const Game& game) {
  Storage& storage = context.host.storage();
  std::vector<Listed> listed;
  const auto add = [&](const std::string& file, bool is_record) {
    const auto replay = context.or_report(load_replay(storage, file));
    if (!replay || (!is_record && is_brief(*replay, game.rule_sets))) return;
    auto known = std::ranges::find(listed, replay->seal,
                                   [](const Listed& each) { return each.replay.seal; });
    if (known == listed.end())
      known = listed.insert(known, listing_of(context, game, file, *replay));
    known->is_record = is_record && !known->is_altered;
  };
  for (const std::string& file : recent_replay_files(storage, game.id())) add(file, false);
  for (const std::string& file : record_replay_files(storage, game.id())) add(file, true);
  std::ranges::sort(listed, std::greater(),
                    [](const Listed& each) { return std::tie(each.replay.date, each.file); });
  return listed;
}

class ReplayMenu : public Screen {
 public:
  ReplayMenu(Context& context, Frontends frontends)
      : Screen(context), tabs_(context, frontends), list_(context) {
    ReplayMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(open_file_action)) return pick_file(context());
    if (tabs_.on_action(event)) show_game();
    return list_.on_action(event) ? watch_selected() : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    if (tabs_.on_pointer(event)) show_game();
    return list_.on_pointer(event) ? watch_selected() : Go{};
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places = list_.targets();
    std::ranges::copy(tabs_.targets(), std::back_inserter(places));
    return places;
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(wheel->notches);
    return std::nullopt;
  }

  void on_return() override {
    replays_ = list_replays(context(), tabs_.frontend().game);
    list_.set_count(static_cast<int>(replays_.size()));
  }

  void lay_out() override {
    const Rect area = tabs_.lay_out(centred(stage().body().inset(0, 3), {up_to(624)}));
    list_.move_to(area, area.width < 500 ? 46 : 36);
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Replays")));
    draw_footer(painter);
    tabs_.draw(painter, age());
    list_.draw(painter, [&](Rect row, int index) { draw_row(painter, row, replays_[index]); });
    if (replays_.empty()) draw_empty_list(painter, list_.rows());
  }

  const Bindings& bindings() const override { return replay_menu_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{open_file_action, Phrase("Open a file")},
                                {action::back, Phrase("Back")}};
    if (is_for_touch()) return prompts;
    prompts.insert(prompts.begin(), {action::right, Phrase("Next game")});
    if (!replays_.empty())
      prompts.insert(prompts.begin(), {action::confirm, Phrase("Watch the replay")});
    return prompts;
  }
  Traits traits() const override { return {.theme = tabs_.frontend().theme}; }

 private:
  void show_game() {
    on_return();
    list_.select(0);
  }

  Go watch_selected() {
    context().play_menu_sound("choose");
    return watch_stored(context(), tabs_.frontend(), replays_[list_.selected()].file);
  }

  void draw_empty_list(const Painter& painter, Rect area) const {
    const Point centre = area.centre() - Point{0, 32};
    draw_glow(painter.canvas, Rect::around(centre, {190, 130}), painter.theme[0]);
    painter.canvas.draw_centred(shell_sprite("cassette")[age() / 6],
                                centre + Point{0, sway(age(), 160, 2)});
    painter.paragraph(area.strip(area.height / 2 + 40, 48).inset(8, 0),
                      painter.tr(Phrase("Play this game, and its replays will be here.")));
  }

  void draw_row(const Painter& painter, Rect row, const Listed& listed) const {
    const Replay& replay = listed.replay;
    const Game& game = tabs_.frontend().game;
    auto [ending, color] = ending_of(replay.result.outcome, Phrase("Abandoned"));
    if (listed.is_altered) std::tie(ending, color) = std::pair(Phrase("Altered"), style::bad);
    const auto [mark, words] = columns_of(row, {10, the_rest}, 4);
    if (listed.is_record) {
      painter.canvas.draw_centred(shell_sprite("cup")[0], mark.centre());
    } else {
      draw_icon(painter.canvas, mark, "film", painter.theme[3]);
    }
    const Font& small = Font::small();
    // The left one is shortened to leave the right one its room.
    const auto write = [&](Rect line, const std::string& left, const TextStyle& look,
                           const std::string& right, Color right_color) {
      const int room = line.width - text_width(right, look.font) - 6;
      painter.text(line, elided(left, look.font, room), look);
      painter.text(line, right, {look.font, right_color, Align::right});
    };
    const auto [run, date] = flow(words, {run_block, date_block});
    write(run.strip(0, 16), listed.name.heading(), {.align = Align::left},
          std::to_string(replay.result.score), style::accent);
    write(run.strip(16, 12), listed.name.group, {small, ink::blue[3], Align::left},
          duration_of(replay, game), style::text);
    const int indent = date.x > run.x ? 24 : 0;
    write({date.x + indent, date.y, date.width - indent, date.height},
          context().host.local_time(replay.date_to_show()), {small, style::quiet_text, Align::left},
          painter.tr(ending), color);
  }

  GameTabs tabs_;
  std::vector<Listed> replays_;
  ScrollList list_;
};

}  // namespace

const Bindings& replay_menu_bindings() {
  static const Bindings bindings = menu_bindings_and(
      "replays", {{open_file_action, Phrase("Open a file"), {Key::o}, {Button::x}}});
  return bindings;
}

std::unique_ptr<Screen> make_replay_menu(Context& context, Frontends frontends) {
  return std::make_unique<ReplayMenu>(context, frontends);
}

}  // namespace quartet
