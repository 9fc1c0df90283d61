#include <algorithm>
#include <utility>

#include "shell/common/names.h"
#include "shell/replays/viewer.h"
#include "shell/scores/score_board.h"
#include "shell/sharing/sending.h"
#include "ui/chooser.h"
#include "ui/decor.h"
#include "ui/question.h"
#include "ui/second_tap.h"

namespace quartet {
namespace {

constexpr Action next_page_action{"other_rules"};

class HighScoresScreen : public Screen {
 public:
  HighScoresScreen(Context& context, const Frontend& frontend, std::vector<ScoreBoard> boards,
                   MenuLook look)
      : Screen(context), frontend_(frontend), look_(look), chooser_(context, {}, Hover::marks) {
    bindings_.push_back({next_page_action, Phrase("Next table"), {Key::tab}, {Button::x}});
    bindings_.push_back(share_binding());
    const auto has_scores = [](const Table& table) { return !table.scores.empty(); };
    const int newest = boards.front().table.rules;
    for (int rules = newest; rules > 0; --rules) {
      std::vector<Table> version;
      for (ScoreBoard& board : boards) {
        board.table.rules = rules;
        version.push_back({board, context.or_report(board.table.load(context.host.storage()))});
      }
      if (rules == newest || std::ranges::any_of(version, has_scores))
        tables_.insert(tables_.end(), version.begin(), version.end());
    }
    for (int rules = newest; rules > 0; --rules) {
      ScoreBoard daily = daily_board(boards.front());
      daily.table.rules = rules;
      HighScores scores = context.or_report(daily.table.load(context.host.storage()));
      if (!scores.empty()) tables_.push_back({daily, std::move(scores)});
    }
    boards_per_version_ = static_cast<int>(boards.size());
    // Empty tables would look like a lost result to someone who has played only the daily.
    const auto taken = std::ranges::find_if(tables_, has_scores);
    if (taken != tables_.end() && taken->board.table.daily)
      first_ = static_cast<int>(taken - tables_.begin());
  }

  Go on_action(ActionEvent event) override {
    if (event.presses(action::back)) return go_back();
    if (event.presses(next_page_action) && has_pages()) {
      context().play_menu_sound("adjust");
      first_ = next_page();
      lay_out();
    }
    if (entries_.empty()) return event.presses(action::confirm) ? go_back() : Go{};
    if (event.presses(action::share))
      return share_stored(context(), frontend_.game, selected().replay_file, selected().sender);
    return chooser_.on_action(event) ? choose_selected() : Go{};
  }
  Go on_pointer(PointerEvent event) override {
    const bool is_click = chooser_.on_pointer(event);
    return is_click && second_tap_.chooses(chooser_.selected(), context().device)
               ? choose_selected()
               : Go{};
  }
  std::vector<Rect> targets() const override { return chooser_.places(); }

  void lay_out() override {
    if (!is_daily(first_)) first_ -= first_ % page_size();
    std::vector<Rect> rows;
    entries_.clear();
    for (int index = 0; index < page_size(); ++index) {
      const auto& [board, scores] = tables_[first_ + index];
      for (int place = 0; const HighScore& entry : scores) {
        rows.push_back(layout_of(index).row(place++));
        entries_.push_back(
            {board.table.replay_file(entry), sender_of(entry.names), first_ + index, place - 1});
      }
    }
    chooser_.move_places(rows);
    chooser_.select(0);
    second_tap_ = {};
  }

  void draw(const Painter& painter) const override {
    look_.draw_backdrop(painter.canvas, age());
    draw_header(painter, title(painter.tr));
    draw_footer(painter);
    for (int index = 0; index < page_size(); ++index) {
      const auto& [board, scores] = tables_[first_ + index];
      draw_score_board(painter, context().host, layout_of(index), board, scores);
    }
    chooser_.draw_hover(painter.canvas);
    if (entries_.empty()) return;
    const Rect row = chooser_.place(chooser_.selected());
    draw_selection(painter, row);
    second_tap_.draw(painter, chooser_.selected(), {row.x + 14, row.centre().y});
  }

  std::vector<Prompt> prompts() const override {
    std::vector<Prompt> prompts;
    if (!entries_.empty())
      prompts.push_back(
          {action::confirm, lacks_a_name() ? Phrase("Name or watch") : Phrase("Watch the replay")});
    if (!entries_.empty()) prompts.push_back({action::share, Phrase("Share")});
    if (has_pages()) prompts.push_back({next_page_action, Phrase("Next table")});
    prompts.push_back({action::back, Phrase("Back")});
    return prompts;
  }

  const Bindings& bindings() const override { return bindings_; }
  Traits traits() const override { return {.theme = frontend_.theme}; }

 private:
  struct Table {
    ScoreBoard board;
    HighScores scores;
  };
  struct Entry {
    std::string replay_file;
    std::optional<std::string> sender;
    int table = 0;
    int place = 0;
  };

  bool is_daily(int table) const { return tables_[table].board.table.daily; }
  int page_size() const {
    return is_daily(first_) || panels(boards_per_version_).empty() ? 1 : boards_per_version_;
  }
  int next_page() const { return (first_ + page_size()) % static_cast<int>(tables_.size()); }
  bool has_pages() const { return std::ssize(tables_) > page_size(); }

  Rect area() const { return stage().body().inset(2, 1); }
  int row_height() const { return stage().target(BoardLayout::usual_row_height); }
  // Empty if so many boards do not fit whole.
  std::vector<Rect> panels(int count) const {
    return grid(area(), count, {BoardLayout::width, BoardLayout::height_for(row_height())}, 8);
  }
  BoardLayout layout_of(int index) const {
    const std::vector<Rect> whole = panels(page_size());
    const Block squeezed{up_to(2 * BoardLayout::width.most)};
    return BoardLayout(whole.empty() ? centred(area(), squeezed) : whole[index], row_height());
  }

  std::string title(const Translator& tr) const {
    const ScoreBoard& board = tables_[first_].board;
    const std::string rules = tr(Phrase("Rules {0}"), board.table.rules);
    const bool has_versions = std::ranges::any_of(
        tables_, [&](const Table& other) { return other.board.table.rules != board.table.rules; });
    std::string name = tr(layout_of(0).has_sign ? Phrase("High scores") : board.title);
    if (!has_versions) return name;
    return name + " · " + rules;
  }

  const Entry& selected() const { return entries_[chooser_.selected()]; }
  bool lacks_a_name() const {
    const auto& [board, scores] = tables_[selected().table];
    return board.has_names && std::ranges::count(scores[selected().place].names, "") > 0;
  }

  Go choose_selected() {
    const auto watch_it = [this] {
      return watch_stored(context(), frontend_, selected().replay_file);
    };
    if (!lacks_a_name()) return watch_it();
    return Go::open(std::make_unique<Question>(
        context(), Phrase("High scores"), context().tr(Phrase("This record has no name yet.")),
        std::vector<MenuItem>{
            {Phrase("Give it a name"), "pencil", [this] { return name_selected(); }},
            {Phrase("Watch the replay"), "film", watch_it}}));
  }

  Go name_selected() {
    Table& table = tables_[selected().table];
    HighScore& entry = table.scores[selected().place];
    TextForm form = name_form(context().tr, entry.names);
    form.keep = [this, &table, &entry](const TextForm::Texts& names) {
      if (!context().check(table.board.table.rename(context().host.storage(), entry, names)))
        return;
      entry.names = names;
      entries_[chooser_.selected()].sender = sender_of(names);
      if (context().settings().names.empty()) remember_names(context(), names);
    };
    return Go::open(make_text_dialog(context(), std::move(form)));
  }

  std::vector<Table> tables_;  // The newest rules' first, and the daily challenge's last.
  int boards_per_version_ = 0;
  int first_ = 0;  // The first table on show.
  const Frontend& frontend_;
  MenuLook look_;
  Chooser chooser_;
  SecondTap second_tap_;
  std::vector<Entry> entries_;  // For each of the chooser's places.
  Bindings bindings_ = menu_bindings();
};

}  // namespace

std::unique_ptr<Screen> make_high_scores_screen(Context& context, const Frontend& frontend,
                                                std::vector<ScoreBoard> boards, MenuLook look) {
  return std::make_unique<HighScoresScreen>(context, frontend, std::move(boards), look);
}

}  // namespace quartet
