#include "shell/launcher/event_card.h"

#include "model/daily.h"
#include "shell/replays/viewer.h"
#include "shell/scores/event_board.h"
#include "ui/dialog.h"

namespace quartet {
namespace {

// What the card's items share.
struct Entry {
  Context& context;
  const Frontend& frontend;
  Run run;
  std::optional<Autosave> unfinished;
  League league = League::load(context);
  std::vector<const Diary*>
      ghosts;     // Whose try can be played again: friends by rank, then oneself.
  int ghost = 0;  // An index, or one past the last for none.

  int day() const { return event_of(run.simulation())->day; }
  bool counts() const {
    // A backup may have brought a result since the try was left.
    if (league.own.find(day(), frontend.game.id()) != nullptr) return false;
    return unfinished ? is_first_try(unfinished->save.replay) : is_first_try(run);
  }
  bool has_ghost() const { return ghost < std::ssize(ghosts); }

  std::optional<Replay> ghost_replay() const {
    auto replay = replay_of(*ghosts[ghost]->find(day(), frontend.game.id()), frontend.game);
    return context.check(replay) ? std::optional(std::move(*replay)) : std::nullopt;
  }

  std::optional<Rival> rival() const {
    const auto replay = has_ghost() ? ghost_replay() : std::nullopt;
    if (!replay) return std::nullopt;
    return Rival{"", name_in(league, *ghosts[ghost], context.tr), replay->flags, replay->result,
                 replay};
  }
  std::unique_ptr<Screen> play() const {
    if (std::optional<Autosave> saved = unfinished) {
      // A run that answers a challenge keeps its rival.
      if (saved->save.purpose.rival_id().empty()) saved->save.purpose.rival = rival();
      if (auto screen = continue_run(context, frontend, *saved)) return screen;
    }
    // Midnight may have passed, or another window played, since the card was opened.
    Run begun = event_run(context.host, frontend.game, day());
    begun.purpose().rival = rival();
    return frontend.play(context, std::move(begun));
  }
};

std::shared_ptr<Entry> entry_for(Context& context, const Frontend& frontend, int day) {
  const Game& game = frontend.game;
  auto entry = std::make_shared<Entry>(Entry{context, frontend, event_run(context.host, game, day),
                                             unfinished_event(context.host.storage(), game, day)});
  // In a puzzle, a ghost would show the way.
  if (game.has_solutions && entry->counts()) return entry;
  for (const auto& [member, rank] : entry->league.standings(day, game)) {
    if (!member->find(day, game.id())->inputs.empty()) entry->ghosts.push_back(member);
  }
  if (std::erase(entry->ghosts, &entry->league.own) > 0)
    entry->ghosts.push_back(&entry->league.own);
  // A run that was left goes on against the same rival, unless another is chosen.
  const std::optional<Autosave>& left = entry->unfinished;
  const std::optional<Rival> rival = left ? left->save.purpose.rival : std::nullopt;
  for (int index = 0; rival && index < std::ssize(entry->ghosts); ++index) {
    if (name_in(entry->league, *entry->ghosts[index], context.tr) == rival->name)
      entry->ghost = index;
  }
  return entry;
}

MenuItem ghost_item(const std::shared_ptr<Entry>& entry) {
  const auto adjust = [entry](int step) {
    const int choices = static_cast<int>(entry->ghosts.size()) + 1;
    entry->ghost = (entry->ghost + step + choices) % choices;
  };
  const auto draw_value = [entry](const Painter& painter, Rect place) {
    const std::string name = entry->has_ghost()
                                 ? name_in(entry->league, *entry->ghosts[entry->ghost], painter.tr)
                                 : painter.tr(Phrase("Nobody"));
    const Font& font = font_to_fit(name, place.width);
    painter.text(place, elided(name, font, place.width), {font});
  };
  return {.label = Phrase("Rival"), .icon = "eye", .adjust = adjust, .draw_value = draw_value};
}

class EventCard : public Dialog {
 public:
  EventCard(Context& context, const std::shared_ptr<Entry>& entry)
      : Dialog(context, {.title = entry->frontend.game.full_name, .width = 300}, items_for(entry)),
        entry_(entry),
        board_(entry->frontend.game, event(), entry->league, context.tr) {
    set_content_height(words_height + board_.height());
  }

  Traits traits() const override {
    Traits traits = Dialog::traits();
    traits.theme = entry_->frontend.theme;
    return traits;
  }

 private:
  static constexpr int words_height = 86;

  const DailyEvent& event() const { return *event_of(entry_->run.simulation()); }

  std::vector<MenuItem> items_for(const std::shared_ptr<Entry>& entry) {
    const Phrase begin = entry->counts() ? Phrase("Play") : Phrase("Practise");
    std::vector<MenuItem> items{{entry->unfinished ? Phrase("Continue") : begin, "play", [this] {
                                   context().play_menu_sound("coin");
                                   return Go::replace(*this, entry_->play());
                                 }}};
    const Game& game = entry->frontend.game;
    if (entry->counts() && !entry->unfinished &&
        std::ranges::count(entry->league.own.tries, game.id(), &DailyTry::game) == 0)
      items.push_back({Phrase("Warm up on yesterday's"), "restart", [this] { return warm_up(); }});
    if (entry->ghosts.empty()) return items;
    items.push_back(ghost_item(entry));
    if (!entry->counts())
      items.push_back({Phrase("Watch"), "film", [this] { return watch_ghost(); }});
    return items;
  }

  // A newcomer learns the game on the event of the day before.
  Go warm_up() {
    return Go::replace(
        *this, make_event_card(context(), entry_->frontend, std::max(0, entry_->day() - 1)));
  }

  Go watch_ghost() {
    if (!entry_->has_ghost()) entry_->ghost = 0;
    const Diary& member = *entry_->ghosts[entry_->ghost];
    auto replay = entry_->ghost_replay();
    const auto author = &member == &entry_->league.own ? std::nullopt : std::optional(member.name);
    return replay ? watch(context(), entry_->frontend, std::move(*replay), {author}) : Go{};
  }

  void draw_content(const Painter& painter, Rect area) const override {
    const Translator& tr = painter.tr;
    painter.text(area.strip(0, 18), tr(event().twist), {.color = ink::white});
    painter.fitted(area.strip(19, 34), tr(event().task));
    painter.text(area.strip(55, 12), tr(entry_->frontend.game.event_goal), {.font = Font::small()});
    painter.text(
        area.strip(69, 12),
        tr(entry_->counts() ? Phrase("Your first try counts") : Phrase("Practice is not ranked")) +
            " · " + tr(Phrase("Up to 2 min")),
        {Font::small(), ink::blue[3]});
    board_.draw(painter, area.strip(words_height, board_.height()));
  }

  std::shared_ptr<Entry> entry_;
  EventBoard board_;
};

}  // namespace

std::unique_ptr<Screen> make_event_card(Context& context, const Frontend& frontend, int day) {
  return std::make_unique<EventCard>(context, entry_for(context, frontend, day));
}

}  // namespace quartet
