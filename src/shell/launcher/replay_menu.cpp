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
constexpr Size tab_size{146, 42};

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
  if (replay.flags.rewound) name.group += " · " + context.tr(Phrase("Rewound"));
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
      : Screen(context), frontends_(frontends), list_(context) {
    for (int index = 0; index < std::ssize(frontends); ++index) {
      if (frontends[index]->game.id() == context.settings().last_game) game_ = index;
    }
    ReplayMenu::lay_out();
    ReplayMenu::on_return();
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(open_file_action)) return pick_file(context(), *this);
    if (event.presses(action::left)) show_game(game_ - 1);
    if (event.presses(action::right)) show_game(game_ + 1);
    return list_.on_action(event) ? watch_selected() : Go{};
  }

  Go on_pointer(PointerEvent event) override {
    for (const auto& [place, game] : tabs()) {
      if (event.phase == PointerEvent::Phase::pressed && place.contains(event.at)) show_game(game);
    }
    return list_.on_pointer(event) ? watch_selected() : Go{};
  }

  std::vector<Rect> targets() const override {
    std::vector<Rect> places = list_.targets();
    for (const auto& [place, game] : tabs()) places.push_back(place);
    return places;
  }

  std::optional<Go> on_input(const ExtraInput& input) override {
    if (const auto* wheel = std::get_if<WheelEvent>(&input)) list_.on_wheel(wheel->notches);
    return std::nullopt;
  }

  void on_return() override {
    replays_ = list_replays(context(), frontends_[game_]->game);
    list_.set_count(static_cast<int>(replays_.size()));
  }

  void lay_out() override {
    const int height = is_for_touch() && !is_narrow() ? 4 * stage().target() + 12 : 236;
    list_.move_to(stage()
                      .strip(96, 236)
                      .middle({old_stage.width, height})
                      .overlap(stage().inset(is_narrow() ? 0 : style::margin, 0)),
                  is_narrow() ? 40 : 36);
  }

  void draw(const Painter& painter) const override {
    draw_arcade_room(painter.canvas, age());
    draw_header(painter, painter.tr(Phrase("Replays")));
    draw_footer(painter);
    for (const auto& [place, game] : tabs()) {
      if (is_narrow() && game != game_) {
        draw_icon_button(painter.canvas, place, game < game_ ? "left" : "play");
        continue;
      }
      draw_marquee(painter, place, *frontends_[game], game == game_, age());
      if (game != game_) painter.canvas.tint(place, ink::black, 62);
    }
    list_.draw(painter, [&](Rect row, int index) { draw_row(painter, row, replays_[index]); });
    if (replays_.empty()) draw_empty_list(painter, list_.rows());
  }

  const Bindings& bindings() const override { return replay_menu_bindings(); }
  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts{{open_file_action, Phrase("Open a file")},
                                {action::back, Phrase("Back")}};
    if (is_narrow() || context().device == Device::touch) return prompts;
    prompts.insert(prompts.begin(), {action::right, Phrase("Next game")});
    if (!replays_.empty())
      prompts.insert(prompts.begin(), {action::confirm, Phrase("Watch the replay")});
    return prompts;
  }
  Traits traits() const override { return {.theme = frontends_[game_]->theme}; }

 private:
  // Each tab's place, with the index of its game. The narrow stage shows one tab and two arrows.
  std::vector<std::pair<Rect, int>> tabs() const {
    const Rect strip =
        stage().strip(44, 48).middle({stage().width, stage().target(tab_size.height)});
    if (is_narrow()) {
      const Rect arrow{strip.x + 2, strip.y, 30, strip.height};
      return {{arrow, game_ - 1},
              {strip.middle(tab_size), game_},
              {arrow.moved({strip.width - 34, 0}), game_ + 1}};
    }
    const int count = static_cast<int>(frontends_.size());
    std::vector<std::pair<Rect, int>> places;
    for (const Rect place :
         grid_places(strip, count, count,
                     {std::min(tab_size.width, strip.width / count - 8), strip.height}, 8)) {
      places.emplace_back(place, static_cast<int>(places.size()));
    }
    return places;
  }

  void show_game(int index) {
    const int count = static_cast<int>(frontends_.size());
    game_ = (index + count) % count;
    context().play_menu_sound("adjust");
    on_return();
    list_.select(0);
  }

  Go watch_selected() {
    context().play_menu_sound("choose");
    return watch_stored(context(), *frontends_[game_], replays_[list_.selected()].file);
  }

  void draw_empty_list(const Painter& painter, Rect area) const {
    const Point centre = area.strip(40, 80).centre();
    draw_glow(painter.canvas, Rect::around(centre, {190, 130}), painter.theme[0]);
    painter.canvas.draw_centred(shell_sprite("cassette")[age() / 6],
                                centre + Point{0, sway(age(), 160, 2)});
    painter.paragraph(area.strip(area.height - 72, 64).inset(8, 0),
                      painter.tr(Phrase("Play this game, and its replays will be here.")));
  }

  // Two lines: what was played and its result, and under them how and when it was played.
  void draw_row(const Painter& painter, Rect row, const Listed& listed) const {
    const Replay& replay = listed.replay;
    const Game& game = frontends_[game_]->game;
    auto [ending, color] = ending_of(replay.result.outcome, Phrase("Abandoned"));
    if (listed.is_altered) std::tie(ending, color) = std::pair(Phrase("Altered"), style::bad);
    const Rect mark{row.x - 2, row.y, 12, row.height};
    if (listed.is_record) {
      painter.canvas.draw_centred(shell_sprite("cup")[0], mark.centre());
    } else {
      draw_icon(painter.canvas, mark, "film", painter.theme[3]);
    }
    const Font& small = Font::small();
    const auto cell = [&](int left, int right, int top, int height) {
      return Rect{row.x + left, row.y + top, right - left, height};
    };
    const auto write = [&](Rect place, const std::string& words, const TextStyle& look) {
      painter.text(place, elided(words, look.font, place.width), look);
    };
    const std::string date = context().host.local_time(replay.date_to_show());
    const std::string score = std::to_string(replay.result.score);
    const int end = row.width;
    if (is_narrow()) {
      const int score_left = end - text_width(score, small) - 4;
      const int time_left = end - text_width(duration_of(replay, game), small) - 4;
      write(cell(14, score_left, 2, 12), listed.name.heading(), {small, style::text, Align::left});
      write(cell(score_left, end, 2, 12), score, {small, style::accent, Align::right});
      write(cell(14, time_left, 14, 12), listed.name.group, {small, ink::blue[3], Align::left});
      write(cell(time_left, end, 14, 12), duration_of(replay, game),
            {small, style::text, Align::right});
      write(cell(14, 110, 26, 12), date, {small, style::quiet_text, Align::left});
      write(cell(112, end, 26, 12), painter.tr(ending), {small, color, Align::right});
      return;
    }
    const int top = (row.height - 28) / 2;
    write(cell(16, 300, top, 16), listed.name.heading(), {.align = Align::left});
    write(cell(16, 300, top + 16, 12), listed.name.group, {small, ink::blue[3], Align::left});
    write(cell(304, 384, top, 28), score, {font_to_fit(score, 80), style::accent, Align::right});
    write(cell(388, 460, top, 28), duration_of(replay, game), {.align = Align::right});
    write(cell(464, end, top + 2, 12), painter.tr(ending), {small, color, Align::right});
    write(cell(464, end, top + 16, 12), date, {small, style::quiet_text, Align::right});
  }

  Frontends frontends_;
  int game_ = 0;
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
